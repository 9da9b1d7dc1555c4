import { localizeTimes } from "./times";

/** Finds an element that the page's template always has. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

/** Replaces each element of the page for which the server's HTML has one of the same ID. */
export function swap(html: string): void {
  const template = document.createElement("template");
  template.innerHTML = html;
  localizeTimes(template.content);
  for (const part of [...template.content.children]) {
    if (!(part instanceof HTMLElement) || !part.id) continue;
    document.getElementById(part.id)?.replaceWith(part);
    if (part.dataset.announce) announce(part.dataset.announce);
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
