// Package assist answers an editor's questions about a place in half-written Go:
// what may be typed there, what the name there is, and which call it is in.
//
// It parses and type-checks, which cannot be cancelled, so untrusted text goes
// through package analysis.
package assist

import (
	"github.com/fore-judge/fore/internal/lang/snippet"
)

// Setting is what a problem puts around the code. It holds only what the problem's
// page shows, so no answer can give anything away. The zero Setting is a whole program's.
type Setting struct {
	Provided string
	Forbid   []string
	// WritesTests says that the code is tests of what Subject declares.
	WritesTests bool
	Subject     string
	// Blank says that the code is one expression. It stands for each __ in
	// Provided, the Driver and the expressions of the Tests.
	Blank  bool
	Driver string
	Tests  []string
}

// Topic is what a Question is about.
type Topic uint8

// The topics, each of which fills one field of an Answer.
const (
	Completing Topic = iota
	Hovering
	Calling
)

// Question is about a place in some code.
type Question struct {
	Topic Topic
	Code  string
	// Offset counts bytes. It must lie within the code or at its end, and between two characters.
	Offset  int
	Setting Setting
}

// Answer is empty where there is nothing to say.
type Answer struct {
	Completions Completions
	Hover       *Hover
	Signature   *Signature
	// Refusal says which limit the code is beyond.
	Refusal string
}

// Completions are what may replace the code between From and the offset, best first.
type Completions struct {
	From  int          `json:"from"`
	Items []Completion `json:"completions"`
	// More says that some were left out.
	More bool `json:"more"`
}

// Completion is one thing that may be typed.
type Completion struct {
	Label string `json:"label"`
	Kind  Kind   `json:"kind"`
	// Detail is its type, or a package's path where that is not its name.
	Detail string `json:"detail"`
	// Doc is the first sentence of its documentation.
	Doc string `json:"doc"`
	// Fits says that it has, or returns, the type that the place needs.
	Fits bool `json:"fits"`
}

// Kind is what sort of thing a Completion is.
type Kind string

// The kinds. A Literal is a function literal with an empty body.
const (
	Variable Kind = "variable"
	Constant Kind = "constant"
	Field    Kind = "field"
	Function Kind = "function"
	Method   Kind = "method"
	Type     Kind = "type"
	Package  Kind = "package"
	Keyword  Kind = "keyword"
	Label    Kind = "label"
	Literal  Kind = "literal"
)

// Span is the bytes of a text from From up to To.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Hover describes the name in a Span of the code.
type Hover struct {
	Span
	Declaration string `json:"declaration"`
	Doc         string `json:"doc"`
	// URL is where the library's documentation is published.
	URL string `json:"url,omitempty"`
}

// Signature describes the function that is being called.
type Signature struct {
	Label string `json:"label"`
	// Parameters are spans of the Label.
	Parameters []Span `json:"parameters"`
	// Active is the parameter that the offset is at, or -1 past the last.
	Active int `json:"active"`
	// Doc is the first sentence of its documentation.
	Doc string `json:"doc"`
}

// Ask answers a question.
func Ask(q Question) (answer Answer) {
	if rejection := snippet.Screen(q.Code); rejection != nil {
		return Answer{Refusal: rejection.Diagnostics[0].Message}
	}
	c := cursorAt(q.Code, q.Offset)
	allowance := snippet.Allow(q.Setting.Forbid, q.Setting.WritesTests)
	switch q.Topic {
	case Completing:
		answer.Completions = complete(c, q.Setting, allowance)
	case Hovering:
		answer.Hover = hover(c, q.Setting, allowance)
	case Calling:
		answer.Signature = signature(c, q.Setting, allowance)
	}
	return answer
}
