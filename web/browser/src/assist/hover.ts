import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { closeHoverTooltips, EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { hoverCard } from "./cards";
import { explainFailure, explainNothing } from "./notes";
import { type Hover, positionIn, type Questions } from "./questions";

const setLookedUp = StateEffect.define<Tooltip | null>();

/** The tooltip that was asked for by key or button. It stays until the cursor moves. */
const lookedUp = StateField.define<Tooltip | null>({
  create: () => null,
  update: (shown, { effects, docChanged, selection }) =>
    effects.reduce((tooltip, effect) => (effect.is(setLookedUp) ? effect.value : tooltip), docChanged || selection ? null : shown),
  provide: (field) => showTooltip.from(field),
});

/** Describes the name under the pointer, or on request the one at the cursor. */
export function hover(questions: Questions): Extension {
  const underPointer = async (view: EditorView, position: number, side: number): Promise<Tooltip | null> => {
    const word = view.state.wordAt(position);
    if (!word || position === (side < 0 ? word.from : word.to) || view.state.field(lookedUp)) return null;
    const { doc } = view.state;
    const answer = await questions.ask("hover", doc, position).catch(() => null);
    return answer?.hover ? tooltipOf(doc.toString(), answer.hover) : null;
  };
  return [
    lookedUp,
    hoverTooltip(underPointer, { hideOnChange: true }),
    Prec.high(
      keymap.of([
        { key: "Mod-i", run: (view) => (void lookUp(view, questions), true) },
        { key: "Escape", run: (view) => (close(view), false) },
        { key: "PageDown", run: (view) => scroll(view, 1) },
        { key: "PageUp", run: (view) => scroll(view, -1) },
      ]),
    ),
    EditorView.domEventObservers({ blur: ({ relatedTarget }, view) => void (view.dom.contains(relatedTarget as Node | null) || close(view)) }),
  ];
}

/** Shows what the name at the cursor is, or hides that again. */
export async function lookUp(view: EditorView, questions: Questions): Promise<void> {
  if (view.state.field(lookedUp)) return close(view);
  const { doc, selection } = view.state;
  try {
    const { hover } = await questions.ask("hover", doc, selection.main.head);
    if (view.state.doc !== doc || !view.state.selection.eq(selection)) return;
    if (!hover) return explainNothing("Put the cursor on a name to look it up.");
    const spoken = EditorView.announce.of(`${hover.declaration}. ${hover.doc}`);
    view.dispatch({ effects: [closeHoverTooltips, setLookedUp.of(tooltipOf(doc.toString(), hover)), spoken] });
  } catch (error) {
    explainFailure(error);
  }
}

function tooltipOf(code: string, hover: Hover): Tooltip {
  return { pos: positionIn(code, hover.from), end: positionIn(code, hover.to), create: ({ state }) => ({ dom: hoverCard(state, hover) }) };
}

function close(view: EditorView): void {
  if (view.dom.querySelector(".assist-card")) view.dispatch({ effects: [closeHoverTooltips, setLookedUp.of(null)] });
}

function scroll(view: EditorView, direction: number): boolean {
  const card = view.dom.querySelector(".assist-card");
  if (!card || card.scrollHeight <= card.clientHeight) return false;
  card.scrollBy(0, direction * card.clientHeight * 0.8);
  return true;
}
