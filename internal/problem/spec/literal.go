package spec

import (
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// LiteralKind is the kind of YAML value that a Literal is.
type LiteralKind uint8

// The kinds of YAML value.
const (
	NullLiteral LiteralKind = iota
	BoolLiteral
	NumberLiteral
	StringLiteral
	ListLiteral
	MapLiteral
)

// Literal is a YAML value that has no Go type yet. Fit gives it one.
type Literal struct {
	Position
	Kind LiteralKind
	// Text is a scalar as written, so a number keeps all its digits.
	Text string
	// Items are a list's elements, or a mapping's alternating keys and values.
	Items []Literal

	// plain says that a scalar had no quotes.
	plain bool
	// block says that a scalar was written with |, behind indent columns.
	block  bool
	indent int
	// digest stands for the Text of a file, where that is written out.
	digest string
	// written is nil for a scalar that stands in the file as its Text.
	written *written
}

// Get returns the value of a mapping's key, in any letter case, or else null.
func (l Literal) Get(key string) Literal {
	for i := 0; l.Kind == MapLiteral && i < len(l.Items); i += 2 {
		if canonical(l.Items[i].Text) == key {
			return l.Items[i+1]
		}
	}
	return Literal{}
}

// String returns the literal as one line of YAML, whatever its layout in the file.
func (l Literal) String() string {
	switch l.Kind {
	case NullLiteral:
		return "null"
	case BoolLiteral:
		return strings.ToLower(l.Text)
	case NumberLiteral:
		return l.Text
	case StringLiteral:
		if l.digest != "" {
			return "!file " + l.digest
		}
		return strconv.Quote(l.Text)
	case ListLiteral:
		parts := make([]string, len(l.Items))
		for i, item := range l.Items {
			parts[i] = item.String()
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	var pairs []string
	for i := 0; i < len(l.Items); i += 2 {
		pairs = append(pairs, l.Items[i].String()+": "+l.Items[i+1].String())
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

// describe names the literal in a message, briefly.
func (l Literal) describe() string {
	switch l.Kind {
	case ListLiteral:
		return "a list"
	case MapLiteral:
		return "a mapping"
	case StringLiteral:
		return "the string " + strconv.Quote(abbreviate(l.Text))
	case NumberLiteral:
		return "the number " + abbreviate(l.Text)
	}
	return l.String()
}

// abbreviate cuts an author's text down to what a message can quote.
func abbreviate(text string) string { return plaintext.Shorten(text, 40) }
