package classroom

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/fault"
)

// A Text is a kind of thing that people type, with its rules.
type Text struct {
	noun string
	// Max is the greatest length in characters.
	Max               int
	oneLine, optional bool
}

// The kinds of text.
var (
	ClassName    = Text{noun: "class's name", Max: 80, oneLine: true}
	Title        = Text{noun: "title", Max: 120, oneLine: true}
	Instructions = Text{noun: "instructions", Max: 10_000, optional: true}
	Question     = Text{noun: "question", Max: 4_000}
	Answer       = Text{noun: "answer", Max: 10_000}
	Feedback     = Text{noun: "feedback", Max: 4_000, optional: true}
	Reason       = Text{noun: "reason", Max: 1_000}
	Comment      = Text{noun: "comment", Max: 2_000}
)

// Clean returns text as it is to be stored, or says what is wrong with it.
func (t Text) Clean(text string) (string, error) {
	text = strings.TrimSpace(strings.Map(dropControl, strings.ToValidUTF8(text, "\ufffd")))
	if t.oneLine {
		text = strings.Join(strings.Fields(text), " ")
	}
	switch length := utf8.RuneCountInString(text); {
	case length == 0 && !t.optional:
		return "", fault.Newf(fault.Invalid, "The %s cannot be empty.", t.noun)
	case length > t.Max:
		return "", fault.Newf(fault.Invalid, "The %s can have at most %d characters, and this has %d.", t.noun, t.Max, length)
	}
	return text, nil
}

func dropControl(r rune) rune {
	if r == '\ufeff' || unicode.IsControl(r) && r != '\n' && r != '\t' {
		return -1
	}
	return r
}
