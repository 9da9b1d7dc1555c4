// The call stack, with each call's variables.
import { button, make } from "../page";
import { earlierValue, variablesAt } from "./changes";
import type { Indexes } from "./slices";
import type { Source } from "./source";
import { icon } from "./svg";
import { count } from "./text";
import type { Frame, Variable } from "./trace";
import { type Painter, pairs } from "./values";

/** A deep stack is folded to this many calls and its outermost, so that what is drawn under it stays in sight. */
const innerCalls = 6;

export class CallStack {
  /** The calls that the reader has opened or closed. */
  private readonly chosen = new Map<number, boolean>();
  private unfolded = false;

  constructor(
    private readonly source: Source,
    private readonly redraw: () => void,
  ) {}

  /** The innermost call comes first, so that the variables that matter stay in one place. */
  draw(painter: Painter, goroutine: number): HTMLElement {
    const { now, before } = painter;
    const frames = now.frames(goroutine).toReversed();
    const list = make("ol", "frames plain-list");
    const folded = this.unfolded || frames.length <= innerCalls + 2 ? [] : frames.splice(innerCalls, frames.length - innerCalls - 1);
    frames.forEach((frame, depth) => {
      if (depth === innerCalls && folded.length) list.append(this.fold(folded));
      const open = this.chosen.get(frame.call) ?? (depth === 0 || (depth === 1 && frame.function !== frames[0]?.function));
      const item = make("li", depth ? "frame" : "frame innermost", this.heading(painter, frame, open));
      const results = depth === 0 && goroutine === now.step.goroutine ? (now.step.results ?? []) : [];
      if (open) {
        const rows = this.rows(painter, frame.variables ?? [], variablesAt(before, goroutine, frame));
        const returned = results.map((result) => painter.draw(result, { old: undefined, trail: [], variable: { name: "result", indexes: new Map() } }));
        if (returned.length) rows.push([make("span", "returns", "returns"), make("div", "value-stack", ...returned)]);
        if (rows.length) item.append(pairs("variables", rows));
      }
      list.append(item);
      if (frame.omitted) list.append(make("li", "frames-omitted", `${count(frame.omitted, "call")} not shown`));
    });
    if (now.globals.length) {
      const heading = make("div", "frame-heading", make("span", "muted", "Package variables"));
      list.append(make("li", "frame", heading, pairs("variables", this.rows(painter, now.globals, before?.globals))));
    }
    return list;
  }

  private fold(frames: Frame[]): HTMLElement {
    const calls = frames.reduce((sum, { omitted = 0 }) => sum + 1 + omitted, 0);
    const unfold = button(count(calls, "more call"), "quiet", () => ((this.unfolded = true), this.redraw()));
    unfold.dataset.key = `call ${frames[0]?.call}`;
    return make("li", "frames-omitted", unfold);
  }

  private heading({ now, memory }: Painter, frame: Frame, open: boolean): HTMLElement {
    const summary = open ? [] : (frame.variables ?? []).map((variable) => `${variable.name} = ${memory.describe(now, now.read(variable), 20)}`);
    const place = make("span", "frame-line", `${frame.provided ? "provided, " : ""}line ${frame.line}`);
    const heading = make("button", "frame-heading", icon("M6 4l4 4-4 4"), make("code", "hl-func", frame.function), make("span", "frame-summary", summary.join(", ")), place);
    heading.dataset.key = `call ${frame.call}`;
    return Object.assign(heading, { type: "button", ariaExpanded: String(open), onclick: () => (this.chosen.set(frame.call, !open), this.redraw()) });
  }

  private rows(painter: Painter, variables: Variable[], earlier?: Variable[]): [Node, Node][] {
    const { now, before } = painter;
    return variables.map((variable) => {
      const value = now.read(variable);
      const old = before && earlier && (earlierValue(before, earlier, variable, variables) ?? null);
      const remark = variable.shadowed ? "shadowed" : variable.captured ? "captured" : "";
      const type = value ? now.type(value).name : "";
      const name = make("span", "variable", make("code", "", variable.name), Object.assign(make("span", "variable-type", type), { title: type }));
      if (remark) name.append(make("em", "variable-type", remark));
      return [name, painter.draw(value, { old, trail: [], variable: { name: variable.name, indexes: this.indexes(painter, variable, variables) } })];
    });
  }

  private indexes({ now }: Painter, slice: Variable, variables: Variable[]): Indexes {
    const indexes: Indexes = new Map();
    for (const expression of this.source.indexedBy.get(slice.name) ?? []) {
      const [name, shift = "0"] = expression.split(/(?=[-+])/);
      const text = now.read(variables.findLast((variable) => variable.name === name))?.text ?? "";
      const index = Number(text) + Number(shift);
      if (/^-?\d+$/.test(text)) indexes.set(index, [...(indexes.get(index) ?? []), expression]);
    }
    return indexes;
  }
}
