package compare

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// TextRules say when printed text counts as the wanted text. Both are read as
// tokens, which are what lies between white space.
type TextRules struct {
	// Exact has the white space match too. A wanted text that lacks its last
	// newline matches with or without one.
	Exact   bool
	AnyCase bool
	// With a tolerance, a wanted token that is a decimal number matches any near it.
	Relative, Absolute float64
}

// TextDifference is where two texts first differ. Lines count from 1.
type TextDifference struct {
	GotLine, WantLine int
	Message           string
}

// maxQuoted bounds the part of a token that a message quotes.
const maxQuoted = 40

// Text returns the first difference of got from want, or nil if they match.
func Text(got, want string, rules TextRules) *TextDifference {
	if !strings.HasSuffix(want, "\n") && want != "" {
		got = strings.TrimSuffix(got, "\n")
	}
	if got == want {
		return nil
	}
	g, w := textScanner{rest: got, line: 1}, textScanner{rest: want, line: 1}
	for {
		line := g.line
		if gotSpace, wantSpace := g.space(), w.space(); rules.Exact && gotSpace != wantSpace && (g.rest == "") == (w.rest == "") {
			return spaceDifference(gotSpace, wantSpace, line, g.tokens)
		}
		gotToken, wantToken := g.token(), w.token()
		if gotToken == "" && wantToken == "" {
			return nil
		}
		if !rules.match(gotToken, wantToken) {
			return &TextDifference{g.line, w.line, tokenMessage(gotToken, wantToken, g, w)}
		}
	}
}

func (r TextRules) match(got, want string) bool {
	if got == want || r.AnyCase && strings.EqualFold(got, want) {
		return true
	}
	if r.Relative == 0 && r.Absolute == 0 {
		return false
	}
	g, gotNumber := decimal(got)
	w, wantNumber := decimal(want)
	return gotNumber && wantNumber && near(g, w, math.Abs(w), false, Rules{Relative: r.Relative, Absolute: r.Absolute})
}

// decimal refuses what only Go takes for a number, such as NaN or 0x1p3.
func decimal(token string) (float64, bool) {
	x, err := strconv.ParseFloat(token, 64)
	return x, err == nil && strings.Trim(token, "0123456789+-.eE") == ""
}

func tokenMessage(got, want string, g, w textScanner) string {
	switch {
	case got == "":
		return fmt.Sprintf("The output ends too soon: want %s next, on line %d.", quoteFrom(want, 0), w.line)
	case want == "":
		return fmt.Sprintf("Line %d, token %d: got %s, want the end of the output.", g.line, g.onLine, quoteFrom(got, 0))
	}
	from := max(0, sharedStart(got, want)-maxQuoted/2)
	if max(len(got), len(want)) <= maxQuoted {
		from = 0
	}
	return fmt.Sprintf("Line %d, token %d: got %s, want %s.", g.line, g.onLine, quoteFrom(got, from), quoteFrom(want, from))
}

func spaceDifference(got, want string, line, tokensBefore int) *TextDifference {
	same := sharedStart(got, want)
	line += strings.Count(got[:same], "\n")
	where := "after a token"
	if tokensBefore == 0 || strings.Contains(got[:same], "\n") {
		where = "at its start"
	}
	from := max(strings.LastIndexByte(got[:same], '\n')+1, same-maxQuoted/2)
	return &TextDifference{line, line, fmt.Sprintf("Line %d differs in the white space %s: got %s, want %s.",
		line, where, quoteFrom(got, from), quoteFrom(want, from))}
}

func sharedStart(a, b string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func quoteFrom(text string, from int) string {
	if from > 0 && text[from-1] != '\n' {
		return strconv.Quote("…" + plaintext.Shorten(text[from:], maxQuoted))
	}
	return strconv.Quote(plaintext.Shorten(text[from:], maxQuoted))
}
