package calls

import (
	"go/token"
	"slices"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

// pointIntoBlank moves faults from around a blank to the solver's expression, which is all that can
// have caused them. Faults within the expression go first, and then stand alone.
func pointIntoBlank(code string, faults []snippet.Diagnostic) []snippet.Diagnostic {
	around := func(d snippet.Diagnostic) bool { return d.Origin != "" || d.Line == 0 }
	if within := slices.DeleteFunc(slices.Clone(faults), around); len(within) > 0 {
		return within
	}
	// One expression that does not fit is one mistake, however many tests it is in.
	fault := snippet.Diagnostic{Line: 1, Column: 1, Message: "this expression does not fit the blank: " + faults[0].Message}
	for t := range gosource.Tokens(gosource.Clean(plaintext.Tidy(code))) {
		if t.Kind != token.COMMENT {
			fault.Line, fault.Column = t.Line, t.Column
			break
		}
	}
	return []snippet.Diagnostic{fault}
}
