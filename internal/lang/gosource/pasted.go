package gosource

import (
	"go/token"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Clean removes what a web page or a chat adds to Go that is copied from it: a
// Markdown fence round it, and unusual spaces outside its literals. Every line
// keeps its number, and valid Go keeps its tokens.
func Clean(text string) string {
	text = withoutFence(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return plainSpace(r) != r }) {
		return text
	}
	var clean strings.Builder
	done := 0
	for t := range Tokens(text) {
		if t.Kind != token.STRING && t.Kind != token.CHAR {
			continue
		}
		end := t.Offset + len(t.Text)
		if t.Text[0] == '`' { // Its Text lacks any carriage returns.
			inside, _, _ := strings.Cut(text[t.Offset+1:], "`")
			end = min(t.Offset+len(inside)+2, len(text))
		}
		clean.WriteString(plainSpaces(text[done:t.Offset]) + text[t.Offset:end])
		done = end
	}
	return clean.String() + plainSpaces(text[done:])
}

// plainSpaces leaves text that is not UTF-8 as it is, to be refused as such.
func plainSpaces(text string) string {
	if !utf8.ValidString(text) {
		return text
	}
	return strings.Map(plainSpace, text)
}

// plainSpace gives a space for one of any width, and -1 for a character that has none.
func plainSpace(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

var fences = sync.OnceValues(func() (opening, closing *regexp.Regexp) {
	const fence, space = "(?:`{3,}|~{3,})", `[ \t\p{Zs}\p{Cf}]`
	return regexp.MustCompile(`^((?:` + space + `*(?://.*)?\n)*)` + space + `*` + fence + `(?:[^\n` + "`" + `~]*(\n)|(?i:go(?:lang)? )?)`),
		regexp.MustCompile(space + `*` + fence + `(?:\n|` + space + `)*$`)
})

// withoutFence takes either half alone too, as a selection may miss the other. No Go begins or ends like that.
func withoutFence(text string) string {
	if !strings.Contains(text, "```") && !strings.Contains(text, "~~~") {
		return text
	}
	opening, closing := fences()
	return closing.ReplaceAllString(opening.ReplaceAllString(text, "$1$2"), "")
}
