// Package markdown renders Markdown from untrusted authors as HTML that is safe to put in a page.
//
// It understands CommonMark, tables, strikethrough, bare links, $inline math$ and $$display math$$.
// Raw HTML shows as text, images become links unless the caller serves them, and only http, https,
// mailto and relative links are kept.
package markdown

import (
	"bytes"
	"html"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Render returns the source as HTML. Math is left as TeX in elements of class "math" for the browser
// to typeset. Text past the limits of size or complexity is shown verbatim instead of being parsed.
func Render(source string) string { return RenderWithImages(source, nil) }

// RenderWithImages is Render, but shows each Image whose Path has an address.
func RenderWithImages(source string, addresses map[string]string) string {
	if withinLimits(source) {
		data := []byte(source)
		document := converter().Parser().Parse(text.NewReader(data))
		eachImage(document, func(node *ast.Image, path string) {
			if address, served := addresses[path]; served {
				node.SetAttributeString(addressAttribute, address)
			}
		})
		var out bytes.Buffer
		if converter().Renderer().Render(&out, data, document) == nil && out.Len() <= maxGrowth*len(source)+maxSlack {
			return out.String()
		}
	}
	return `<p class="verbatim">` + html.EscapeString(source) + "</p>\n"
}

var converter = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(
		goldmark.WithParser(parserWithoutHTML()),
		goldmark.WithExtensions(
			// The default alignment is a style attribute, which the content security policy refuses.
			extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
			extension.Strikethrough,
			extension.Linkify,
		),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(safeRenderer{}, 1))),
	)
})

// parserWithoutHTML is goldmark's default parser, less its two HTML parsers and plus math.
func parserWithoutHTML() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(mathBlockParser{}, 750),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(mathParser{}, 150),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewEmphasisParser(), 500),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)
}
