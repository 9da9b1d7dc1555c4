import { StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { element, parse, showFailure } from "../page";
import { csrfOf, fetchFragment, messageOf } from "../server";
import { replaceCode } from "./editor";

/** The server's panel for one text. If a fix made that text, earlier is what it was before. */
interface Panel {
  element: HTMLElement;
  earlier?: string;
}

/** Asks for advice once an acceptance is shown, and keeps it on the page only while the editor holds the code that it is about. */
export function offerAdvice(form: HTMLFormElement, view: EditorView): void {
  if (!("graded" in form.dataset)) return;
  const panels = new Map<string, Panel>();
  const asking = new Set<string>();
  const code = (): string => view.state.doc.toString();

  async function post(url: string, fields: Record<string, string>): Promise<HTMLElement> {
    const body = new URLSearchParams({ ...fields, csrf: csrfOf(form) });
    return parse(await fetchFragment(url, { method: "POST", body })).firstElementChild as HTMLElement;
  }

  function ask(about: string): void {
    if (asking.has(about)) return;
    asking.add(about);
    post(form.getAttribute("action") ?? "", { action: "advise", code: about })
      // Nobody asked for it, so nobody is told if it fails.
      .then((panel) => (panels.set(about, { element: panel }), show()), () => {})
      .finally(() => asking.delete(about));
  }

  function show(): void {
    const [panel, shown] = [panels.get(code()), document.getElementById("advice")];
    const acceptance = document.querySelector("#result .acceptance");
    const afterFix = panel?.earlier !== undefined;
    if (acceptance && (!panel || afterFix)) ask(code());
    const wanted = acceptance ? !afterFix && panel?.element.querySelector(".advice-note") : afterFix;
    if (wanted && shown === panel?.element) return;
    shown?.remove();
    if (!wanted || !panel) return;
    // After a fix it stands outside the result, which the live tests are about to replace.
    if (acceptance) acceptance.after(panel.element);
    else element("result").before(panel.element);
  }

  async function apply(button: HTMLButtonElement): Promise<void> {
    const earlier = code();
    const advised = element("advice").querySelector<HTMLInputElement>("[name=advised]")?.value ?? "";
    const panel = await post(button.formAction, { action: "fix", code: earlier, advised });
    if (code() !== earlier) return;
    const fixed = view.state.toText(panel.dataset.code ?? earlier).toString();
    panels.set(fixed, { element: panel, earlier });
    replaceCode(view, fixed);
    panel.querySelector<HTMLElement>("[value=unfix]")?.focus();
  }

  function undo(): void {
    replaceCode(view, panels.get(code())?.earlier ?? code());
    (document.querySelector<HTMLElement>("#advice button") ?? view).focus();
  }

  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest<HTMLButtonElement>("#advice button");
    if (!button) return;
    event.preventDefault();
    showFailure(form);
    if (button.value === "unfix") undo();
    else apply(button).catch((error: unknown) => showFailure(form, messageOf(error)));
  });
  view.dispatch({ effects: StateEffect.appendConfig.of(EditorView.updateListener.of(({ docChanged }) => docChanged && show())) });
  new MutationObserver(show).observe(element("result").parentNode as Node, { childList: true });
  show();
}
