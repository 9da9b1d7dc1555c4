// What is being stepped through, and how it came out.
import { make } from "../page";
import { count } from "./text";
import { isFailure, type Trace } from "./trace";
import { pairs } from "./values";

/** The call, coloured if the row that asked for it has the same. */
export function drawCall(call: string | undefined, row: Element | null): HTMLElement | "" {
  const coloured = row?.querySelector<HTMLElement>(".test-call code");
  if (coloured && (call === undefined || call === coloured.textContent)) return coloured.cloneNode(true) as HTMLElement;
  return call && (coloured || !row) ? make("code", "", call) : "";
}

export function drawOutcome({ test, notice, skipped, steps, open }: Trace, row: Element | null): HTMLElement[] {
  const parts: HTMLElement[] = [];
  if (test) {
    const rows = (["input", "got", "want"] as const).flatMap((name): [string, Node][] => {
      const text = test.blocks?.[name]?.text ?? (name === "input" ? "" : test[name]);
      // The row has marked where long values differ.
      const marked = row?.querySelector(name === "got" ? ".got dd" : "dl > :not(.got) dd");
      const content = marked?.textContent === text ? [...marked.cloneNode(true).childNodes] : [text.trimEnd()];
      return text ? [[name, make("samp", name === "got" && !test.passed && !test.unjudged ? "wrong" : "", ...content)]] : [];
    });
    parts.push(pairs(`stepper-outcome ${test.got.length + test.want.length > 40 ? "stacked" : ""}`, rows));
    // A panic or a stop tells its own story.
    const first = steps?.[open];
    if (test.message && first && !isFailure(first)) parts.push(make("p", "stepper-remark", test.message));
  }
  if (skipped) parts.push(make("p", "stepper-remark", `This run is too long to keep whole. You have its beginning and its end, without ${count(skipped, "step")} between them.`));
  if (notice && steps?.length) parts.push(make("p", "stepper-remark", notice));
  return parts;
}

/** Why a trace has no steps. */
export function drawReason({ notice, message, diagnostics = [] }: Trace): HTMLElement[] {
  if (diagnostics.length === 0) return [make("p", "", notice || message || "None of your code runs in this test.")];
  const items = diagnostics.slice(0, 3).map(({ line, message }) => make("p", "", line ? `Line ${line}: ` : "", make("samp", "", message)));
  return [make("p", "", make("strong", "", "The code must run before it can be stepped through.")), ...items];
}
