import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { Latest } from "../latest";
import { signatureCard } from "./cards";
import { explainFailure, explainNothing } from "./notes";
import type { Questions, Signature } from "./questions";

const quietMillis = 80;

const setSignature = StateEffect.define<Tooltip | null>();

const shown = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, changes }) {
    const moved = tooltip && !changes.empty ? { ...tooltip, pos: changes.mapPos(tooltip.pos) } : tooltip;
    return effects.reduce((latest, effect) => (effect.is(setSignature) ? effect.value : latest), moved);
  },
  provide: (field) => showTooltip.from(field),
});

/** Shows the signature of a call from when its bracket or a comma is typed, until the cursor leaves it. */
export function signatureHelp(view: EditorView, questions: Questions): Extension {
  let following = false;
  let requested = false;
  let last = "";

  const show = (signature: Signature | null): void => {
    const { doc, selection } = view.state;
    const line = doc.lineAt(selection.main.head);
    const now = signature ? JSON.stringify([signature, line.number]) : "";
    if (requested && !signature) explainNothing("The cursor is not in a call.");
    [following, requested] = [signature !== null, false];
    if (now === last) return;
    last = now;
    if (!signature) return view.dispatch({ effects: setSignature.of(null) });
    const pos = line.to - line.text.trimStart().length;
    const tooltip: Tooltip = { pos, above: true, create: () => ({ dom: signatureCard(signature), resize: false }) };
    view.dispatch({ effects: [setSignature.of(tooltip), EditorView.announce.of(signature.label)] });
  };
  const latest = new Latest(
    quietMillis,
    (signal) => questions.ask("signature", view.state.doc, view.state.selection.main.head, signal),
    ({ signature }) => show(signature),
    (error) => (requested && explainFailure(error), queueMicrotask(close)),
  );
  const close = (): void => {
    latest.cancel();
    requested = false;
    show(null);
  };

  return [
    shown,
    EditorView.updateListener.of(({ state, transactions, docChanged, selectionSet }) => {
      const { head } = state.selection.main;
      following ||= transactions.some((t) => t.isUserEvent("input.type")) && /[(,]/.test(state.sliceDoc(head - 1, head));
      if (following && (docChanged || selectionSet)) latest.schedule();
    }),
    Prec.high(
      keymap.of([
        { key: "Ctrl-Shift-Space", run: () => ((requested = true), latest.schedule(0), true) },
        { key: "Escape", run: () => (close(), false) },
      ]),
    ),
    EditorView.domEventObservers({ blur: close }),
  ];
}
