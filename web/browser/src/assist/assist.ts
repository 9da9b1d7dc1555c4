import { StateEffect } from "@codemirror/state";
import { type EditorView, tooltips } from "@codemirror/view";
import { element } from "../page";
import { csrfOf } from "../server";
import { completion } from "./completion";
import { hover, lookUp } from "./hover";
import { Questions } from "./questions";
import { signatureHelp } from "./signature";

const margin = 8;

/** Gives a form's editor completion, hover and signatures. */
export function assist(view: EditorView, form: HTMLFormElement): void {
  const questions = new Questions(csrfOf(form), form.dataset.problem || undefined);
  view.dispatch({ effects: StateEffect.appendConfig.of([completion(questions), hover(questions), signatureHelp(view, questions), tooltips({ tooltipSpace })]) });

  const button = element("look-up");
  // The editor keeps the focus, and a phone its keyboard.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => (view.focus(), void lookUp(view, questions)));
}

/** The part of the window that a phone's keyboard leaves in sight. */
function tooltipSpace(): { top: number; left: number; bottom: number; right: number } {
  const top = visualViewport?.offsetTop ?? 0;
  return { top, left: margin, bottom: top + (visualViewport?.height ?? innerHeight) - margin, right: document.documentElement.clientWidth - margin };
}
