import {
  acceptCompletion, autocompletion, closeCompletion, type Completion, type CompletionContext, completionKeymap, type CompletionResult,
  selectedCompletion, snippet,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { explainFailure, explainNothing } from "./notes";
import { positionIn, type Questions, type Suggestion } from "./questions";

const word = /[\p{L}\p{N}_]*$/u;
const afterNameOrDot = /(?:(?<![\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*|(?<!\.)\.)$/u;
const inImportPath = /^\s*(?:import\s+)?"[\w/]*$/;

/** Enough to outweigh CodeMirror's liking for short names, but not a better match. */
const fitBoost = 50;

/** Offers what may be typed at the cursor. */
export function completion(questions: Questions): Extension {
  return [
    autocompletion({
      override: [(context) => suggest(questions, context)],
      defaultKeymap: false,
      optionClass: ({ boost }) => (boost ? "fits" : ""),
      positionInfo: () => ({}),
    }),
    // What scrolls must be able to take the focus.
    EditorView.updateListener.of(({ view }) => view.dom.querySelector(".cm-tooltip-autocomplete > ul")?.setAttribute("tabindex", "0")),
    Prec.highest(
      keymap.of([
        { key: "Enter", run: acceptUnlessTyped },
        { key: "Tab", run: acceptCompletion },
        // Escape goes on to let Tab leave the editor.
        { key: "Escape", run: (view) => (closeCompletion(view), false) },
        ...completionKeymap.filter(({ key }) => key !== "Enter" && key !== "Escape"),
      ]),
    ),
  ];
}

async function suggest(questions: Questions, context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  if (!explicit && !afterNameOrDot.test(before) && !inImportPath.test(before)) return null;
  const abandoned = new AbortController();
  context.addEventListener("abort", () => abandoned.abort());
  try {
    const { from: offset, completions, more } = await questions.ask("complete", state.doc, pos, abandoned.signal);
    if (explicit && completions.length === 0) explainNothing("There is nothing to suggest here.");
    const from = positionIn(state.doc.toString(), offset);
    const typed = state.sliceDoc(from, pos);
    // A longer word only narrows the list.
    const validFor = (text: string): boolean => !more && text.startsWith(typed) && word.exec(text)?.[0] === text;
    return { from, options: completions.map(optionOf), validFor };
  } catch (error) {
    if (explicit) explainFailure(error);
    return null;
  }
}

function optionOf({ label, kind, detail, doc, fits }: Suggestion, rank: number): Completion {
  return {
    label,
    detail,
    type: kind,
    info: doc || undefined,
    boost: fits ? fitBoost : 0,
    sortText: String(rank).padStart(4, "0"),
    apply: kind === "literal" ? snippet(`${label.slice(0, -1)}\n\t\${}\n}`) : undefined,
  };
}

/** After a name that is typed in full, Enter starts a line as it always does. */
function acceptUnlessTyped(view: EditorView): boolean {
  const { state } = view;
  const { head } = state.selection.main;
  const typed = word.exec(state.sliceDoc(state.doc.lineAt(head).from, head))?.[0];
  return selectedCompletion(state)?.label !== typed && acceptCompletion(view);
}
