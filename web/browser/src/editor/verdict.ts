import { announce, element, make, swap } from "../page";
import { findingsIn, withoutFindings } from "./check";
import { awaitedIn } from "./confirmation";

/**
 * The result below the editor. It is shown only under the code that it is about. Under other code
 * stands a copy that claims nothing, with the failures left in for reference.
 */
export class Verdict {
  private real = element("result");
  private standIn?: HTMLElement;
  /** What the result said as it came, if it is a rejection that the compiler is checking. */
  private unchecked = this.checking ? findingsIn(this.real.outerHTML) : undefined;

  /** about is the code that the page's result is about, if there is one. */
  constructor(
    private readonly graded: boolean,
    private about?: string,
  ) {}

  isAbout(code: string): boolean {
    return this.about === code;
  }

  /** The ID of the submission that the result is of, if it is of one. */
  get submission(): string | undefined {
    return this.real.dataset.submission;
  }

  /** Where to wait for the compiler's word on it. */
  get awaited(): string | undefined {
    return awaitedIn(this.real);
  }

  private get checking(): boolean {
    return this.real.querySelector(".check[data-await]") !== null;
  }

  /** The code of a Run that the compiler is checking. */
  get runBeingChecked(): string | undefined {
    return this.checking && !this.submission ? this.about : undefined;
  }

  /** Takes in more news of the same code. If the compiler only agrees, the result stays as the solver has it, focus and all. */
  amend(html: string, code: string): void {
    const agrees = this.unchecked !== undefined && this.unchecked === findingsIn(html);
    this.receive(agrees ? withoutFindings(html) : html, this.about ?? code, code);
  }

  /** Takes in the server's answer about some code. */
  receive(html: string, about: string, code: string): void {
    this.standIn?.replaceWith(this.real);
    this.standIn = undefined;
    swap(html, about === code);
    this.real = element("result");
    this.unchecked = this.checking ? (findingsIn(html) ?? this.unchecked) : undefined;
    this.about = about;
    this.follow(code);
  }

  /** Lets an acceptance stand for code that differs only in layout. */
  reformatted(before: string, after: string): void {
    if (this.about === before && this.real.querySelector(".acceptance, .so-far")) this.about = after;
  }

  /** Call this whenever the editor's code changes. */
  follow(code: string): void {
    if (this.about === undefined || this.about === code) {
      this.standIn?.replaceWith(this.real);
      this.standIn = undefined;
    } else if (!this.standIn) {
      this.standIn = outdated(this.real, this.graded ? "Not tested yet" : "Not run yet");
      this.real.replaceWith(this.standIn);
      announce("");
    }
  }
}

function outdated(result: HTMLElement, headline: string): HTMLElement {
  const copy = result.cloneNode(false) as HTMLElement;
  delete copy.dataset.announce;
  copy.classList.add("outdated");
  const report = [...result.querySelectorAll(":scope > .report")].at(-1)?.cloneNode(true);
  if (!(report instanceof HTMLElement)) return copy;
  report.querySelectorAll(":scope > header, .report-message:not(.eyebrow), .test-mark > *, .test.passed .got").forEach((part) => part.remove());
  const hasLeftovers = report.querySelector(".failed, .diagnostics, :scope > .code") !== null;
  report.querySelectorAll(".passed, .failed").forEach((test) => {
    test.classList.replace("passed", "pending");
    test.classList.replace("failed", "earlier");
  });
  report.querySelectorAll<HTMLElement>("[data-line]").forEach((item) => delete item.dataset.line);
  const note = make("span", "muted small", hasLeftovers ? "Below is from before your last edit." : "");
  report.prepend(make("header", "pending", make("h2", "", headline), note));
  copy.append(report);
  return copy;
}
