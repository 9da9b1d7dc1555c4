import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, insertTab, isolateHistory } from "@codemirror/commands";
import { go } from "@codemirror/lang-go";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { goHighlighting } from "./highlighting";
import { typeOverSelection, useConstructedStyles } from "./styles";

export interface EditorOptions {
  code: string;
  /** Actions by key, such as "Mod-Enter". */
  shortcuts: Record<string, () => void>;
  onChange: () => void;
}

/** Puts CodeMirror in place of a text area. */
export function mountEditor(textarea: HTMLTextAreaElement, { code, shortcuts, onChange }: EditorOptions): EditorView {
  useConstructedStyles();
  const view = new EditorView({
    doc: code,
    extensions: [
      keymap.of([
        ...Object.entries(shortcuts).map(([key, act]) => ({ key, run: () => (act(), true) })),
        // CodeMirror lets Tab through for a moment after Escape, so this is no trap.
        { key: "Tab", run: insertTab, shift: indentLess },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      [go(), goHighlighting, indentUnit.of("\t"), EditorState.tabSize.of(4), indentOnInput(), bracketMatching(), closeBrackets()],
      [history(), lineNumbers(), drawSelection(), highlightActiveLine(), highlightActiveLineGutter()],
      typeOverSelection,
      EditorView.contentAttributes.of({ "aria-labelledby": "code-label", "aria-describedby": "editor-help", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
    ],
  });
  const hadFocus = document.activeElement === textarea;
  textarea.after(view.dom);
  textarea.hidden = true;
  if (hadFocus) view.focus();
  return view;
}

/** Replaces the text as one step that undo takes back, and keeps the cursor beside the same token. */
export function replaceCode(view: EditorView, code: string): void {
  const old = view.state.doc.toString();
  if (old === code) return;
  const inkBeforeCursor = old.slice(0, view.state.selection.main.head).replace(/\s/g, "").length;
  const insert = view.state.toText(code);
  view.dispatch({
    changes: { from: 0, to: old.length, insert },
    selection: { anchor: offsetAfterInk(insert.toString(), inkBeforeCursor) },
    annotations: isolateHistory.of("full"),
  });
}

function offsetAfterInk(text: string, count: number): number {
  let offset = 0;
  for (; offset < text.length && count > 0; offset++) {
    if (/\S/.test(text.charAt(offset))) count--;
  }
  return offset;
}
