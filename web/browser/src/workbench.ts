// The script of the pages with an editor: a problem and the scratchpad.
import "./drafts/start";
import { assist } from "./assist/assist";
import { offerAdvice } from "./editor/advice";
import { Bench, inputBox } from "./editor/bench";
import { diagnosticOf, jumpTo } from "./editor/diagnostics";
import { keepTest } from "./editor/smallest";
import { offerStepper } from "./editor/step-through";
import { element } from "./page";

const form = element<HTMLFormElement>("editor");
const bench = new Bench(form);
assist(bench.view, form);
form.classList.add("enhanced");
offerAdvice(form, bench.view);
offerStepper(form, bench.view);

// From here the draft is the truth, so a reload must not bring back a restored submission or post again.
if ("chosen" in form.dataset) history.replaceState(null, "", form.getAttribute("action")?.split("#")[0]);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const action = event.submitter?.getAttribute("value") ?? "run";
  if (event.submitter?.getAttribute("name") === "keep") keepTest(action);
  else if (action === "history") bench.turnPage(event.submitter?.getAttribute("formaction") ?? "");
  else bench.act(action);
});
element("reset-code").addEventListener("click", () => bench.reset());
element("code-label").addEventListener("click", () => bench.view.focus());

inputBox()?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) bench.act("run");
});

document.addEventListener("click", (event) => {
  const item = event.target instanceof HTMLAnchorElement && event.target.closest<HTMLElement>("[data-line]");
  if (!item) return;
  event.preventDefault();
  jumpTo(bench.view, diagnosticOf(item));
});
