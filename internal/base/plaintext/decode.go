// Package plaintext turns bytes into text, and shortens text.
package plaintext

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Error says where and why a file is not text.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d %s", e.Line, e.Cause) }

// Decode returns a file as UTF-8 with plain line feeds. A byte-order mark says
// how the file is encoded, and without one it is UTF-8. Lines and columns stay
// as an editor shows them. With an error, which is an *Error, the text is still
// returned, so that a caller need lose nothing.
func Decode(data []byte) (string, error) {
	// Neither decoder fails: they pass on or replace what they cannot read.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text := Tidy(string(decoded))
	number := 0
	for line := range strings.Lines(text) {
		switch number++; {
		case strings.Contains(line, "\x00"):
			return text, &Error{number, "holds a zero byte, so the file is binary, UTF-32, or UTF-16 without a byte-order mark; save it as UTF-8 text"}
		case !utf8.ValidString(line):
			return text, &Error{number, "is in an encoding other than UTF-8, perhaps Windows-1252; save the file as UTF-8 text"}
		}
	}
	return text, nil
}

// Tidy gives text plain line feeds, and drops the marks that editors put at
// its ends. A lone carriage return ends a line only in text with no line feed,
// since Go allows one inside a string.
func Tidy(text string) string {
	text = strings.TrimSuffix(strings.TrimLeft(text, "\uFEFF"), "\x1a")
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n")
}
