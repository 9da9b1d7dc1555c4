import { parse } from "../page";
import { Outage } from "../server";
import { outagePauseMillis, pause } from "./confirmation";

const unchecked = `<p id="confirmation" class="muted small check">The compiler could not check this. Run again to check.</p>`;

/** Waits for the compiler's word on one Run at a time. */
export class RunCheck {
  private following?: AbortController;

  /** ask gives an empty answer while the check goes on. */
  follow(ask: (signal: AbortSignal) => Promise<string>, show: (html: string) => void): void {
    this.stop();
    const { signal } = (this.following = new AbortController());
    void outcomeOf(ask, signal).then((html) => signal.aborted || show(html));
  }

  stop(): void {
    this.following?.abort();
  }
}

async function outcomeOf(ask: (signal: AbortSignal) => Promise<string>, signal: AbortSignal): Promise<string> {
  while (!signal.aborted) {
    try {
      const html = await ask(signal);
      if (html) return html;
    } catch (error) {
      if (!(error instanceof Outage)) break;
      await pause(outagePauseMillis);
    }
  }
  return unchecked;
}

/** The parts of a result that change even if the compiler agrees. */
const progress = "#confirmation, #shrink";

/** All that an answer's result says, apart from how far the compiler is. */
export function findingsIn(html: string): string | undefined {
  const result = parse(html).getElementById("result");
  result?.querySelectorAll(progress).forEach((part) => part.remove());
  return result?.outerHTML.replace(/>\s+</g, "><");
}

/** Keeps of an answer's result only how far the compiler is. */
export function withoutFindings(html: string): string {
  const parts = parse(html);
  parts.getElementById("result")?.replaceWith(...parts.querySelectorAll(progress));
  return [...parts.children].map((part) => part.outerHTML).join("");
}
