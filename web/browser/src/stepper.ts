// The script of "Step through", which is loaded when it is first asked for.
import type { EditorView } from "@codemirror/view";
import { button, make } from "./page";
import { callAPI, csrfOf, messageOf, Outage, Refusal } from "./server";
import { drawCall, drawOutcome, drawReason } from "./stepper/heading";
import { EditorMarks } from "./stepper/marks";
import { Panel } from "./stepper/panel";
import { Player } from "./stepper/player";
import { Recording } from "./stepper/recording";
import type { Trace } from "./stepper/trace";

/** The button that was pressed, and what it stood for then. The results around it may since have been replaced. */
interface Target {
  opener: HTMLElement;
  row: Element | null;
  fields: { test?: number; submission?: number; seed?: string; args?: string };
}

/** Asks for a recording, and shows it for as long as it is of the code in the editor. */
export class Stepper {
  private readonly input = document.querySelector<HTMLTextAreaElement>("textarea[name=stdin]");
  private readonly panel: Panel;
  private readonly marks: EditorMarks;
  private target?: Target;
  private request?: AbortController;
  private shown?: { player: Player; of: string; outdated: boolean };

  constructor(
    private readonly form: HTMLFormElement,
    private readonly view: EditorView,
  ) {
    this.panel = new Panel(form, () => this.close());
    this.marks = new EditorMarks(view, { onEdit: () => this.follow(), onLine: (line, typing) => this.goToLine(line, typing) });
    this.input?.addEventListener("input", () => this.follow());
    this.panel.element.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const scrolls = event.target instanceof HTMLElement && event.target.matches(".drawing, pre") && event.target.scrollWidth > event.target.clientWidth;
      if (event.key === "Escape") this.close();
      else if (!scrolls && this.shown?.player.transport.press(event)) event.preventDefault();
    });
  }

  open(opener: HTMLElement): void {
    const { stepTest: test, stepSeed: seed, stepSubmission: submission, stepArgs: args } = opener.dataset;
    const fields = args ? { args } : test ? { test: Number(test), seed, submission: submission ? Number(submission) : undefined } : {};
    this.target = { opener, row: opener.closest(".test"), fields };
    this.marks.attach(true);
    void this.record(this.target);
  }

  /** All that a recording depends on, besides its test. */
  private get source(): { code: string; stdin?: string } {
    return { code: this.view.state.doc.toString(), stdin: this.input?.value };
  }

  private async record(target: Target): Promise<void> {
    this.drop();
    const [{ signal }, { source, panel }] = [(this.request = new AbortController()), this];
    const again = button("Try again", "", () => void this.record(target));
    panel.show([drawCall(undefined, target.row)], []);
    panel.say("neutral recording", [make("p", "", "Recording each step…")], button("Cancel", "", () => this.close()));
    panel.reveal();
    try {
      const page = this.form.getAttribute("action")?.split("#")[0] ?? "";
      const path = this.input ? "trace" : `${page.slice(1)}/trace`;
      const response = await callAPI(path, csrfOf(this.form), { method: "POST", body: JSON.stringify({ ...source, ...target.fields }), signal });
      const trace = (await response.json()) as Trace;
      if (!trace.steps?.length) return trace.diagnostics?.length ? panel.say("danger", drawReason(trace), again) : panel.say("info", drawReason(trace));
      const player = new Player(new Recording(trace), source.code, (lines) => {
        panel.holdHeight();
        this.marks.show(this.shown?.outdated ? [] : lines);
      });
      this.shown = { player, of: JSON.stringify(source), outdated: false };
      panel.say();
      panel.show([drawCall(trace.test?.call, target.row), ...drawOutcome(trace, target.row)], player.parts);
      player.go();
      if (document.activeElement === panel.element) panel.reveal(player.transport.slider);
      this.follow();
    } catch (error) {
      const passing = error instanceof Outage || !(error instanceof Refusal) || error.retryAfter > 0;
      if (!signal.aborted) panel.say(passing ? "danger" : "info", [make("p", "", messageOf(error))], passing ? again : undefined);
    }
  }

  /** A recording of other code marks no lines. Undoing the edit brings it back. */
  private follow(): void {
    const { shown, target } = this;
    const outdated = shown?.of !== JSON.stringify(this.source);
    if (!shown || !target || (outdated && shown.outdated)) return;
    shown.outdated = outdated;
    if (!outdated) return this.panel.say(), shown.player.go();
    this.marks.show([]);
    this.panel.say("warning", [make("p", "", "These steps are from before your last edit.")], button("Record again", "primary", () => void this.record(target)));
  }

  private goToLine(line: number, typing: boolean): void {
    if (!this.shown || this.shown.outdated) return;
    this.shown.player.goToLine(line);
    if (!typing) this.shown.player.transport.slider.focus({ preventScroll: true });
  }

  private drop(): void {
    this.request?.abort();
    this.shown = undefined;
    this.marks.show([]);
  }

  private close(): void {
    this.drop();
    this.marks.attach(false);
    this.panel.remove();
    const { stepTest, stepArgs } = this.target?.opener.dataset ?? {};
    const successor = [...document.querySelectorAll<HTMLElement>(".step-through")].find(({ dataset }) => dataset.stepTest === stepTest && dataset.stepArgs === stepArgs);
    (successor ?? this.view).focus();
  }
}
