import { announce, make } from "../page";
import { drawArrows, drawBoxes } from "./boxes";
import { CallStack } from "./frames";
import { Lanes } from "./lanes";
import { marksOf } from "./lines";
import type { LineMark } from "./marks";
import { Labels, Memory } from "./memory";
import { narrate } from "./narration";
import type { Moment, Recording } from "./recording";
import { drawSharedArray } from "./slices";
import { Source } from "./source";
import { count, plain } from "./text";
import { isFailure } from "./trace";
import { Transport } from "./transport";
import { Painter } from "./values";

const mostSharedArrays = 6;

/** Shows one recording, a step at a time. */
export class Player {
  readonly parts: HTMLElement[];
  readonly transport: Transport;
  private readonly story = make("div", "story");
  private readonly state = make("div", "stepper-sections");
  private readonly output = Object.assign(make("pre", "code"), { tabIndex: 0 });
  private readonly lanes?: Lanes;
  private readonly source: Source;
  private readonly stack: CallStack;
  private readonly labels = new Labels();
  private now: Moment;
  /** The goroutine whose calls are shown. */
  private inspected = 0;

  constructor(
    private readonly recording: Recording,
    code: string,
    private readonly onStep: (lines: LineMark[]) => void,
  ) {
    this.now = recording.at(recording.trace.open);
    this.transport = new Transport(recording, (index) => this.go(index));
    this.source = new Source(code);
    this.stack = new CallStack(this.source, () => this.draw());
    if (recording.concurrent) this.lanes = new Lanes(recording, (index) => this.go(index), (id) => ((this.inspected = id), this.draw()));
    const body = Object.assign(make("div", "stepper-body", this.lanes ? section("Goroutines", this.lanes.element) : "", this.state), { tabIndex: 0 });
    this.parts = [this.transport.element, this.story, body];
    if (recording.output) this.parts.push(make("div", "stepper-output", section("Printed", this.output)));
    new ResizeObserver(() => drawArrows(this.state)).observe(this.state);
  }

  go(index = this.now.index): void {
    const now = (this.now = this.recording.at(index));
    this.inspected = now.step.goroutine;
    const memory = new Memory(now, this.inspected, this.labels);
    const narration = narrate(now, memory, this.source);
    this.onStep(marksOf(now, narration));
    const spoken = `${plain(narration.headline)} ${plain(narration.detail)}`;
    this.story.className = `story ${isFailure(now.step) ? "danger" : now.step.skipped ? "warning" : ""}`;
    this.story.replaceChildren(make("p", "story-headline", ...narration.headline), make("div", "story-detail", ...narration.detail));
    this.transport.show(index, spoken);
    // The slider speaks for itself.
    if (document.activeElement !== this.transport.slider) announce(spoken);
    this.draw(memory);
    this.print();
  }

  /** Goes to the next time that a line runs, or from the last time to the first. */
  goToLine(line: number): void {
    const { steps, trace } = this.recording;
    const on = steps.flatMap((step, index) => (step.line === line && !step.provided ? index : []));
    const starts = on.filter((index) => steps[index]!.event === "line");
    const times = starts.length ? starts : on;
    const next = times.find((index) => index > this.now.index) ?? times[0];
    if (next !== undefined) return this.go(next);
    const message = trace.skipped ? `Line ${line} is in none of the recorded steps.` : `Nothing on line ${line} runs this time.`;
    this.story.lastElementChild?.replaceChildren(message);
    announce(message);
  }

  private draw(memory = new Memory(this.now, this.inspected, this.labels)): void {
    const { now, inspected, state } = this;
    const painter = new Painter(now, now.before, memory);
    const frame = now.frames(inspected).at(-1);
    const calls = frame || now.globals.length ? this.stack.draw(painter, inspected) : make("p", "value-note", "It is not in your code at this step.");
    const sections = [section(this.lanes ? `Calls and variables of goroutine ${inspected}` : "Calls and variables", calls)];
    if (frame?.provided) sections.unshift(section("In the provided code", excerpt(this.recording.trace.provided ?? "", frame.line)));
    const arrays = [...memory.shared.values()].sort((a, b) => a.number - b.number);
    const rest = arrays.splice(mostSharedArrays).length;
    if (arrays.length) sections.push(section("Shared memory", ...arrays.map((array) => drawSharedArray(painter, array))));
    if (rest) sections.at(-1)?.append(make("p", "value-note", `and ${count(rest, "more array")}`));
    if (memory.boxes.size) sections.push(section("Behind the pointers", drawBoxes(painter)));
    replaceKeepingPlace(state, sections);
    drawArrows(state);
    this.lanes?.show(now, inspected);
  }

  private print(): void {
    const { output, totals } = this.recording;
    const [from, to] = [totals[this.now.index - 1]?.printed ?? 0, totals[this.now.index]!.printed];
    this.output.replaceChildren(to ? make("samp", "", output.slice(0, from), from < to ? make("mark", "changed", output.slice(from, to)) : "") : make("span", "muted", "Nothing yet"));
    this.output.scrollTop = this.output.scrollHeight;
  }
}

const section = (title: string, ...content: HTMLElement[]): HTMLElement => make("section", "", make("h3", "eyebrow", title), ...content);

/** A few lines around one, which the editor does not have. */
function excerpt(source: string, line: number): HTMLElement {
  const first = Math.max(line - 3, 0);
  const lines = source.split("\n").slice(first, first + 5);
  return make("pre", "code excerpt", ...lines.map((text, i) => make("code", first + i + 1 === line ? "step-current" : "", text || " ")));
}

/** Redraws without losing the focus, or how far a drawing has been scrolled. */
function replaceKeepingPlace(root: HTMLElement, children: HTMLElement[]): void {
  const keyed = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>("[data-key]")];
  const scrolled = new Map(keyed().map(({ dataset, scrollLeft }) => [dataset.key, scrollLeft]));
  const focused = keyed().find((element) => element === document.activeElement)?.dataset.key;
  root.replaceChildren(...children);
  for (const element of keyed()) element.scrollLeft = scrolled.get(element.dataset.key) ?? 0;
  if (focused) (keyed().find(({ dataset }) => dataset.key === focused) ?? root.parentElement)?.focus({ preventScroll: true });
}
