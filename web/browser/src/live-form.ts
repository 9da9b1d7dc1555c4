import { Latest } from "./latest";
import { showFailure, swap } from "./page";
import { fetchFragment, messageOf } from "./server";

const quietMillis = 200;

/** Makes a GET form update its page as it is filled in, and keeps the address in step. */
export function enhanceLiveForm(form: HTMLFormElement): void {
  const update = new Latest(
    quietMillis,
    (signal) => fetchFragment(addressOf(form), { signal }),
    (html) => {
      showFailure(form);
      swap(html);
      history.replaceState(null, "", addressOf(form));
    },
    (error) => showFailure(form, messageOf(error)),
  );
  // Typing may have begun before this script came.
  if ([...form.querySelectorAll("input")].some((input) => input.value !== input.defaultValue)) update.schedule();
  form.addEventListener("input", () => update.schedule());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update.schedule(0);
  });
}

function addressOf(form: HTMLFormElement): string {
  const address = new URL(form.action);
  for (const [name, value] of new FormData(form)) {
    // An emptied field that is required must be seen to be empty, or the server would take its default.
    const field = form.elements.namedItem(name);
    const required = field instanceof HTMLInputElement && field.required;
    if (typeof value === "string" && (value !== "" || required)) address.searchParams.set(name, value);
  }
  return address.href;
}
