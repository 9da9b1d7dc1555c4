// Every posted form with something to type in keeps drafts, unless it takes a password or has
// data-no-draft. An element with data-draft makes the fields within it a draft of their own.
import type { Stored } from "./draft";
import { type Field, Fields, isField, isTyped } from "./fields";
import { keep, type Keeping, keepOnServer, type Kept, sheetIn, shelfOf } from "./keep";
import { askForReceipt } from "./receipts";
import type { Shelf } from "./shelf";
import { fingerprint, isOpen, sameText } from "./version";

export function keepForms(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>("form[method=post]")) {
    if (form.querySelector("input[type=password]")) continue;
    const groups = new Map<HTMLElement, Field[]>();
    for (const field of [...form.elements].filter(isField)) {
      const root = field.closest<HTMLElement>("[data-draft], [data-no-draft]") ?? form;
      if (!("noDraft" in root.dataset)) groups.set(root, [...(groups.get(root) ?? []), field]);
    }
    const kept = [...groups].flatMap(([root, fields]) => (fields.some(isTyped) ? keepGroup(form, root, fields) : []));
    // What the server keeps is closed by being seen stored, so one answer can be handed in and another not.
    askForReceipt(form, kept.filter(({ onServer }) => !onServer).map(({ draft }) => draft));
  }
}

function keepGroup(form: HTMLFormElement, root: HTMLElement, fields: Field[]): Kept & { onServer: boolean } {
  const surface = new Fields(fields);
  const keeping: Keeping = { surface, form, displays: fields, describe: (text) => surface.describe(text), isForm: !form.matches(".editor") };
  const [served, typed, sheet] = [surface.served(), surface.read(), sheetIn(root)];
  const kept = sheet ? keepOnServer(sheet, keeping) : keepLocally(nameOf(form, root, fields), served, root.dataset.draftAbout ?? "", keeping);
  const { draft, panel } = kept;

  if (sheet?.chosen) draft.show(served);
  else draft.resume();
  // Typing may have begun before this script came.
  if (typed !== served) {
    draft.show(served);
    surface.write(typed);
    draft.edited();
  }
  for (const field of fields) {
    // Or the browser would fill the field in again for whoever goes back to this address.
    field.autocomplete = "off";
    field.addEventListener("input", () => draft.edited());
  }
  root.prepend(panel.question);
  root.append(panel.footer);
  const folded = root.closest("details");
  if (folded && (draft.inHand().length > 0 || !panel.question.hidden)) folded.open = true;
  return { ...kept, onServer: sheet !== undefined };
}

/** A form may be shown on several pages, and a page may have several forms with one address. */
function nameOf(form: HTMLFormElement, root: HTMLElement, fields: Field[]): string {
  const action = new URL(form.getAttribute("action") ?? "", location.href).pathname;
  const first = fields.find(isTyped);
  return root.dataset.draft || `${action}#${first?.id || first?.name}`;
}

/** A draft that was typed about something else is offered, and not put in the fields. */
function keepLocally(name: string, served: string, about: string, keeping: Keeping): Kept {
  const shelf = shelfOf(name);
  return keep(shelf, storedBehind(served, about, shelf), keeping);
}

/** An error page that was sent with an open draft in it shows a refused form, and not what is stored. */
function storedBehind(served: string, about: string, shelf: Shelf): Stored {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Some browsers do not tell the status.
  const mayBeError = (navigation?.responseStatus || 400) >= 400;
  const refused = mayBeError && shelf.list().find((version) => isOpen(version) && sameText(version.text, served));
  return refused ? { base: refused.base } : { text: served, base: fingerprint(served + about) };
}
