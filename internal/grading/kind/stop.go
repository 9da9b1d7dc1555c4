package kind

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// VerdictOf returns the verdict on code that stopped short.
func VerdictOf(stop *sandbox.Stop) model.Verdict {
	switch stop.Reason {
	case sandbox.Crashed, sandbox.Raced, sandbox.Leaked:
		return model.RuntimeError
	case sandbox.TimeLimit:
		return model.TimeLimit
	case sandbox.MemoryLimit:
		return model.MemoryLimit
	case sandbox.OutputLimit:
		return model.OutputLimit
	case sandbox.Declined:
		return model.Unsupported
	case sandbox.CompileFailed:
		return model.CompileError
	}
	return model.JudgeError
}

// Ran reports whether a stop came of running the code, and so belongs to a case.
func Ran(stop *sandbox.Stop) bool {
	return stop != nil && stop.Reason != sandbox.Declined && stop.Reason != sandbox.CompileFailed
}

// ExplainStop leaves the runtime's own words as a Go programmer knows them.
func ExplainStop(stop *sandbox.Stop) (message string, diagnostics []model.Diagnostic) {
	message = stop.Message
	switch {
	case stop.Race != nil:
		for _, note := range stop.Race.Notes {
			if note.Line > 0 {
				diagnostics = append(diagnostics, model.Diagnostic{Line: note.Line, Message: note.Message})
			}
		}
		slices.SortStableFunc(diagnostics, func(a, b model.Diagnostic) int { return a.Line - b.Line })
	case stop.Reason == sandbox.Leaked && stop.Line > 0:
		diagnostics = []model.Diagnostic{{Line: stop.Line, Message: message}}
	case stop.Line > 0 || stop.Reason == sandbox.CompileFailed:
		diagnostics = []model.Diagnostic{{Line: stop.Line, Column: min(stop.Line, 1), Message: message}}
	}
	message = atLine(stop.Line, message)
	if stop.Reason != sandbox.Crashed && message != "" {
		message = strings.ToUpper(message[:1]) + message[1:] + "."
	}
	return message, diagnostics
}
