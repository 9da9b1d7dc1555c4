// Arrays as rows of cells, and slices as windows on them.
import { make } from "../page";
import { differs, earlierItem } from "./changes";
import { arrayLetter, hue, nameText, type SharedArray, type SliceWindow } from "./memory";
import { lengthOf } from "./recording";
import { brief, count, figure } from "./text";
import { keyOf, type Value } from "./trace";
import { marked, type Painter, pairs, type Place } from "./values";

/** The variables by which the code indexes a slice, by their values. */
export type Indexes = Map<number, string[]>;

const mostSpareCells = 4;
const mostWindows = 8;

/** Draws an array, or a slice with the room that it has to grow. */
export function drawSequence(painter: Painter, value: Value, place: Place): HTMLElement {
  const { now, before, memory } = painter;
  const [items, length] = [now.elements(value), lengthOf(value)];
  const drawn = items.map((item, i) => painter.part(item, before && earlierItem(before, place.old ?? undefined, value, i), place));
  const shared = memory.shared.get(keyOf(value.to));
  const indexes: Indexes = place.variable?.indexes ?? new Map();
  const notes = now.kind(value) === "slice" ? [header(value, place.old)] : [];
  if (shared) notes.push(make("span", `badge ${hue(shared.number)}`, `shares array ${arrayLetter(shared)}`));
  else if (place.variable && place.old?.to && value.to && keyOf(place.old.to) !== keyOf(value.to)) notes.push(make("span", "value-note", "on another array now"));

  const hidden = length > items.length ? [make("span", "value-note cell-more", `${figure(length - items.length)} not shown`)] : [];
  if (items.some((item) => !["text", "pointer"].includes(now.type(item).kind))) {
    const rows = pairs("value-rows", drawn.map((item, i) => [indexLabel(i, indexes), item]));
    return make("div", "value-stack", rows, make("div", "value-line", ...hidden, ...notes));
  }

  const cell = (className: string, content: Node, i: number): HTMLElement => make("div", `cell ${className}`, content, place.variable ? indexLabel(i, indexes) : "");
  const cells = make("div", `cells ${shared ? hue(shared.number) : ""}`, ...drawn.map((item, i) => cell("", item, i)), ...hidden);
  const end = (value.offset ?? 0) + length;
  const spare = hidden.length ? [] : (now.read(value.to)?.items?.slice(end, end + Math.min((value.cap ?? 0) - length, mostSpareCells)) ?? []);
  spare.forEach((item, i) => {
    const old = place.old ? before?.read(value.to)?.items?.[end + i] : undefined;
    const text = marked(Object.assign(make("span", "value-text", brief(now, item, 12)), { title: "Spare capacity" }), old !== undefined && differs(item, old));
    cells.append(make("div", "cell spare", text, indexes.has(length + i) ? indexLabel(length + i, indexes) : ""));
  });
  for (const i of indexes.keys()) {
    if (i >= 0 && i < length + spare.length) continue;
    const outside = cell(now.step.event === "panic" ? "outside danger" : "outside", Object.assign(make("span", "value-text", "×"), { title: "Out of range" }), i);
    if (i < 0) cells.prepend(outside);
    else cells.append(outside);
  }
  return make("div", "value-line", cells.childElementCount ? cells : make("span", "value-text", "[]"), ...notes);
}

function header({ len = 0, cap = 0 }: Value, old: Place["old"]): HTMLElement {
  const part = (name: string, now: number, was = 0): HTMLElement => marked(make("span", "", `${name} ${figure(now)}`), old === null || (old !== undefined && now !== was));
  return make("span", "value-note nowrap", part("len", len, old?.len), " ", part("cap", cap, old?.cap));
}

function indexLabel(index: number, indexes: Indexes): HTMLElement {
  const names = indexes.get(index);
  return names ? make("span", "cell-index pointed", `${names.join("=")}=${index}`) : make("span", "cell-index", String(index));
}

/** Draws an array once, and under it the window that each slice has on it. */
export function drawSharedArray({ now, before, memory }: Painter, shared: SharedArray): HTMLElement {
  const array = now.read(shared.address);
  const [items, olds] = [array?.items ?? [], before?.read(shared.address)?.items];
  const grid = make("div", "windows");
  const put = (element: HTMLElement, row: number, column: number): void => {
    element.style.gridArea = `${row} / ${column}`;
    grid.append(element);
  };
  const own = memory.names.get(keyOf(shared.address));
  put(make("div", "window-name", make("strong", "", `Array ${arrayLetter(shared)}`), own ? make("code", "", nameText(own)) : ""), 1, 1);
  items.forEach((item, i) => put(make("div", "cell", marked(make("span", "value-text", brief(now, item, 12)), olds !== undefined && differs(item, olds[i]))), 1, i + 2));
  if (array?.more) put(make("span", "value-note cell-more", `${figure(array.more)} not shown`), 1, items.length + 2);

  const groups = alike(shared.windows);
  groups.slice(0, mostWindows).forEach((group, row) => {
    const { offset = 0, len = 0, cap = 0 } = group[0]!.slice;
    const names = [...new Set(group.map(({ name }) => nameText(name)))];
    const label = make("code", "", names.slice(0, 2).join(", ") + (names.length > 2 ? ", …" : ""));
    const start = make("span", "visually-hidden", ` from item ${offset}`);
    put(make("div", "window-name", label, make("span", "value-note nowrap", `len ${figure(len)} cap ${figure(cap)}`, start)), row + 2, 1);
    for (let i = 0; i < cap && offset + i < items.length; i++) {
      const ends = `${i === 0 ? "first" : ""} ${i === cap - 1 ? "last" : ""}`;
      put(Object.assign(make("span", `window ${i < len ? "" : "spare"} ${ends}`, i < len ? String(i) : ""), { ariaHidden: "true" }), row + 2, offset + i + 2);
    }
  });
  const rest = groups.length > mostWindows ? make("p", "value-note", `and ${count(groups.length - mostWindows, "more slice")}`) : "";
  return make("div", `shared-array ${hue(shared.number)}`, scroller(grid, `array ${shared.number}`), rest);
}

/** Groups the slices that have the very same window. */
function alike(windows: SliceWindow[]): SliceWindow[][] {
  const groups = new Map<string, SliceWindow[]>();
  for (const window of windows) {
    const key = [window.slice.offset, window.slice.len, window.slice.cap].join();
    groups.set(key, [...(groups.get(key) ?? []), window]);
  }
  return [...groups.values()];
}

/** Lets a wide drawing scroll. By its key it keeps its position from step to step. */
export function scroller(drawing: HTMLElement, key: string): HTMLElement {
  const frame = Object.assign(make("div", "drawing", drawing), { tabIndex: 0 });
  frame.dataset.key = key;
  return frame;
}
