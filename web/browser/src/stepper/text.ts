// Values and numbers as short text.
import { make } from "../page";
import { lengthOf, type Moment } from "./recording";
import type { Value } from "./trace";

export type Words = (Node | string)[];

export const code = (text: string): HTMLElement => make("code", "", text);

export const figure = (n: number): string => n.toLocaleString("en-US");

export const count = (n: number, noun: string): string => `${figure(n)} ${noun}${n === 1 ? "" : "s"}`;

export const clip = (text: string, room: number): string => (text.length > room ? `${text.slice(0, room - 1).replace(/[\ud800-\udbff]$/, "")}…` : text);

export const plain = (words: Words): string => words.map((part) => (typeof part === "string" ? part : part.textContent)).join("");

/** Joins as "a, b and c". */
export function listed(parts: Words[], last = "and"): Words {
  return parts.flatMap((part, i) => [i === 0 ? "" : i === parts.length - 1 ? ` ${last} ` : ", ", ...part]);
}

/** Writes a value much as fmt would, in about the room given, which also ends any cycle. */
export function brief(moment: Moment, value: Value | undefined, room = 40): string {
  if (!value || room <= 0) return "…";
  const list = (total: number, item: (i: number, room: number) => string | undefined): string => {
    let text = "";
    for (let i = 0; i < total; i++) {
      const next = text.length < room - 4 ? item(i, room - 4 - text.length) : undefined;
      text += (i ? " " : "") + (next ?? "…");
      if (next === undefined) break;
    }
    return text;
  };
  const of = (items: Value[]) => (i: number, room: number) => items[i] && brief(moment, items[i], room);
  const target = moment.read(value.to);
  switch (moment.kind(value)) {
    case "struct":
      return `{${list(lengthOf(value), of(value.items ?? []))}}`;
    case "array":
    case "slice":
      return `[${list(lengthOf(value), of(moment.elements(value)))}]`;
    case "pointer":
      return `&${brief(moment, target, Math.min(room - 4, 16))}`;
    case "map":
      if (!target || target.text) return "map[…]";
      return `map[${list(lengthOf(target), (i, room) => target.keys?.[i] && `${brief(moment, target.keys[i], room)}:${brief(moment, target.items?.[i], room)}`)}]`;
    case "channel":
      return `${target?.closed ? "closed " : ""}${clip(moment.type(value).name, 21)}`;
    default:
      return clip(value.text ?? "", Math.max(room, 21));
  }
}
