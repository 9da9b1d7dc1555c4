import type { EditorView } from "@codemirror/view";
import type { Draft } from "../drafts/draft";
import { Latest } from "../latest";
import { announce, element, swap } from "../page";
import { callTool, csrfOf, fetchFragment, messageOf, Outage } from "../server";
import { Actions, report } from "./actions";
import { RunCheck } from "./check";
import { mountKeptEditor } from "./code-draft";
import { followConfirmation, recordsIn } from "./confirmation";
import { type Diagnostic, diagnosticOf, underline } from "./diagnostics";
import { replaceCode } from "./editor";
import { golfMeter } from "./golf";
import { FailureNotice } from "./outage";
import { followSmallest } from "./smallest";
import { Verdict } from "./verdict";

const liveQuietMillis = 450;

/** An editor form at work: it tests as you type, and sends the form without leaving the page. */
export class Bench {
  readonly view: EditorView;

  private readonly input = inputBox();
  private readonly graded: boolean;
  private readonly csrf: string;
  private readonly draft: Draft;
  private readonly verdict: Verdict;
  private readonly actions: Actions;
  private readonly failure: FailureNotice;
  private readonly golf;
  private readonly check = new RunCheck();
  private readonly live = new Latest(
    liveQuietMillis,
    async (signal) => [this.question, await this.post("live", this.question, signal)] as const,
    ([question, html]) => (report(""), this.receive(html, question)),
    (error) => (error instanceof Outage ? this.failure.show(error) : report(`Live tests are paused. ${messageOf(error)}`)),
  );

  constructor(private readonly form: HTMLFormElement) {
    const textarea = element<HTMLTextAreaElement>("code");
    this.graded = "graded" in form.dataset;
    this.csrf = csrfOf(form);
    this.golf = golfMeter(element("golf"), () => this.code, this.csrf);
    this.failure = new FailureNotice(form, () => (this.golf.schedule(0), this.test(0)));
    this.actions = new Actions(form, (error) => this.failure.show(error), () => this.test(0));
    const served = questionOf(textarea.defaultValue, this.input?.defaultValue);
    this.verdict = new Verdict(this.graded, "tested" in form.dataset ? served : undefined);

    const { view, draft, begin } = mountKeptEditor(form, textarea, {
      onChange: () => this.changed(),
      shortcuts: {
        "Mod-Enter": () => this.act("run"),
        "Mod-Shift-Enter": () => this.act(this.graded ? "submit" : "run"),
        "Mod-s": () => this.act("format"),
      },
    });
    [this.view, this.draft] = [view, draft];
    begin();
    for (const type of ["input", "change"]) this.input?.addEventListener(type, () => this.changed());
    this.changed(0);
    this.shown();
  }

  /** Does what one of the form's buttons stands for. */
  act(action: string): void {
    this.failure.clear();
    if (action === "shrink") return this.shrink(true);
    if (action === "format") return void this.format().catch((error: unknown) => this.failure.show(error));
    const [name, question] = [action === "submit" ? "submit" : "run", this.question] as const;
    this.live.cancel();
    this.actions.start({ name, sends: question, perform: (signal) => this.judge(name, question, signal) });
  }

  /** Shows another page of the submissions, and nothing else. */
  turnPage(url: string): void {
    fetchFragment(url).then((html) => swap(html), (error: unknown) => this.failure.show(error));
  }

  reset(): void {
    this.draft.replace(this.form.dataset.starter ?? "");
    this.view.focus();
    report("Undo brings your code back.");
  }

  private get code(): string {
    return this.view.state.doc.toString();
  }

  private get question(): string {
    return questionOf(this.code, this.input?.value);
  }

  private changed(delay?: number): void {
    this.verdict.follow(this.question);
    this.underline();
    this.golf.schedule(delay);
    this.live.cancel();
    if (delay !== 0 || this.code !== this.form.dataset.starter) this.test(delay);
  }

  /** Tests the code, unless the result is about it already. */
  private test(delay?: number): void {
    if (this.graded && !this.actions.busy && !this.verdict.isAbout(this.question)) this.live.schedule(delay);
  }

  private async judge(action: string, question: string, signal: AbortSignal): Promise<void> {
    // This drops the last Run's check, which is no news unless its result stays on the page.
    this.check.stop();
    try {
      this.receive(await this.post(action, question, signal, `${this.url}?quick=true`), question);
    } finally {
      if (!signal.aborted || !this.actions.busy) this.followCheck();
    }
    if (action === "submit" && this.verdict.submission) this.draft.sent({ text: fieldsOf(question).code, base: this.verdict.submission });
    if (question === this.question) element("result").firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  private async format(): Promise<void> {
    const sent = this.code;
    const { code, diagnostics } = await callTool<{ code: string | null; diagnostics: Diagnostic[] }>("format", sent, this.csrf);
    if (sent !== this.code) return;
    if (code === null) {
      underline(this.view, diagnostics);
      return report("It must parse to be formatted.");
    }
    this.verdict.reformatted(this.question, questionOf(code, this.input?.value));
    replaceCode(this.view, code);
    announce("Formatted");
  }

  private get url(): string {
    // The form's "action" property is its buttons of that name.
    return this.form.getAttribute("action")?.split("#")[0] ?? "";
  }

  private post(action: string, question: string, signal: AbortSignal, url = this.url): Promise<string> {
    return fetchFragment(url, { method: "POST", body: new URLSearchParams({ action, csrf: this.csrf, ...fieldsOf(question) }), signal });
  }

  private receive(html: string, question: string): void {
    this.failure.answered();
    this.check.stop();
    this.verdict.receive(html, question, this.question);
    this.shown();
  }

  private shown(): void {
    this.underline();
    this.shrink();
    const { submission, awaited } = this.verdict;
    if (!submission || !awaited) return;
    void followConfirmation(submission, awaited, (html) => {
      if (this.verdict.submission !== submission) return swap(recordsIn(html));
      this.verdict.amend(html, this.question);
      this.underline();
      this.shrink();
    });
  }

  private followCheck(): void {
    const { runBeingChecked: question, awaited } = this.verdict;
    if (!question || !awaited) return;
    this.check.follow(
      (signal) => this.post("check", question, signal, awaited),
      (html) => (this.verdict.amend(html, this.question), this.underline()),
    );
  }

  private shrink(pressed = false): void {
    const { submission } = this.verdict;
    const show = (html: string): void => {
      if (this.verdict.submission !== submission) return;
      this.verdict.amend(html, this.question);
      this.underline();
    };
    if (submission) void followSmallest(this.form, submission, show, pressed);
  }

  private underline(): void {
    // The editor takes no change while it is telling of one.
    queueMicrotask(() => underline(this.view, [...document.querySelectorAll<HTMLElement>("#result [data-line]:not(#advice *)")].map(diagnosticOf)));
  }
}

/** The scratchpad has a box for the program's standard input, and a problem one for the solver's own tests. */
export const inputBox = (): HTMLTextAreaElement | null => document.querySelector("textarea:is([name=stdin], [name=args])");

/** A question is all that a result depends on, as one text. */
const questionOf = (code: string, input?: string): string => JSON.stringify({ code, [inputBox()?.name ?? ""]: input });

const fieldsOf = (question: string): { code: string } => JSON.parse(question) as { code: string };
