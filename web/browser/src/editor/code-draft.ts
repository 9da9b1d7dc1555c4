import type { EditorView } from "@codemirror/view";
import type { Draft } from "../drafts/draft";
import { keepOnServer, sheetIn } from "../drafts/keep";
import { mountEditor, type EditorOptions, replaceCode } from "./editor";

export interface KeptEditor {
  view: EditorView;
  draft: Draft;
  /** Shows the code to begin with. */
  begin(): void;
}

/** Mounts an editor whose code is kept as a draft. */
export function mountKeptEditor(form: HTMLFormElement, textarea: HTMLTextAreaElement, options: Omit<EditorOptions, "code">): KeptEditor {
  const sheet = sheetIn(form);
  if (!sheet) throw new Error("the editor has no draft sheet");
  const [served, typed] = [textarea.defaultValue, textarea.value];

  // The draft is chosen before there is an editor, so that undo does not lead back past it.
  let view: EditorView | undefined;
  let code = served;
  const displays: HTMLElement[] = [];
  const surface = { read: () => view?.state.doc.toString() ?? code, write: (text: string) => (view ? replaceCode(view, text) : (code = text)) };
  const { draft, panel } = keepOnServer(sheet, { surface, form, displays, describe: (text) => text, isForm: false });
  draft.resume();
  view = mountEditor(textarea, { ...options, code, onChange: () => (draft.edited(), options.onChange()) });
  displays.push(view.contentDOM);
  form.after(panel.question);
  form.append(panel.footer);

  const begin = (): void => {
    // Looking at an old submission costs nothing: the draft stays open, and is one undo away.
    if (sheet.chosen || typed !== served) draft.show(served);
    // Typing may have begun before this script came.
    if (typed !== served) surface.write(typed);
  };
  return { view, draft, begin };
}
