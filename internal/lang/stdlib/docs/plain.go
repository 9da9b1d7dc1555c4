package docs

import (
	"go/doc/comment"
	"go/token"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// maxText is about a screenful. The paragraphs beyond it are left out.
const maxText = 1200

// Plain lays a Go comment out as the Text of an Entry.
func Plain(written string) string {
	parser := comment.Parser{LookupSym: func(_, name string) bool { return token.IsExported(name) }}
	printer := comment.Printer{TextWidth: -1, TextCodePrefix: "\t"}
	var kept, heading string
	for _, block := range parser.Parse(written).Content {
		next := strings.TrimRight(string(printer.Text(&comment.Doc{Content: []comment.Block{block}})), "\n") + "\n\n"
		_, isParagraph := block.(*comment.Paragraph)
		switch _, isHeading := block.(*comment.Heading); {
		case isHeading:
			heading = strings.TrimPrefix(next, "# ")
		case kept == "" || len(kept)+len(next) <= maxText || !isParagraph && len(kept)+len(next) <= 2*maxText:
			// A list or an example belongs to the paragraph before it.
			kept, heading = kept+heading+next, ""
		default:
			return kept + "…"
		}
	}
	return plaintext.Shorten(strings.TrimRight(kept, "\n"), 2*maxText)
}

// Summary is the first sentence of the Text.
func (e Entry) Summary() string {
	first, _, _ := strings.Cut(e.Text, "\n")
	for i := 1; i+2 < len(first); i++ {
		// A capital follows the end of a sentence, and not "e.g.".
		if first[i] == '.' && first[i+1] == ' ' && token.IsExported(first[i+2:]) {
			return first[:i+1]
		}
	}
	return first
}

// Deprecated reports whether the Text advises against the name.
func (e Entry) Deprecated() bool { return strings.Contains("\n"+e.Text, "\nDeprecated: ") }
