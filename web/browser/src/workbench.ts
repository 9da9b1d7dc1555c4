// The script of the pages with an editor: a problem and the scratchpad.
import { Bench } from "./editor/bench";
import { diagnosticOf, jumpTo } from "./editor/diagnostics";
import { element } from "./page";

const form = element<HTMLFormElement>("editor");
const bench = new Bench(form);
form.classList.add("enhanced");

// From here the draft is the truth, so a reload must not bring back a restored submission or post again.
if ("chosen" in form.dataset) history.replaceState(null, "", form.getAttribute("action")?.split("#")[0]);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void bench.act(event.submitter?.getAttribute("value") ?? "run");
});
element("reset-code").addEventListener("click", () => bench.reset());
element("code-label").addEventListener("click", () => bench.view.focus());

document.addEventListener("click", (event) => {
  const item = event.target instanceof HTMLAnchorElement && event.target.closest<HTMLElement>("[data-line]");
  if (!item) return;
  event.preventDefault();
  jumpTo(bench.view, diagnosticOf(item));
});

addEventListener("beforeunload", (event) => {
  if (bench.unsaved) event.preventDefault();
});
