import type { EditorView } from "@codemirror/view";
import { loadDraft, saveDraft } from "../drafts";
import { Latest } from "../latest";
import { announce, element, showFailure, swap } from "../page";
import { callTool, fetchFragment, messageOf } from "../server";
import { type Diagnostic, diagnosticOf, underline } from "./diagnostics";
import { mountEditor, replaceCode } from "./editor";
import { golfMeter } from "./golf";
import { keepInput } from "./input-box";

const liveQuietMillis = 450;
const confirmationPauseMillis = 300;

/** An editor form at work: it saves drafts, tests as you type, and sends the form without leaving the page. */
export class Bench {
  readonly view: EditorView;

  private codeUnsaved = false;
  private inputUnsaved = false;
  /** The scratchpad has a box for the program's standard input. */
  private readonly input = document.querySelector<HTMLTextAreaElement>("textarea[name=stdin]");
  private readonly textarea = element<HTMLTextAreaElement>("code");
  private readonly graded: boolean;
  private readonly draftName: string;
  private readonly csrf: string;
  private readonly golf;
  private readonly live = new Latest(
    liveQuietMillis,
    (signal) => this.post("live", signal),
    (html) => this.show(html),
    (error) => this.report(`Live tests are paused. ${messageOf(error)}`),
  );
  private readonly confirmation = new Latest(
    confirmationPauseMillis,
    (signal) => fetchFragment(this.awaited() ?? "", { signal }),
    (html) => this.show(html, this.code === this.codeOfResult),
    () => this.report("The compiler's word will be in your submissions."),
  );
  private busy = false;
  /** The code that the result on the page is about, if the editor held it when that was shown. */
  private codeOfResult?: string;

  constructor(private readonly form: HTMLFormElement) {
    this.graded = "graded" in form.dataset;
    this.draftName = form.dataset.draft ?? "";
    this.csrf = String(new FormData(form).get("csrf"));
    this.golf = golfMeter(element("golf"), () => this.code, this.csrf);

    const draft = loadDraft(this.draftName);
    this.view = mountEditor(this.textarea, {
      code: draft ?? this.textarea.value,
      onChange: () => this.changed(),
      shortcuts: {
        "Mod-Enter": () => void this.act("run"),
        "Mod-Shift-Enter": () => void this.act(this.graded ? "submit" : "run"),
        "Mod-s": () => void this.act("format"),
      },
    });
    this.begin(draft);
    if (this.input) keepInput(this.input, `${this.draftName}:input`, "chosen" in form.dataset, (saved) => (this.inputUnsaved = !saved));
  }

  /** True while the code or the input is in no other place than this page. */
  get unsaved(): boolean {
    return this.codeUnsaved || this.inputUnsaved;
  }

  /** Code that was asked for, or typed before this script came, goes before the draft, which is one undo away. */
  private begin(draft: string | undefined): void {
    const served = this.textarea.value;
    if ("chosen" in this.form.dataset) {
      replaceCode(this.view, served);
      this.live.cancel();
      this.shown();
      // Looking at an old submission costs nothing: the draft stands until the next edit.
      saveDraft(this.draftName, draft ?? served);
    } else if (served !== this.textarea.defaultValue) {
      replaceCode(this.view, served);
      this.changed();
    } else if (this.graded && this.code !== this.form.dataset.starter) {
      this.live.schedule(0);
    }
    this.golf.schedule(0);
  }

  private get code(): string {
    return this.view.state.doc.toString();
  }

  /** Does what one of the form's buttons stands for. */
  async act(action: string): Promise<void> {
    if (this.busy) return;
    this.setBusy(true);
    showFailure(this.form);
    try {
      await (action === "format" ? this.format() : this.judge(action));
    } catch (error) {
      showFailure(this.form, messageOf(error));
    } finally {
      this.setBusy(false);
    }
  }

  reset(): void {
    replaceCode(this.view, this.form.dataset.starter ?? "");
    this.view.focus();
    this.report("Undo brings your code back.");
  }

  private changed(): void {
    this.codeUnsaved = !saveDraft(this.draftName, this.code);
    this.golf.schedule();
    if (this.graded && !this.busy) this.live.schedule();
  }

  private async judge(action: string): Promise<void> {
    this.live.cancel();
    this.confirmation.cancel();
    this.report(action === "submit" ? "Judging…" : "Running…");
    const sent = this.code;
    const html = await this.post(action).finally(() => this.report(""));
    // A verdict is shown even if the code has moved on, but its positions no longer fit.
    this.show(html, sent === this.code);
    element("result").firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  private async format(): Promise<void> {
    const sent = this.code;
    const { code, diagnostics } = await callTool<{ code: string | null; diagnostics: Diagnostic[] }>("format", sent, this.csrf);
    if (sent === this.code && code !== null) {
      replaceCode(this.view, code);
      announce("Formatted");
    } else if (sent === this.code) {
      underline(this.view, diagnostics);
      this.report("It must parse to be formatted.");
    }
    if (this.graded && sent !== this.code) this.live.schedule();
  }

  private post(action: string, signal?: AbortSignal): Promise<string> {
    // The form's "action" property is its buttons of that name.
    const url = this.form.getAttribute("action") ?? "";
    const body = new URLSearchParams({ action, code: this.code, csrf: this.csrf });
    if (this.input) body.set("stdin", this.input.value);
    return fetchFragment(url, { method: "POST", body, signal });
  }

  private show(html: string, current = true): void {
    swap(html);
    this.report("");
    this.shown(current);
  }

  private shown(current = true): void {
    this.codeOfResult = current ? this.code : undefined;
    const items = current ? document.querySelectorAll<HTMLElement>("#result [data-line]") : [];
    underline(this.view, [...items].map(diagnosticOf));
    if (this.awaited()) this.confirmation.schedule();
    else this.confirmation.cancel();
  }

  private awaited(): string | undefined {
    return document.getElementById("confirmation")?.dataset.await;
  }

  private setBusy(busy: boolean): void {
    this.busy = busy;
    this.form.ariaBusy = String(busy);
  }

  private report(text: string): void {
    element("activity").textContent = text;
  }
}
