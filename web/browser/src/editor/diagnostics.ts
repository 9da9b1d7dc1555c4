import { setDiagnostics } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

/** A message about a place in the code. As in Go, the column counts bytes from 1; 0 means the whole line. */
export interface Diagnostic {
  line: number;
  column: number;
  message: string;
}

/** Reads the diagnostic that an item of the server's list stands for. */
export function diagnosticOf(item: HTMLElement): Diagnostic {
  return { line: Number(item.dataset.line), column: Number(item.dataset.column), message: item.querySelector("samp")?.textContent ?? "" };
}

export function underline(view: EditorView, diagnostics: Diagnostic[]): void {
  const marks = diagnostics
    .filter(({ line }) => line > 0)
    .map((diagnostic) => ({ ...rangeOf(view.state, diagnostic), severity: "error" as const, message: diagnostic.message }));
  view.dispatch(setDiagnostics(view.state, marks));
}

export function jumpTo(view: EditorView, diagnostic: Diagnostic): void {
  view.dispatch({ selection: { anchor: rangeOf(view.state, diagnostic).from }, scrollIntoView: true });
  view.focus();
}

function rangeOf(state: EditorState, { line, column }: Diagnostic): { from: number; to: number } {
  const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
  // A stop has only a line, and comes with the first column, which may be the indentation.
  if (column < 1 || (column === 1 && /^\s/.test(text))) return { from: to - text.trimStart().length, to };
  const start = new TextDecoder().decode(new TextEncoder().encode(text).slice(0, column - 1)).length;
  const token = /^(?:[\p{L}\p{N}_]+|"[^"]*"|.)/u.exec(text.slice(start))?.[0] ?? "";
  return { from: from + start, to: from + start + token.length };
}
