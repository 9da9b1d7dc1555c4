import type { Moment } from "./recording";
import { brief, clip } from "./text";
import { type Address, keyOf, type Value, within } from "./trace";

/** A way to reach a value, such as "grid[2]", and the function in which that is its name, unless that is the one in view. */
export interface Name {
  text: string;
  owner?: string;
}

export interface SliceWindow {
  name: Name;
  slice: Value;
}

export interface SharedArray {
  address: Address;
  /** Counts from 0, and gives the array its letter and colour. */
  number: number;
  windows: SliceWindow[];
}

/** Numbers things as they are first seen, so that each keeps its label from step to step. */
export class Labels {
  private readonly groups = new Map<string, Map<string, number>>();

  number(group: string, key: string): number {
    const numbers = this.groups.get(group) ?? new Map<string, number>();
    this.groups.set(group, numbers);
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key)!;
  }
}

/** What refers to what at one step, as seen from one goroutine. */
export class Memory {
  /** The shortest name of each place that can be reached. */
  readonly names = new Map<string, Name>();
  readonly shared = new Map<string, SharedArray>();
  /** The objects that only pointers lead to, in the order of their making, with the variables that point to each. */
  readonly boxes: Map<number, Name[]>;
  private readonly variables = new Set<number>();
  private readonly windows = new Map<string, SliceWindow[]>();
  private readonly pointedTo = new Map<number, Name[]>();
  private readonly queue: [Address, Name][] = [];
  /** Pointers are followed last, so that a place is named after what holds it if anything does. */
  private readonly pointers: [Address, Name][] = [];

  constructor(
    private readonly moment: Moment,
    goroutine: number,
    private readonly labels: Labels,
  ) {
    const frames = moment.frames(goroutine).toReversed();
    const scopes = frames.map(({ variables, function: name }, i) => ({ variables, owner: i ? name : undefined }));
    scopes.splice(1, 0, { variables: moment.globals, owner: undefined });
    for (const [id, other] of moment.goroutines) {
      if (id !== goroutine) scopes.push(...other.frames.map(({ variables }) => ({ variables, owner: `goroutine ${id}` })));
    }
    for (const { variables = [], owner } of scopes) {
      for (const { name, object } of variables) {
        this.variables.add(object);
        this.reach({ object }, { text: name, owner });
      }
    }
    moment.step.results?.forEach((_, i) => {
      this.variables.add(-1 - i);
      this.reach({ object: -1 - i }, { text: "result" });
    });
    this.visitAll();
    for (const [to, name] of this.pointers) {
      const inArray = this.windows.has(String(to.object));
      this.reach(inArray ? to : { object: to.object }, inArray ? { ...name, text: `*${name.text}` } : name);
      this.visitAll();
    }

    for (const [key, windows] of this.windows) {
      const address = windows[0]!.slice.to!;
      if (windows.length > 1 || this.variables.has(address.object)) this.shared.set(key, { address, windows, number: labels.number("", key) });
    }
    const boxes = [...this.pointedTo].filter(([object]) => !this.variables.has(object) && !this.windows.has(String(object)) && moment.read({ object }));
    this.boxes = new Map(boxes.sort(([a], [b]) => a - b));
    for (const object of this.boxes.keys()) this.boxLabel(object);
  }

  /** Such as "Node #2". */
  boxLabel(object: number, moment = this.moment): string {
    const { name } = moment.type(moment.read({ object })!);
    return `${clip(name, 24)} #${this.labels.number(name, String(object)) + 1}`;
  }

  /** A value in a few words. A pointer to a box, at this step or an earlier one, is the box's label. */
  describe(moment: Moment, value: Value | undefined, room?: number): string {
    const to = value && moment.kind(value) === "pointer" ? value.to : undefined;
    const isBox = to && !to.path?.length && moment.read(to) && (this.boxes.has(to.object) || !this.names.has(keyOf(to)));
    return isBox ? this.boxLabel(to.object, moment) : brief(moment, value, room);
  }

  private reach(address: Address, name: Name): void {
    if (this.names.has(keyOf(address))) return;
    this.names.set(keyOf(address), name);
    this.queue.push([address, name]);
  }

  private visitAll(): void {
    for (const [address, name] of this.queue) this.visit(address, name);
    this.queue.length = 0;
  }

  private visit(address: Address, name: Name): void {
    const { moment } = this;
    const value = moment.read(address);
    if (!value) return;
    const part = (suffix: string): Name => ({ ...name, text: clip(name.text + suffix, 40) });
    const { to, offset = 0 } = value;
    const kind = moment.kind(value);
    if (kind === "struct" || kind === "array") {
      value.items?.forEach((_, i) => this.reach(within(address, i), part(kind === "array" ? `[${i}]` : `.${moment.type(value).fields?.[i]}`)));
    } else if (to && kind === "slice") {
      const windows = this.windows.get(keyOf(to)) ?? [];
      windows.push({ name, slice: value });
      this.windows.set(keyOf(to), windows);
      moment.elements(value).forEach((_, i) => this.reach(within(to, offset + i), part(`[${i}]`)));
    } else if (to && kind === "pointer") {
      const pointers = this.pointedTo.get(to.object) ?? [];
      if (this.variables.has(address.object) && !to.path?.length) pointers.push(name);
      this.pointedTo.set(to.object, pointers);
      this.pointers.push([to, name]);
    } else if (to && !this.names.has(keyOf(to))) {
      this.names.set(keyOf(to), name);
      const { items = [], keys } = moment.read(to) ?? {};
      items.forEach((_, i) => this.reach(within(to, i), part(`[${keys ? brief(moment, keys[i], 12) : i}]`)));
    }
  }
}

export const nameText = ({ text, owner }: Name): string => (owner ? `${text} in ${owner}` : text);

export const arrayLetter = ({ number }: SharedArray): string => String.fromCharCode(65 + (number % 26)) + (number < 26 ? "" : Math.floor(number / 26) + 1);

/** Amber is left for what has changed, and red for failures. */
export const hue = (number: number): string => ["hue-0", "hue-4", "hue-1"][number % 3]!;
