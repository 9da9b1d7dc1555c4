package templates

import (
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/model"
)

// repeatedBy returns the diagnostic that says just what a message does, as that of a panic would.
func repeatedBy(message string, diagnostics []model.Diagnostic) (model.Diagnostic, bool) {
	for _, d := range diagnostics {
		if text := fmt.Sprintf("Line %d: %s", d.Line, d.Message); message == text || message == text+"." {
			return d, true
		}
	}
	return model.Diagnostic{}, false
}

func repeats(message string, diagnostics []model.Diagnostic) bool {
	_, found := repeatedBy(message, diagnostics)
	return found
}

// diagnosticsBeyondTests leaves out those that are shown with a test.
func diagnosticsBeyondTests(r model.Result) []model.Diagnostic {
	return slices.DeleteFunc(slices.Clone(r.Diagnostics), func(d model.Diagnostic) bool {
		return slices.ContainsFunc(r.Tests, func(test model.Test) bool { return repeats(test.Message, []model.Diagnostic{d}) })
	})
}
