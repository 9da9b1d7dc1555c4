import type { Address, Frame, Operation, Step, Trace, Type, Value, Variable } from "./trace";

export interface Goroutine {
  /** Outermost first. */
  frames: Frame[];
  waiting?: Operation;
}

/** Every value that one thing has had, so that any step is as quick to reach as the next. */
class History<T> {
  private readonly steps: number[] = [];
  private readonly values: T[] = [];

  set(step: number, value: T): void {
    if (this.steps.at(-1) === step) this.values.pop();
    else this.steps.push(step);
    this.values.push(value);
  }

  at(step: number): T | undefined {
    let [low, high] = [0, this.steps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.steps[middle]! <= step) low = middle + 1;
      else high = middle;
    }
    return this.values[low - 1];
  }
}

function historyIn<T>(histories: Map<number, History<T>>, id: number): History<T> {
  if (!histories.has(id)) histories.set(id, new History());
  return histories.get(id)!;
}

/** A trace with its steps applied. */
export class Recording {
  readonly steps: Step[];
  readonly objects = new Map<number, History<Value>>();
  readonly goroutines = new Map<number, History<Goroutine>>();
  readonly globals = new History<Variable[]>();
  /** For each step, its number in the whole run, gaps included, and how much has been printed. */
  readonly totals: { number: number; printed: number }[] = [];
  readonly output: string;
  readonly concurrent: boolean;

  constructor(readonly trace: Trace) {
    this.steps = trace.steps ?? [];
    this.steps.forEach((step, index) => this.apply(step, index));
    this.output = this.steps.map((step) => step.output ?? "").join("");
    this.concurrent = this.goroutines.size > 1;
  }

  at(index: number): Moment {
    return new Moment(this, index);
  }

  private apply(step: Step, index: number): void {
    for (const { goroutine, keep, frames = [], waiting } of step.stacks ?? []) {
      const history = historyIn(this.goroutines, goroutine);
      history.set(index, { frames: [...(history.at(index)?.frames.slice(0, keep) ?? []), ...frames], waiting });
    }
    const history = this.goroutines.get(step.goroutine);
    const running = history?.at(index);
    const top = running?.frames.at(-1);
    if (running && top && step.line) history?.set(index, { ...running, frames: running.frames.with(-1, { ...top, line: step.line }) });
    if (step.globals) this.globals.set(index, step.globals);
    for (const { object, path = [], value } of step.changes ?? []) {
      const history = historyIn(this.objects, object);
      history.set(index, replaced(history.at(index), path, value));
    }
    const { number, printed } = this.totals.at(-1) ?? { number: 0, printed: 0 };
    this.totals.push({ number: number + 1 + (step.skipped ?? 0), printed: printed + (step.output?.length ?? 0) });
  }
}

function replaced(whole: Value | undefined, [index, ...rest]: number[], part: Value): Value {
  if (index === undefined || !whole) return part;
  const items = [...(whole.items ?? [])];
  items[index] = replaced(items[index], rest, part);
  return { ...whole, items };
}

/** The state of the run at one step. */
export class Moment {
  readonly step: Step;

  constructor(
    readonly recording: Recording,
    readonly index: number,
  ) {
    this.step = recording.steps[index]!;
  }

  /** The step that this goroutine took before this one, against which changes are marked. */
  get before(): Moment | undefined {
    const index = this.recording.steps.findLastIndex((step, index) => index < this.index && step.goroutine === this.step.goroutine);
    return index < 0 ? undefined : this.recording.at(index);
  }

  get globals(): Variable[] {
    return this.recording.globals.at(this.index) ?? [];
  }

  /** The call that takes this step. */
  get frame(): Frame | undefined {
    return this.frames().at(-1);
  }

  goroutine(id: number): Goroutine | undefined {
    return this.recording.goroutines.get(id)?.at(this.index);
  }

  /** The goroutines that are in the code that is shown. */
  get goroutines(): [id: number, Goroutine][] {
    return [...this.recording.goroutines.keys()].filter((id) => this.frames(id).length > 0).map((id) => [id, this.goroutine(id)!]);
  }

  frames(goroutine = this.step.goroutine): Frame[] {
    return this.goroutine(goroutine)?.frames ?? [];
  }

  /** A step's results are in no object, so they are read as objects -1, -2 and so on. */
  read(address?: Address): Value | undefined {
    if (!address) return undefined;
    const whole = address.object < 0 ? this.step.results?.[-1 - address.object] : this.recording.objects.get(address.object)?.at(this.index);
    return (address.path ?? []).reduce((value, index) => value?.items?.[index], whole);
  }

  type(value: Value): Type {
    return this.recording.trace.types?.[value.type] ?? { name: "", kind: "text" };
  }

  /** How a value is drawn. Nil, and a value for which there was no room, are text whatever their type. */
  kind(value: Value): Type["kind"] {
    return value.text === undefined ? this.type(value).kind : "text";
  }

  /** The recorded items of an array, or of a slice's window. */
  elements(value: Value): Value[] {
    if (this.kind(value) !== "slice") return value.items ?? [];
    const { offset = 0, len = 0 } = value;
    return this.read(value.to)?.items?.slice(offset, offset + len) ?? [];
  }
}

export const lengthOf = (value: Value): number => value.len ?? (value.items?.length ?? 0) + (value.more ?? 0);
