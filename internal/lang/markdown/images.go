package markdown

import (
	"html"
	"net/url"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Image is a use of an image that is not on the web.
type Image struct {
	// Path is the destination without its escapes, query and fragment.
	Path string
	// Line counts from 1.
	Line int
}

// Images lists in order the images that RenderWithImages asks for.
func Images(source string) (images []Image) {
	if !strings.Contains(source, "![") || !withinLimits(source) {
		return nil
	}
	eachImage(converter().Parser().Parse(text.NewReader([]byte(source))), func(node *ast.Image, path string) {
		images = append(images, Image{path, 1 + strings.Count(source[:max(node.Pos(), 0)], "\n")})
	})
	return images
}

func eachImage(document ast.Node, visit func(node *ast.Image, path string)) {
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The walker has no error to return.
		if image, ok := node.(*ast.Image); ok && entering {
			if path, ok := localPath(image.Destination); ok {
				visit(image, path)
			}
		}
		return ast.WalkContinue, nil
	})
}

func localPath(destination []byte) (path string, ok bool) {
	address, err := url.Parse(string(util.URLEscape(destination, true)))
	switch {
	case err == nil && address.Host != "":
		return "", false
	case err != nil || address.Scheme != "":
		return string(destination), true // Such as C:\a.png, which its reader will refuse.
	}
	return address.Path, true
}

// addressAttribute holds the address of an image that is to be shown.
const addressAttribute = "src"

func renderImage(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if _, shown := node.AttributeString(addressAttribute); !shown {
		return renderLink(w, source, node, entering)
	}
	return leaf(imageHTML)(w, source, node, entering)
}

func imageHTML(node ast.Node, source []byte) string {
	address, _ := node.AttributeString(addressAttribute)
	tag := `<img src="` + html.EscapeString(address.(string)) + `" alt="` + attribute(wordsOf(node, source)) + `"`
	if title := node.(*ast.Image).Title; len(title) > 0 {
		tag += ` title="` + attribute(title) + `"`
	}
	return tag + ">"
}

func attribute(written []byte) string {
	return html.EscapeString(html.UnescapeString(string(util.UnescapePunctuations(written))))
}

// wordsOf returns a node's text without its markup.
func wordsOf(node ast.Node, source []byte) (words []byte) {
	switch node := node.(type) {
	case *ast.Text:
		if words = append(words, node.Value(source)...); node.SoftLineBreak() || node.HardLineBreak() {
			words = append(words, ' ')
		}
	case *ast.AutoLink:
		words = append(words, node.Label(source)...)
	case *math:
		words = append(words, node.tex...)
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		words = append(words, wordsOf(child, source)...)
	}
	return words
}
