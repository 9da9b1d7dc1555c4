// What every page loads. Each page works without it.
import { forgetUser, rememberUser } from "./drafts";
import { enhanceLiveForm } from "./live-form";
import { localizeTimes } from "./times";

localizeTimes(document);
rememberUser();
document.querySelector('form[action="/logout"]')?.addEventListener("submit", forgetUser);
document.querySelectorAll<HTMLFormElement>("form[data-live]").forEach(enhanceLiveForm);
document.querySelectorAll<HTMLDetailsElement>("details.menu").forEach(closeWhenLeft);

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
