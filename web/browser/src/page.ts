import { localizeTimes } from "./times";

/** Finds an element that the page's template always has. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

/** Makes an element. Its children are never read as HTML. */
export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: (Node | string)[]): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Makes a small button that sends no form. */
export function button(label: string, style: string, act: () => void): HTMLButtonElement {
  return Object.assign(make("button", `button small ${style}`, label), { type: "button", onclick: act });
}

export function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Replaces each element of the page for which the server's HTML has one of the same ID. */
export function swap(html: string, aloud = true): void {
  const parts = parse(html);
  localizeTimes(parts);
  for (const part of [...parts.children]) {
    if (!(part instanceof HTMLElement) || !part.id) continue;
    document.getElementById(part.id)?.replaceWith(part);
    if (aloud && part.dataset.announce) announce(part.dataset.announce);
  }
}

/** Tells a screen reader of a change, unless it is what was last said. */
export function announce(text: string): void {
  const announcer = element("announcer");
  if (announcer.textContent !== text) announcer.textContent = text;
}

/** Shows why a request failed, after the form that made it. With no message, takes that away. */
export function showFailure(form: HTMLFormElement, message?: string): void {
  document.getElementById("failure")?.remove();
  if (!message) return;
  const notice = document.createElement("p");
  Object.assign(notice, { id: "failure", className: "notice danger", role: "alert", textContent: message });
  form.after(notice);
}
