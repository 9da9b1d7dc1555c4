// What pointers lead to, as boxes with arrows between them.
import { make } from "../page";
import { nameText } from "./memory";
import { scroller } from "./slices";
import { svg } from "./svg";
import { count } from "./text";
import type { Painter } from "./values";

const mostBoxes = 60;

export function drawBoxes(painter: Painter): HTMLElement {
  const { now, before, memory } = painter;
  const boxes = new Map<number, HTMLElement>();
  for (const [object, pointers] of [...memory.boxes].slice(0, mostBoxes)) {
    const value = painter.draw(now.read({ object }), { old: before && (before.read({ object }) ?? null), trail: [], boxed: true });
    const box = make("div", "box", make("div", "box-title", memory.boxLabel(object)), value);
    box.dataset.object = String(object);
    const near = pointers.filter(({ owner }) => !owner);
    const tags = (near.length ? near : pointers.slice(-1)).slice(0, 4).map((name) => make("code", name.owner ? "far" : "", nameText(name)));
    boxes.set(object, make("div", "box-place", make("div", "box-tags", ...tags), box));
  }
  const targets = new Map<number, number[]>();
  for (const [object, box] of boxes) {
    const links = [...box.querySelectorAll<HTMLElement>("[data-to]")].filter((link) => boxes.has(Number(link.dataset.to)));
    for (const link of links) {
      link.classList.add("arrow-start");
      link.firstElementChild?.classList.add("visually-hidden");
    }
    targets.set(object, links.map((link) => Number(link.dataset.to)));
  }
  // A list's boxes stay in the order of their making, so that relinking it moves only the arrows.
  const isList = [...targets.values()].every(({ length }) => length <= 1);
  const layout = isList ? make("div", "boxes list", ...boxes.values()) : make("div", "boxes", ...trees(boxes, targets));
  layout.append(svg("svg", { class: "arrows", "aria-hidden": "true" }));
  const rest = memory.boxes.size - boxes.size;
  return make("div", "", scroller(layout, "boxes"), rest ? make("p", "value-note", `and ${count(rest, "more value")}`) : "");
}

/** Puts each box to the right of the first that points to it. */
function trees(boxes: Map<number, HTMLElement>, targets: Map<number, number[]>): HTMLElement[] {
  const left = new Set(boxes.keys());
  const take = (objects: number[]): number[] => objects.filter((object) => left.delete(object));
  const tree = (object: number): HTMLElement => make("div", "box-tree", boxes.get(object)!, make("div", "box-branches", ...take(targets.get(object)!).map(tree)));
  const pointedTo = new Set([...targets.values()].flat());
  const roots = take([...left].filter((object) => !pointedTo.has(object))).map(tree);
  // What is left hangs from cycles.
  for (const object of left) roots.push(...take([object]).map(tree));
  return roots;
}

/** Draws the arrows, once the boxes within root have their places on the page. */
export function drawArrows(root: HTMLElement): void {
  const canvas = root.querySelector(".arrows");
  if (!canvas) return;
  const origin = canvas.getBoundingClientRect();
  const place = (element: Element): DOMRect => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMRect(x - origin.x, y - origin.y, width, height);
  };
  const arrows = [...root.querySelectorAll<HTMLElement>(".arrow-start")].map((start) => {
    const d = route(place(start), place(start.closest(".box")!), place(root.querySelector(`[data-object="${start.dataset.to}"]`)!));
    return svg("path", { d, class: start.classList.contains("changed") ? "new" : "" });
  });
  canvas.replaceChildren(...arrows);
}

/** An arrow goes straight to a box in the next column, and under the boxes to any other. */
function route(start: DOMRect, from: DOMRect, to: DOMRect): string {
  const [x, y] = [start.x + start.width / 2, start.y + start.height / 2];
  const gap = to.left - from.right;
  if (gap > 0 && gap < 80) {
    const [endX, endY] = [to.left - 1, to.top + 12];
    return `M${x} ${y}H${from.right}C${from.right + gap * 0.6} ${y} ${endX - gap * 0.7} ${endY} ${endX - 4} ${endY}H${endX}m-5 -4l5 4l-5 4`;
  }
  const side = from.right + 10;
  const floor = Math.max(from.bottom, to.bottom) + 14 + Math.min(Math.abs(gap) / 60, 10);
  const [endX, endY] = [to.left + (gap > 0 ? 16 : 30), to.bottom + 1];
  const turn = endX > side ? 6 : -6;
  return `M${x} ${y}H${side - 6}q6 0 6 6V${floor - 6}q0 6 ${turn} 6H${endX - turn}q${turn} 0 ${turn} -6V${endY}m-4 5l4 -5l4 5`;
}
