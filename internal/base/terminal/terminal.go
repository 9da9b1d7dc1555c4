// Package terminal makes text from elsewhere safe to print. Control characters
// could otherwise move the cursor, retitle the window or write to the clipboard.
package terminal

import (
	"strconv"
	"strings"
	"unicode"
)

// Text writes control characters other than newlines and tabs as Go escapes.
func Text(text string) string {
	var b strings.Builder
	for _, r := range text {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Line is Text for what must keep to one line or one column.
func Line(text string) string { return Text(strings.Join(strings.Fields(text), " ")) }
