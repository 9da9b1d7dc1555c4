import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

// The classes are those of the server's highlighter, so code looks the same in and out of the editor.
const style = HighlightStyle.define([
  { tag: tags.keyword, class: "hl-keyword" },
  { tag: [tags.string, tags.character], class: "hl-string" },
  { tag: tags.number, class: "hl-number" },
  { tag: tags.comment, class: "hl-comment" },
  { tag: [tags.typeName, tags.bool, tags.null], class: "hl-builtin" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: "hl-func" },
]);

export const goHighlighting = syntaxHighlighting(style);
