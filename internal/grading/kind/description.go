package kind

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
)

// Description is what a solver starts from. It is shared, so treat it as read-only.
type Description struct {
	Starter string
	// Checker is Go that declares func Check, if that decides any example.
	Checker string
	// Streams is set if an example's one argument is standard input, and its one
	// result standard output, compared by these rules. The Checker may then take
	// the wanted output too.
	Streams          *compare.TextRules
	CheckerTakesWant bool
	// Examples are the visible tests, in the order of Result.Tests.
	Examples []Example
	// Callable reads typed arguments, and Answers says that the problem can tell what it wants for them.
	Callable Callable
	Answers  bool
	// Unchallengeable says why a problem with a Callable takes no challenges, if it takes none.
	Unchallengeable string
	// Rules are the conditions on inputs in Go, each under a comment if it can be put in words.
	Rules []string
}

// TakesNoInput is why most kinds of problem cannot be challenged.
const TakesNoInput = "Its tests do not put plain values to the code, so there is no input to give."

// WhyUnchallengeable is a sentence about the problem, or nothing if its solutions can be challenged.
func (d Description) WhyUnchallengeable() string {
	if d.Callable.Name == "" {
		return TakesNoInput
	}
	return d.Unchallengeable
}

// Example is one visible test.
type Example struct {
	Name string
	// Call and Want are as in a Test, and may be cut short.
	Call, Want string
	Blocks     model.Blocks
	// Expr is the test's expression, or empty if it calls the problem's Target with Args.
	Expr      string
	Signature value.Signature
	Args      []value.Value
	// Wants is nil if there is no one answer to show, as for a random function.
	Wants []value.Value
	// Exact is false if the Checker decides, so that Wants is at most an example.
	Exact bool
	// Repeat is how often a solver's own go test should make the call.
	Repeat int
}

// The visible tests share these bytes for each field, so that a Result stays small.
const (
	textBudget   = 24 << 10
	outputBudget = 32 << 10
	maxOutput    = 8 << 10
)

// Share cuts the text of one among several visible tests.
func Share(text string, tests int) string {
	return plaintext.Shorten(text, min(textBudget/tests, 2*value.MaxFormatted))
}

// FitTests cuts the texts of the visible tests, so that each has an equal share of a Result.
func FitTests(tests []model.Test) {
	for i := range tests {
		t := &tests[i]
		for _, text := range []*string{&t.Name, &t.Call, &t.Got, &t.Want, &t.Message} {
			*text = Share(*text, len(tests))
		}
		t.GotMarks, t.WantMarks = within(t.GotMarks, t.Got), within(t.WantMarks, t.Want)
		t.Output = plaintext.Shorten(t.Output, min(maxOutput, outputBudget/len(tests)))
	}
}

// within drops the marks that reach beyond what is left of a text.
func within(marks []model.Span, text string) []model.Span {
	return slices.DeleteFunc(marks, func(mark model.Span) bool { return mark.End > len(strings.TrimSuffix(text, "…")) })
}
