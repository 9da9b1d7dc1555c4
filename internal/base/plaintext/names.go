package plaintext

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// WithoutAccents takes the marks off letters.
func WithoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}

// Hyphenate makes a name of at most limit bytes that is safe in an address and on any file system:
// the text's ASCII letters and digits in lower case, with hyphens between words. It may be empty.
func Hyphenate(text string, limit int) string {
	name := strings.Join(strings.FieldsFunc(WithoutAccents(strings.ToLower(text)), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "-")
	return strings.TrimSuffix(name[:min(len(name), limit)], "-")
}
