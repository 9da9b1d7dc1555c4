package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model"
)

const (
	// markedWidth is the most of a value that fits on a line, and markedLead how much comes before a mark that lies beyond.
	markedWidth = 66
	markedLead  = 20
)

// describeValue prints a value with carets under its marks. One that would wrap is followed by an excerpt, which has them.
func describeValue(out io.Writer, label, text string, marks []model.Span) {
	fmt.Fprintf(out, "      %-4s  %s\n", label, text)
	var carets []rune
	for _, piece := range model.Pieces(text, marks) {
		fill := ' '
		if piece.Marked {
			fill = '^'
		}
		carets = append(carets, slices.Repeat([]rune{fill}, len([]rune(piece.Text)))...)
	}
	first := slices.Index(carets, '^')
	if first < 0 {
		return
	}
	if characters := []rune(text); len(characters) > markedWidth {
		start := max(0, first-markedLead)
		end := min(len(characters), start+markedWidth)
		if start > 0 {
			characters[start] = '…'
		}
		if end < len(characters) {
			characters[end-1] = '…'
		}
		fmt.Fprintf(out, "            %s\n", string(characters[start:end]))
		carets = carets[start:end]
	}
	fmt.Fprintf(out, "            %s\n", strings.TrimRight(string(carets), " "))
}
