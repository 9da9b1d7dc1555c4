import { make } from "../page";
import { csrfOf } from "../server";
import { Draft, type Stored, type Surface } from "./draft";
import { guardPage, guest, owner } from "./owner";
import { Panel, type PanelOptions } from "./panel";
import { Shelf } from "./shelf";
import { fromServer, type ServerVersion, Sync } from "./sync";

/** What ui.DraftSheet says of a text that the server keeps too. */
export interface Sheet extends Required<Stored> {
  subject: string;
  /** Its name in this browser, which stays when a problem's slug changes. */
  shelf: string;
  drafts: ServerVersion[] | null;
  /** The page's text was just sent or asked for, so it goes before any draft. */
  chosen: boolean;
}

export interface Keeping extends PanelOptions {
  surface: Surface;
  form: HTMLFormElement;
  /** The elements that show the text. */
  displays: HTMLElement[];
}

export interface Kept {
  draft: Draft;
  panel: Panel;
}

const all: (Kept & Keeping)[] = [];

/** Reads the sheet within an element. Its stamp is for pages without scripts, and is taken out of the form. */
export function sheetIn(root: ParentNode): Sheet | undefined {
  const stamp = root.querySelector<HTMLInputElement>("input[data-sheet]");
  if (!stamp) return undefined;
  stamp.value = "";
  return JSON.parse(stamp.dataset.sheet ?? "") as Sheet;
}

/** Opens the shelf of the page's user. A guest's versions pass to whoever logs in and opens the same text. */
export function shelfOf(name: string): Shelf {
  const shelf = new Shelf(owner, name);
  if (owner !== guest) shelf.inherit(new Shelf(guest, name));
  return shelf;
}

/** Starts to keep a text in this browser. The caller places the panel, and resumes the draft. */
export function keep(shelf: Shelf, stored: Stored, keeping: Keeping): Kept {
  const draft = new Draft(shelf, keeping.surface, stored);
  const kept = { draft, panel: new Panel(draft, keeping) };
  all.push({ ...kept, ...keeping });
  return kept;
}

/** Is keep for a text that the server keeps too, for a user. */
export function keepOnServer(sheet: Sheet, keeping: Keeping): Kept {
  const shelf = shelfOf(sheet.shelf);
  sheet.drafts?.forEach((version) => shelf.merge(fromServer(version)));
  const kept = keep(shelf, sheet, keeping);
  const csrf = csrfOf(keeping.form);
  if (owner !== guest) kept.panel.sync = new Sync(kept.draft, sheet.subject, csrf, () => kept.panel.update());
  return kept;
}

/** Has every draft of the page hear of other tabs, devices and users. */
export function watchDrafts(): void {
  addEventListener("storage", ({ key }) => all.forEach(({ draft }) => draft.shelf.has(key ?? "") && draft.changed()));
  addEventListener("pageshow", ({ persisted }) => persisted && all.forEach(({ draft }) => draft.changed()));
  addEventListener("beforeunload", (event) => all.some(({ draft }) => draft.atRisk) && !sending && event.preventDefault());
  let sending = false;
  addEventListener("submit", (event) => (sending = !event.defaultPrevented));
  addEventListener("input", () => (sending = false));
  guardPage((ownerIsHere) => {
    conceal(!ownerIsHere);
    // A failure shows when there is next something to save.
    if (ownerIsHere) all.forEach(({ panel }) => panel.sync?.pull().catch(() => {}));
  });
}

function conceal(concealed: boolean): void {
  document.getElementById("concealed")?.remove();
  document.body.classList.toggle("drafts-concealed", concealed);
  all.forEach(({ displays }) => displays.forEach((display) => display.classList.toggle("concealed", concealed)));
  if (!concealed || all.length === 0) return;
  const link = make("a", "", "Log in");
  link.href = `/login?next=${encodeURIComponent(location.pathname + location.search)}`;
  const name = document.body.dataset.user ?? "";
  const notice = make("p", "notice warning", make("span", "", `${name} is not logged in here any more, so what they typed is hidden. It is kept. `, link, ` as ${name} to go on.`));
  Object.assign(notice, { id: "concealed", role: "status" });
  document.getElementById("main")?.prepend(notice);
}
