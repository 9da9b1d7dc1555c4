package markdown

import (
	"fmt"
	"html"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extensionast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/fore-judge/fore/internal/lang/highlight"
)

// ManualPage is a page of the project's own manual, rendered.
type ManualPage struct {
	HTML string
	// Sections start at each heading. The first is the page's title.
	Sections []Section
}

// Section is a heading and the text up to the next, without markup.
type Section struct {
	// ID is the anchor that GitHub gives the heading, so links work both there and on the site.
	ID, Title, Text string
	Level           int
}

// RenderManual renders trusted Markdown that begins with its title. address says where a link or an
// image leads. A link that it gives no address is left as text.
func RenderManual(source []byte, address func(destination string) string) (ManualPage, error) {
	m := &manual{address: address, taken: map[string]int{}}
	converter := goldmark.New(
		goldmark.WithParser(parserWithoutHTML()),
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)), extension.Strikethrough),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(safeRenderer{}, 2), util.Prioritized(m, 1))),
	)
	document := converter.Parser().Parse(text.NewReader(source))
	if title, ok := document.FirstChild().(*ast.Heading); !ok || title.Level != 1 {
		return ManualPage{}, fmt.Errorf("the page does not begin with a title: %.40q", source)
	}
	var out strings.Builder
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		if err := converter.Renderer().Render(&out, source, block); err != nil {
			return ManualPage{}, err
		}
		if block.Kind() != ast.KindHeading {
			m.sections[len(m.sections)-1].Text += textOf(block, source)
		}
	}
	return ManualPage{HTML: out.String(), Sections: m.sections}, nil
}

// manual renders what differs from users' Markdown, and gathers the sections as it goes.
type manual struct {
	address  func(string) string
	sections []Section
	taken    map[string]int
}

func (m *manual) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindHeading, around(m.heading))
	r.Register(ast.KindLink, around(m.link))
	r.Register(extensionast.KindTable, around(m.table))
	r.Register(ast.KindImage, leaf(func(node ast.Node, source []byte) string {
		node.SetAttributeString(addressAttribute, m.address(string(node.(*ast.Image).Destination)))
		return imageHTML(node, source)
	}))
	r.Register(ast.KindFencedCodeBlock, leaf(func(node ast.Node, source []byte) string {
		language := string(node.(*ast.FencedCodeBlock).Language(source))
		return `<pre class="code" tabindex="0"><code>` + highlight.As(language, string(node.Lines().Value(source))) + "</code></pre>\n"
	}))
}

// around renders a node as its children between two pieces of markup.
func around(tags func(node ast.Node, source []byte) (start, end string)) renderer.NodeRendererFunc {
	ends := map[ast.Node]string{}
	return func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		tag := ends[node]
		if entering {
			tag, ends[node] = tags(node, source)
		}
		_, err := w.WriteString(tag)
		return ast.WalkContinue, err
	}
}

func (m *manual) heading(node ast.Node, source []byte) (start, end string) {
	s := Section{Title: string(wordsOf(node, source)), Level: node.(*ast.Heading).Level}
	anchor := anchorOf(s.Title)
	if s.ID = anchor; m.taken[anchor] > 0 {
		s.ID = fmt.Sprint(anchor, "-", m.taken[anchor])
	}
	m.taken[anchor]++
	m.sections = append(m.sections, s)
	return fmt.Sprintf(`<h%d id="%s">`, s.Level, s.ID), fmt.Sprintf("</h%d>\n", s.Level)
}

func anchorOf(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, title)
}

func (m *manual) link(node ast.Node, _ []byte) (start, end string) {
	if address := m.address(string(node.(*ast.Link).Destination)); address != "" {
		return `<a href="` + html.EscapeString(address) + `">`, "</a>"
	}
	return "", ""
}

// table gives a wide table a frame that the keyboard can scroll.
func (m *manual) table(ast.Node, []byte) (start, end string) {
	label := html.EscapeString("Table: " + m.sections[len(m.sections)-1].Title)
	return `<div class="table-frame" role="group" aria-label="` + label + `" tabindex="0"><table class="table">` + "\n", "</table></div>\n"
}

// textOf is wordsOf for blocks, with a space after each.
func textOf(block ast.Node, source []byte) (words string) {
	first := block.FirstChild()
	switch {
	case first == nil:
		return string(block.Lines().Value(source)) + " "
	case first.Type() == ast.TypeInline:
		return string(wordsOf(block, source)) + " "
	}
	for child := first; child != nil; child = child.NextSibling() {
		words += textOf(child, source)
	}
	return words
}
