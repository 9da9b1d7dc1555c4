package plaintext

import (
	"strings"
	"unicode/utf8"
)

// Shorten returns valid UTF-8. Text of more than limit bytes is cut between two
// characters, and ends in an ellipsis.
func Shorten(text string, limit int) string {
	if len(text) > limit {
		for back := 1; back < utf8.UTFMax && limit > 0 && !utf8.RuneStart(text[limit]); back++ {
			limit--
		}
		text = text[:limit] + "…"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
