// The contents of the tooltips.
import { goLanguage } from "@codemirror/lang-go";
import { highlightingFor } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { highlightCode } from "@lezer/highlight";
import { make } from "../page";
import { type Hover, positionIn, type Signature } from "./questions";

export function hoverCard(state: EditorState, { declaration, doc, url }: Hover): HTMLElement {
  const card = make("div", "assist-card", make("pre", "assist-declaration", ...coloured(state, declaration)));
  // A blank line between two lines of code does not end their block.
  if (doc) card.append(...doc.split(/\n\n(?!\t)|(?<!\t.*)\n\n/).map(blockOf));
  if (url) card.append(make("p", "assist-source", Object.assign(make("a", "", "From Go's documentation"), { href: url, target: "_blank", rel: "noreferrer" })));
  // It may scroll, so the keyboard must be able to reach it.
  return Object.assign(card, { tabIndex: 0, role: "group", ariaLabel: "Documentation" });
}

function blockOf(text: string): HTMLElement {
  if (text.startsWith("\t")) return make("pre", "", text.replace(/^\t/gm, ""));
  if (text.startsWith("  - ")) return make("ul", "", ...text.split(/^ {2}- /m).slice(1).map((item) => make("li", "", item.trim())));
  return make("p", "", text);
}

export function signatureCard({ label, parameters, active, doc }: Signature): HTMLElement {
  const span = parameters[active];
  const [from, to] = span ? [positionIn(label, span.from), positionIn(label, span.to)] : [0, 0];
  const line = make("pre", "assist-declaration", label.slice(0, from), span ? make("mark", "", label.slice(from, to)) : "", label.slice(to));
  return make("div", "assist-signature", line, doc ? make("p", "", doc) : "");
}

function coloured(state: EditorState, code: string): (Node | string)[] {
  const parts: (Node | string)[] = [];
  const put = (text: string, classes: string): void => void parts.push(classes ? make("span", classes, text) : text);
  highlightCode(code, goLanguage.parser.parse(code), { style: (tags) => highlightingFor(state, tags) }, put, () => put("\n", ""));
  return parts;
}
