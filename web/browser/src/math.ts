import temml from "temml";

// The TeX is untrusted: no links or styles, and bounded sizes and macro expansion.
const limits = { trust: false, maxExpand: 200, maxSize: [10, 100] as [number, number], throwOnError: true };

/** Typesets the TeX in each .math element as MathML. What cannot be parsed stays as it was written. */
export function typeset(root: ParentNode): void {
  const href = new URL("math.css", import.meta.url).href;
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  for (const element of root.querySelectorAll<HTMLElement>(".math")) {
    const tex = element.textContent ?? "";
    try {
      temml.render(tex, element, { ...limits, displayMode: element.classList.contains("display") });
    } catch (error) {
      element.textContent = tex;
      element.title = String(error);
    }
    // A formula that scrolls must be within the keyboard's reach.
    if (element.classList.contains("display")) element.tabIndex = 0;
  }
}
