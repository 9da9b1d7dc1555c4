import { StyleModule } from "style-mod";

/**
 * CodeMirror writes its rules into a style element, which the content security policy refuses.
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
