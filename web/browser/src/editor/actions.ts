import { element } from "../page";

const slowMillis = 10_000;

/** A request that the solver asked for, and is waiting on. */
export interface Action {
  name: "run" | "submit";
  /** What it sends, by which a second press is told from a new wish. */
  sends: string;
  perform(signal: AbortSignal): Promise<void>;
}

/** Does one Run or Submit at a time, and drops none: a Run gives way to whatever follows it, and a Submit is waited for. */
export class Actions {
  private current?: Action & { controller: AbortController };
  private waiting: Action[] = [];
  private slowTimer = 0;
  private readonly cancelButton = element("cancel");

  constructor(
    private readonly form: HTMLFormElement,
    private readonly onFailure: (error: unknown) => void,
    private readonly onIdle: () => void,
  ) {
    this.cancelButton.addEventListener("click", () => this.cancel());
  }

  get busy(): boolean {
    return this.current !== undefined;
  }

  start(action: Action): void {
    const last = this.waiting.at(-1) ?? this.current;
    if (last?.name === action.name && last.sends === action.sends) return;
    if (this.current?.name !== "submit") return void this.perform(action);
    this.waiting = [...this.waiting.filter(({ name }) => name === "submit"), action];
    report(`Judging… Your ${action.name === "submit" ? "next Submit" : "Run"} will follow.`);
  }

  private async perform(action: Action): Promise<void> {
    this.current?.controller.abort();
    const controller = new AbortController();
    this.show({ ...action, controller });
    try {
      await action.perform(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) this.onFailure(error);
    }
    if (controller.signal.aborted) return;
    const next = this.waiting.shift();
    if (next) return this.perform(next);
    this.show(undefined);
    this.onIdle();
  }

  private cancel(): void {
    const submitted = this.current?.name === "submit";
    this.current?.controller.abort();
    this.waiting = [];
    this.show(undefined);
    report(submitted ? "Stopped waiting. If it arrived, it will be among your submissions." : "Cancelled.");
    this.form.querySelector<HTMLElement>(".cm-content")?.focus();
  }

  private show(current: typeof this.current): void {
    this.current = current;
    this.form.ariaBusy = String(this.busy);
    this.cancelButton.hidden = !current;
    report(current ? (current.name === "submit" ? "Judging…" : "Running…") : "");
    clearTimeout(this.slowTimer);
    if (current) this.slowTimer = setTimeout(() => report("Still waiting for the server…"), slowMillis);
  }
}

/** Says beside the buttons what the editor is doing. */
export function report(text: string): void {
  element("activity").textContent = text;
}
