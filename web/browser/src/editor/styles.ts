// Ways round the inline styles that the content security policy refuses.
import { EditorView } from "@codemirror/view";
import { StyleModule } from "style-mod";

/**
 * CodeMirror writes its rules into a style element.
 * This sends them to a constructed sheet instead, in a layer so that the site's own rules win.
 */
export function useConstructedStyles(): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  StyleModule.mount = (_root, modules) => {
    const rules = [modules].flat().map((module) => module.getRules());
    sheet.replaceSync(`@layer codemirror { ${rules.join("\n")} }`);
  };
}

/** Typing over coloured text makes Chromium copy its colour into a style attribute, so make that edit for it. */
export const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data, isComposing, cancelable }, view) {
    const { from, to, empty } = view.state.selection.main;
    if (inputType !== "insertText" || !data || empty || isComposing || !cancelable) return false;
    const insert = () => view.state.update(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    if (!view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});
