// What every page loads. Each page works without it.
import "./drafts/start";
import { keepForms } from "./drafts/forms";
import { splitSections } from "./form-sections";
import { enhanceLiveForm } from "./live-form";
import { localizeTimes } from "./times";
import { proposeZone } from "./zones";

localizeTimes(document);
document.querySelectorAll<HTMLInputElement>("input[list=zones]").forEach(proposeZone);
document.querySelectorAll<HTMLFormElement>("form[data-sections]").forEach(splitSections);
keepForms();
document.querySelectorAll<HTMLFormElement>("form[data-live]").forEach(enhanceLiveForm);
document.querySelectorAll<HTMLDetailsElement>("details.menu").forEach(closeWhenLeft);

// A browser may keep the inbox as it was left, before a notification was opened.
if (document.querySelector(".inbox")) {
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

if (document.querySelector(".math")) {
  void import("./math").then(({ typeset }) => typeset(document));
}

function closeWhenLeft(menu: HTMLDetailsElement): void {
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) menu.open = false;
    });
  }
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}
