package markdown

import (
	"fmt"
	"html"
	"net/url"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/fore-judge/fore/internal/lang/highlight"
)

// safeRenderer replaces goldmark's rendering of links, images, headings and code, and adds math.
type safeRenderer struct{}

func (safeRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindLink, renderLink)
	r.Register(ast.KindImage, renderImage)
	r.Register(ast.KindAutoLink, leaf(autoLinkHTML))
	r.Register(ast.KindHeading, renderHeading)
	r.Register(ast.KindCodeBlock, leaf(codeHTML))
	r.Register(ast.KindFencedCodeBlock, leaf(codeHTML))
	r.Register(kindMath, leaf(mathHTML))
	r.Register(kindMathBlock, leaf(mathHTML))
}

func leaf(markup func(node ast.Node, source []byte) string) renderer.NodeRendererFunc {
	return func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		_, err := w.WriteString(markup(node, source))
		return ast.WalkSkipChildren, err
	}
}

func renderLink(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	var destination []byte
	switch node := node.(type) {
	case *ast.Link:
		destination = node.Destination
	case *ast.Image:
		destination = node.Destination
	}
	tag, end := anchor(util.URLEscape(destination, true))
	if !entering {
		tag = end
	}
	_, err := w.WriteString(tag)
	return ast.WalkContinue, err
}

func autoLinkHTML(node ast.Node, source []byte) string {
	link := node.(*ast.AutoLink)
	destination := util.URLEscape(link.URL(source), false)
	if link.AutoLinkType == ast.AutoLinkEmail {
		destination = append([]byte("mailto:"), destination...)
	}
	start, end := anchor(destination)
	return start + html.EscapeString(string(link.Label(source))) + end
}

// anchor returns the tags around a link's text, or none if it must not be a link.
func anchor(destination []byte) (start, end string) {
	address, err := url.Parse(string(destination))
	if err != nil || len(destination) > maxDestinationLen {
		return "", ""
	}
	switch address.Scheme {
	case "", "http", "https", "mailto":
		return `<a href="` + html.EscapeString(string(destination)) + `" rel="nofollow ugc">`, "</a>"
	}
	return "", ""
}

// renderHeading keeps level one for the page's own title.
func renderHeading(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	format := "</h%d>\n"
	if entering {
		format = "<h%d>"
	}
	_, err := fmt.Fprintf(w, format, max(2, node.(*ast.Heading).Level))
	return ast.WalkContinue, err
}

func codeHTML(node ast.Node, source []byte) string {
	code := string(node.Lines().Value(source))
	markup := html.EscapeString(code)
	if fenced, ok := node.(*ast.FencedCodeBlock); ok && string(fenced.Language(source)) == "go" {
		markup = highlight.HTML(code)
	}
	return `<pre class="code" tabindex="0"><code>` + markup + "</code></pre>\n"
}

func mathHTML(node ast.Node, source []byte) string {
	inline, ok := node.(*math)
	switch {
	case !ok:
		return `<div class="math display">` + html.EscapeString(string(node.Lines().Value(source))) + "</div>\n"
	case inline.display:
		return `<span class="math display">` + html.EscapeString(string(inline.tex)) + "</span>"
	}
	return `<span class="math">` + html.EscapeString(string(inline.tex)) + "</span>"
}
