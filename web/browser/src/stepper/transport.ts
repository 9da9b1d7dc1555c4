import { make } from "../page";
import type { Recording } from "./recording";
import { icon } from "./svg";
import { figure } from "./text";
import { isFailure } from "./trace";

/** The slider and the buttons that move through a recording. */
export class Transport {
  readonly element: HTMLElement;
  readonly slider = Object.assign(make("input", ""), { type: "range", min: "0", ariaLabel: "Step" });
  private readonly position = make("span", "transport-position");
  private readonly buttons: [HTMLButtonElement, () => number][] = [];
  private readonly last: number;
  private index = 0;

  constructor(
    private readonly recording: Recording,
    private readonly go: (index: number) => void,
  ) {
    this.last = recording.steps.length - 1;
    this.slider.max = String(this.last);
    this.slider.addEventListener("input", () => go(this.slider.valueAsNumber));
    const buttons = make(
      "div",
      "transport-buttons",
      this.button("First step", "Home", "M4 3v10M12 3.5L7 8l5 4.5", () => 0),
      this.button("Back", "←", "M10.5 3L5 8l5.5 5", () => this.index - 1),
      this.button("Next", "→", "M5.5 3L11 8l-5.5 5", () => this.index + 1, "primary"),
      this.button("Next, over calls", "Shift+→", "M2 9.5a6 6 0 0 1 11.3-2M13.8 3.5v4.2H9.6M8 12.4v.2", () => this.over(1)),
      this.button("Last step", "End", "M12 3v10M4 3.5L9 8l-5 4.5", () => this.last),
    );
    this.element = make("div", "transport", buttons, make("div", "transport-track", this.slider, ...this.ticks()), this.position);
  }

  show(index: number, spoken: string): void {
    this.index = index;
    const { totals } = this.recording;
    const total = figure(totals[this.last]!.number);
    const position = `${figure(totals[index]!.number)} of ${total}`;
    this.position.textContent = position.replace("of ", "of\u00a0");
    // A fixed width keeps the slider still under the pointer. Long numbers take two lines.
    this.position.style.width = `${(total.length > 3 ? 1 : 2) * total.length + 3}ch`;
    Object.assign(this.slider, { value: String(index), ariaValueText: `Step ${position}. ${spoken}` });
    this.element.style.setProperty("--done", String(index / Math.max(this.last, 1)));
    // A disabled button would drop the focus, and the keys with it.
    for (const [button, target] of this.buttons) button.ariaDisabled = String(this.clamp(target()) === index);
  }

  /** Moves as a key asks, and reports whether it was one of the stepper's. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const direction = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    const target = direction ? (shiftKey ? this.over(direction) : this.index + direction) : key === "Home" ? 0 : key === "End" ? this.last : undefined;
    if (target !== undefined) this.go(this.clamp(target));
    return target !== undefined;
  }

  private clamp(index: number): number {
    return Math.max(0, Math.min(index, this.last));
  }

  /** The nearest step of this goroutine that is not inside a further call. */
  private over(direction: number): number {
    const now = this.recording.at(this.index);
    const depthAt = (index: number): number => this.recording.at(index).frames().reduce((sum, { omitted = 0 }) => sum + 1 + omitted, 0);
    const depth = depthAt(this.index);
    let index = this.index + direction;
    for (; index > 0 && index < this.last; index += direction) {
      const step = this.recording.steps[index]!;
      if (isFailure(step) || (step.goroutine === now.step.goroutine && depthAt(index) <= depth)) break;
    }
    return index;
  }

  private button(label: string, key: string, path: string, target: () => number, style = ""): HTMLButtonElement {
    const button = make("button", `button small ${style}`, icon(path), make("span", "visually-hidden", label));
    this.buttons.push([button, target]);
    return Object.assign(button, { type: "button", title: `${label} (${key})`, onclick: () => this.go(this.clamp(target())) });
  }

  /** Marks the gaps and the failures on the slider. */
  private ticks(): HTMLElement[] {
    return this.recording.steps.flatMap((step, index) => {
      if (!step.skipped && !isFailure(step)) return [];
      const tick = make("span", isFailure(step) ? "slider-mark failure" : "slider-mark gap");
      tick.style.setProperty("--at", String(index / Math.max(this.last, 1)));
      return tick;
    });
  }
}
