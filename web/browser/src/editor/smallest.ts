import { make, parse } from "../page";
import { csrfOf, fetchFragment, messageOf } from "../server";
import { report } from "./actions";

/** Searches under way, and those that failed and wait to be asked for again, by submission. */
const searches = new Map<string, "running" | "failed">();

/**
 * Asks for the smallest input on which a submission fails, if the result offers that. The verdict is on the
 * page by then. After a failure the button comes back, and only a press asks again.
 */
export async function followSmallest(form: HTMLFormElement, submission: string, show: (html: string) => void, pressed = false): Promise<void> {
  const [offer, state] = [document.querySelector("button#shrink"), searches.get(submission)];
  if (!offer || (state === "failed" && !pressed)) return;
  offer.replaceWith(make("span", "searching", "Looking for a smaller input that fails…"));
  if (state === "running") return;
  searches.set(submission, "running");
  try {
    const body = new URLSearchParams({ action: "shrink", csrf: csrfOf(form), submission });
    const parts = parse(await fetchFragment(form.getAttribute("action") ?? "", { method: "POST", body }));
    searches.delete(submission);
    const own = document.querySelector("#result:not(.outdated) #own-results");
    if (own) parts.getElementById("own-results")?.replaceWith(own.cloneNode(true));
    const result = parts.getElementById("result");
    if (result?.querySelector(".case-tools details")) result.dataset.announce = "A smaller input that fails is now shown.";
    show(result?.outerHTML ?? "");
  } catch (error) {
    searches.set(submission, "failed");
    document.querySelector(`[data-submission="${submission}"] .searching`)?.replaceWith(offer);
    report(`No smaller input was looked for. ${messageOf(error)}`);
  }
}

/** Adds a call to the solver's own tests, and takes them there. */
export function keepTest(call: string): void {
  const box = document.querySelector<HTMLTextAreaElement>("textarea[name=args]");
  if (!box) return;
  box.closest("details")?.setAttribute("open", "");
  if (!box.value.includes(call)) {
    box.value = `${box.value.trimEnd()}\n${call}\n`.trimStart();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  box.focus();
}
