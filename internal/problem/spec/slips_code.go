package spec

import (
	"go/token"
	"slices"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// maxUnfoldedBytes bounds the Go that is parsed to choose between two readings of it.
const maxUnfoldedBytes = 16 << 10

// Code is Text that holds Go. It may be pasted from a page, or written where YAML joins lines.
func (d *Decoder) Code(into *string) Shape {
	text := d.Text(into)
	return Shape{func(l Literal) { text.read(d.codeMeant(l)) }, text.schema}
}

func (d *Decoder) codeMeant(l Literal) Literal {
	w := l.asTyped()
	if w.spaced != "" && l.block && !sameTokens(l.Text, w.spaced) {
		d.warnOfSpaces(l)
	}
	if l.plain && w.comment != "" && hasOpenLiteral(l.Text) {
		d.warnComment(l)
	}
	if w.quote == '"' && w.source != l.Text {
		d.doubtEscapes(l, w.source)
		if hasOpenLiteral(l.Text) {
			d.warnAt(l.Position, `between double quotes, YAML turns escapes such as \n into characters before Go sees them; use single quotes or a | block`)
		}
	}
	l.Text = gosource.Clean(l.Text)
	if w.unfolded != "" {
		l.Text = d.foldedOrNot(l, gosource.Clean(w.unfolded))
	}
	return l
}

// foldedOrNot keeps YAML's reading of Go whose lines it has joined, unless that broke the code.
func (d *Decoder) foldedOrNot(l Literal, unfolded string) string {
	intact := sameTokens(l.Text, unfolded)
	if len(unfolded) <= maxUnfoldedBytes {
		_, foldedParses := gosource.Parse(l.Text)
		if _, parses := gosource.Parse(unfolded); parses && (!foldedParses || !intact && !hasRawString(unfolded)) {
			if l.indent > 0 {
				d.places[l.Key] = place{line: l.Line, column: l.Column, block: true, indent: l.indent}
			}
			return unfolded
		} else if foldedParses && (intact || !parses) {
			return l.Text
		}
	}
	d.warnAt(l.Position, "YAML joins these lines of Go into one; write them as a | block")
	return l.Text
}

// sameTokens ignores comments and semicolons.
func sameTokens(a, b string) bool {
	tokens := func(text string) (all []string) {
		for tok, literal := range goTokens(text) {
			if tok != token.SEMICOLON {
				all = append(all, tok.String()+literal)
			}
		}
		return all
	}
	return slices.Equal(tokens(a), tokens(b))
}

// hasRawString looks for one of several lines, which its author may have wanted joined.
func hasRawString(text string) bool {
	for tok, literal := range goTokens(text) {
		if tok == token.STRING && slices.Contains([]byte(literal), '\n') {
			return true
		}
	}
	return false
}

func hasOpenLiteral(text string) bool {
	for tok, literal := range goTokens(text) {
		if (tok == token.STRING || tok == token.CHAR) && (len(literal) < 2 || literal[len(literal)-1] != literal[0]) {
			return true
		}
	}
	return false
}

func (d *Decoder) warnOfSpaces(l Literal) {
	d.warnAt(l.lineOfChange(l.asTyped().spaced), `this line holds only spaces, and is read as empty; remove them or, to keep them, write the value in double quotes with \n`)
}
