import { make } from "../page";
import { differs, entriesOf } from "./changes";
import { type Memory, nameText } from "./memory";
import { lengthOf, type Moment } from "./recording";
import { drawSequence, type Indexes } from "./slices";
import { brief, clip, figure } from "./text";
import { keyOf, type Value } from "./trace";

const deepest = 5;
/** Slices that share their elements can describe far more than a page could hold. */
const mostValues = 2500;

/** Where a value is being drawn. */
export interface Place {
  /** What was there at the step before: null if nothing was, and undefined if that is not known. */
  old: Value | null | undefined;
  /** The references that were followed to get here. */
  trail: string[];
  /** In a box, a pointer to another box is an arrow. */
  boxed?: boolean;
  /** Set for a variable's whole value, which has room for detail. */
  variable?: { name: string; indexes: Indexes };
}

/** Draws the values of one step. */
export class Painter {
  private drawn = 0;

  constructor(
    readonly now: Moment,
    readonly before: Moment | undefined,
    readonly memory: Memory,
  ) {}

  draw(value: Value | undefined, place: Place): HTMLElement {
    if (!value) return make("span", "value-text muted", "…");
    const kind = this.now.kind(value);
    if (kind === "text") return this.text(value, place);
    if (kind === "pointer") return this.pointer(value, place);
    const window = `${keyOf(value.to)}:${value.offset}:${value.len}`;
    if (value.to && place.trail.includes(window)) return make("span", "value-link", "↻ itself");
    if (place.trail.length > deepest || this.drawn > mostValues) return make("span", "value-text", brief(this.now, value));
    const inner = { ...place, trail: [...place.trail, value.to ? window : ""] };
    if (kind === "struct") return this.struct(value, inner);
    if (kind === "map") return this.map(value, inner);
    return kind === "channel" ? this.channel(value, inner) : drawSequence(this, value, inner);
  }

  /** Draws a part of the value at a place. */
  part(value: Value | undefined, old: Value | undefined, { trail, boxed, old: whole }: Place): HTMLElement {
    this.drawn++;
    return this.draw(value, { trail, boxed, old: whole === undefined ? undefined : (old ?? null) });
  }

  private text(value: Value, { old, variable }: Place): HTMLElement {
    const text = value.text ?? "";
    const drawn = marked(make("span", `value-text ${colourOf(text)}`, text), isNew(value, old));
    if (!variable || !old || !this.before || !differs(value, old)) return drawn;
    return make("span", "value-line", drawn, make("span", "value-note", `was ${brief(this.before, old, 24)}`));
  }

  private struct(value: Value, place: Place): HTMLElement {
    const { fields = [] } = this.now.type(value);
    if (fields.length === 0) return make("span", "value-text", "{}");
    const olds = place.old?.type === value.type ? place.old.items : undefined;
    const isBox = place.boxed && place.trail.length === 1;
    const small = !isBox && fields.length <= 4 && value.items?.every(({ text }) => text !== undefined && text.length <= 12);
    return pairs(small ? "value-struct in-a-row" : "value-struct", fields.map((field, i) => [field, this.part(value.items?.[i], olds?.[i], place)]));
  }

  private map(value: Value, place: Place): HTMLElement {
    const entries = this.now.read(value.to);
    if (!entries || entries.text) return this.draw(undefined, place);
    const olds = this.before && place.old ? entriesOf(this.before, place.old) : undefined;
    const rows = (entries.keys ?? []).map((key, i): [Node, Node] => {
      const id = JSON.stringify(key);
      const text = key.text ?? brief(this.now, key);
      return [marked(make("span", `value-text ${colourOf(text)}`, text), olds?.has(id) === false), this.part(entries.items?.[i], olds?.get(id), place)];
    });
    const size = marked(make("span", "", rows.length ? `len ${figure(lengthOf(entries))}` : "empty map"), place.old === null || (olds !== undefined && olds.size !== rows.length));
    const note = make("span", "value-note", size, entries.more ? `, ${figure(entries.more)} not shown` : "", this.alias(value, place, "map"));
    return make("div", "value-line", ...(rows.length ? [pairs("value-map", rows)] : []), note);
  }

  private channel(value: Value, place: Place): HTMLElement {
    const buffer = this.now.read(value.to);
    if (!buffer || buffer.text) return this.draw(undefined, place);
    const { items = [], cap = 0, closed } = buffer;
    const old = this.before?.read(value.to);
    const free = Math.min(cap - lengthOf(buffer), 8);
    const slots = make("div", "cells", ...items.map((item) => make("div", "cell", this.part(item, item, place))));
    for (let i = 0; i < free; i++) slots.append(make("div", "cell spare", make("span", "value-text", "\u00a0")));
    const state = `${cap ? `holds ${figure(lengthOf(buffer))} of ${figure(cap)}` : "unbuffered"}${closed ? ", closed" : ""}`;
    const changed = place.old === null || (place.old !== undefined && differs(buffer, old));
    return make("div", "value-line", ...(cap ? [slots] : []), make("span", "value-note", marked(make("span", "", state), changed), this.alias(value, place, "channel")));
  }

  /** Says so if a map or a channel has another name too. */
  private alias(value: Value, { variable }: Place, noun: string): string {
    const first = this.memory.names.get(keyOf(value.to));
    return variable && first && first.text !== variable.name ? ` · the same ${noun} as ${nameText(first)}` : "";
  }

  private pointer(value: Value, place: Place): HTMLElement {
    const { to } = value;
    const changed = isNew(value, place.old);
    const isBox = to !== undefined && this.memory.boxes.has(to.object);
    const name = this.memory.names.get(keyOf(to));
    const label = isBox ? (to.path?.length ? "part of " : "") + this.memory.boxLabel(to.object) : name ? nameText(name) : "…";
    const link = marked(make("span", "value-link", make("span", "", `→ ${label}`)), changed);
    if (isBox && place.boxed) link.dataset.to = String(to.object);
    if (!place.variable) return link;
    const target = this.now.read(to);
    if (isBox) return make("span", "value-line", link, make("span", "value-note mono", clip(this.gist(target), 40)));
    return make("div", "value-line", link, this.draw(target, { trail: [""], old: changed || !place.old ? undefined : this.before?.read(to) }));
  }

  /** What tells a box from others: the fields that are not links. */
  private gist(value: Value | undefined): string {
    const { now } = this;
    if (!value || now.kind(value) !== "struct") return brief(now, value);
    return (value.items ?? []).flatMap((item, i) => (now.type(item).kind === "pointer" ? [] : `${now.type(value).fields?.[i]}: ${brief(now, item, 20)}`)).join(", ");
  }
}

const isNew = (value: Value, old: Place["old"]): boolean => old === null || (old !== undefined && differs(value, old));

/** Marks what has just changed, for the eye and for a screen reader. */
export function marked(element: HTMLElement, changed: boolean): HTMLElement {
  if (changed) Object.assign(element, { role: "mark" }).classList.add("changed");
  return element;
}

export function pairs(className: string, rows: [Node | string, Node][]): HTMLElement {
  return make("dl", className, ...rows.map(([key, value]) => make("div", "", make("dt", "", key), make("dd", "", value))));
}

function colourOf(text: string): string {
  if (/^["'`]/.test(text)) return "hl-string";
  return /^(true|false|nil)$/.test(text) ? "hl-builtin" : "";
}
