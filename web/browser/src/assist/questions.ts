import type { Text } from "@codemirror/state";
import { callAPI, Refusal } from "../server";

/** Bytes of a text, as the server counts them. */
export interface Span {
  from: number;
  to: number;
}

export interface Suggestion {
  label: string;
  kind: string;
  detail: string;
  doc: string;
  fits: boolean;
}

export interface Hover extends Span {
  declaration: string;
  doc: string;
  url?: string;
}

export interface Signature {
  label: string;
  parameters: Span[];
  active: number;
  doc: string;
}

interface Answers {
  complete: { from: number; completions: Suggestion[]; more: boolean };
  hover: { hover: Hover | null };
  signature: { signature: Signature | null };
}

/** Asks the server about places in the code. A question supersedes the last of its kind. */
export class Questions {
  private readonly running = new Map<keyof Answers, AbortController>();
  private pause?: { until: number; cause: Refusal };

  constructor(
    private readonly csrf: string,
    private readonly problem?: string,
  ) {}

  async ask<Kind extends keyof Answers>(kind: Kind, doc: Text, position: number, signal?: AbortSignal): Promise<Answers[Kind]> {
    if (this.pause && Date.now() < this.pause.until) throw this.pause.cause;
    this.running.get(kind)?.abort();
    const request = new AbortController();
    this.running.set(kind, request);
    signal?.addEventListener("abort", () => request.abort());
    const body = JSON.stringify({ code: doc.toString(), offset: new TextEncoder().encode(doc.sliceString(0, position)).length, problem: this.problem });
    try {
      return (await (await callAPI(kind, this.csrf, { method: "POST", body, signal: request.signal })).json()) as Answers[Kind];
    } catch (error) {
      if (error instanceof Refusal && error.retryAfter > 0) this.pause = { until: Date.now() + error.retryAfter * 1000, cause: error };
      throw request.signal.aborted ? new Superseded() : error;
    }
  }
}

export class Superseded extends Error {}

/** Turns an offset in bytes into a position in a string. */
export function positionIn(text: string, offset: number): number {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(new TextEncoder().encode(text).subarray(0, offset)).length;
}
