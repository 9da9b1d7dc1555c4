import { make } from "../page";
import { awaited, done } from "./operations";
import type { Moment, Recording } from "./recording";
import { svg } from "./svg";
import { count, plain, type Words } from "./text";
import { keyOf } from "./trace";

const mostLanes = 32;

/** A lane for each goroutine, along the steps of the whole run. */
export class Lanes {
  readonly element: HTMLElement;
  private readonly ids: number[];
  private readonly labels = new Map<number, { button: HTMLButtonElement; status: HTMLElement }>();
  private readonly future = svg("rect", { class: "lane-future", y: 0, width: "100%", height: "100%" });
  private readonly playhead = svg("line", { class: "lane-playhead", y1: 0, y2: "100%" });

  constructor(
    private readonly recording: Recording,
    go: (index: number) => void,
    inspect: (goroutine: number) => void,
  ) {
    this.ids = [...recording.goroutines.keys()].slice(0, mostLanes);
    const chart = svg("svg", { class: "lane-chart", "aria-hidden": "true" }, ...this.ids.flatMap((id) => this.spans(id)), ...this.events(), this.future, this.playhead);
    chart.addEventListener("click", ({ clientX, target }) => {
      const { left, width } = chart.getBoundingClientRect();
      const event = (target as Element).closest<SVGElement>("[data-step]")?.dataset.step;
      go(event ? Number(event) : Math.round(((clientX - left) / width) * (recording.steps.length - 1)));
    });
    const names = make("div", "lane-names", ...this.ids.map((id) => this.label(id, inspect)));
    const key = (shape: string, text: string): HTMLElement => make("span", "", make("i", shape), text);
    const legend = make("p", "lane-legend", key("running", "runs"), key("waiting", "waits"), key("send", "send"), key("receive", "receive"), key("other", "lock, close, other"));
    const rest = recording.goroutines.size - this.ids.length;
    this.element = make("div", "", make("div", "lanes", names, make("div", "lane-tracks", chart)), Object.assign(legend, { ariaHidden: "true" }));
    if (rest) this.element.append(make("p", "value-note", `${count(rest, "more goroutine")} ran, and ${rest === 1 ? "has" : "have"} no lane.`));
  }

  show(now: Moment, inspected: number): void {
    const x = this.x(now.index);
    this.future.setAttribute("x", x);
    for (const end of ["x1", "x2"]) this.playhead.setAttribute(end, x);
    for (const [id, { button, status }] of this.labels) {
      const words = statusOf(now, id);
      status.replaceChildren(...words);
      Object.assign(button, { ariaPressed: String(id === inspected), title: plain(words) });
      button.classList.toggle("stuck", now.step.event === "deadlock" && now.goroutine(id)?.waiting !== undefined);
    }
  }

  private label(id: number, inspect: (goroutine: number) => void): HTMLElement {
    const first = this.recording.steps.flatMap(({ stacks = [] }) => stacks).find(({ goroutine, frames }) => goroutine === id && frames?.length);
    const status = make("span", "lane-status");
    const number = make("span", "lane-number", make("span", "visually-hidden", "Goroutine "), String(id));
    const button = make("button", "lane-name", number, make("code", "", first?.frames?.[0]?.function ?? ""), status);
    this.labels.set(id, { button, status });
    return Object.assign(button, { type: "button", onclick: () => inspect(id) });
  }

  private x(index: number): string {
    return `${(100 * index) / Math.max(this.recording.steps.length - 1, 1)}%`;
  }

  private y(id: number): string {
    return `${(100 * (this.ids.indexOf(id) + 0.5)) / this.ids.length}%`;
  }

  /** The stretches in which a goroutine runs, and in which it waits. */
  private spans(id: number): SVGElement[] {
    const spans: SVGElement[] = [];
    let current = "";
    this.recording.steps.forEach((_, index) => {
      const goroutine = this.recording.at(index).goroutine(id);
      const state = !goroutine?.frames.length ? "" : goroutine.waiting ? "waiting" : "running";
      if (current) spans.at(-1)?.setAttribute("x2", this.x(index));
      if (state && state !== current) spans.push(svg("line", { class: state, x1: this.x(index), x2: this.x(index), y1: this.y(id), y2: this.y(id) }));
      current = state;
    });
    return spans;
  }

  /** A mark for each operation, and a line from each send to its receive. A channel delivers in order, which pairs them. */
  private events(): SVGElement[] {
    const [marks, lines]: [SVGElement[], SVGElement[]] = [[], []];
    const unpaired = new Map<string, { kind: string; value: string; x: string; y: string }[]>();
    this.recording.steps.forEach(({ event, operation, goroutine, skipped }, index) => {
      if (skipped) unpaired.clear();
      if (event !== "sync" || !operation || !this.ids.includes(goroutine)) return;
      const kind = ["send", "receive"].includes(operation.kind) && !operation.closed ? operation.kind : "other";
      const [x, y] = [this.x(index), this.y(goroutine)];
      const title = svg("title", {}, plain(done(this.recording.at(index), operation)));
      marks.push(svg("circle", { class: kind, cx: x, cy: y, r: kind === "other" ? 2.5 : 4.5, "data-step": index }, title));
      if (kind === "other") return;
      const [queue, value] = [unpaired.get(keyOf(operation.on)) ?? [], JSON.stringify(operation.value)];
      unpaired.set(keyOf(operation.on), queue);
      const match = queue.findIndex((other) => other.kind !== kind && other.value === value);
      const [other] = match < 0 ? [] : queue.splice(match, 1);
      if (other) lines.push(svg("line", { class: "message", x1: other.x, y1: other.y, x2: x, y2: y }));
      else queue.push({ kind, value, x, y });
    });
    return [...lines, ...marks];
  }
}

function statusOf(now: Moment, id: number): Words {
  const goroutine = now.goroutine(id);
  if (!goroutine) return ["not started"];
  if (goroutine.waiting) return awaited(now, id, goroutine.waiting);
  const { step } = now;
  if (step.goroutine === id && step.event === "sync" && step.operation) return done(now, step.operation);
  const frame = goroutine.frames.at(-1);
  return [frame ? `on line ${frame.line}` : "returned"];
}
