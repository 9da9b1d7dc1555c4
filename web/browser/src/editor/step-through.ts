import type { EditorView } from "@codemirror/view";
import { showFailure } from "../page";
import type { Stepper } from "../stepper";

/** Makes every "Step through" button work, those of later results too. The first press loads the stepper. */
export function offerStepper(form: HTMLFormElement, view: EditorView): void {
  let stepper: Stepper | undefined;
  let failures = 0;
  document.addEventListener("click", async ({ target }) => {
    const opener = target instanceof Element && target.closest<HTMLElement>(".step-through");
    if (!opener) return;
    // A browser remembers that a script failed to load, so each new try needs an address of its own.
    const address = `./stepper.js${failures ? `?try=${failures}` : ""}`;
    opener.ariaBusy = "true";
    const script = (await import(address).catch(() => undefined)) as typeof import("../stepper") | undefined;
    opener.ariaBusy = null;
    if (!script) return failures++, showFailure(form, "The server cannot be reached. Check your connection and try again.");
    if (failures) showFailure(form);
    (stepper ??= new script.Stepper(form, view)).open(opener);
  });
}
