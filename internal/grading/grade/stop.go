package grade

import (
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

func verdictOf(stop *sandbox.Stop) model.Verdict {
	switch stop.Reason {
	case sandbox.Crashed:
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

// ran reports whether a stop came of running the code, and so belongs to a case.
func ran(stop *sandbox.Stop) bool {
	return stop != nil && stop.Reason != sandbox.Declined && stop.Reason != sandbox.CompileFailed
}

// explainStop leaves the runtime's own words as a Go programmer knows them.
func explainStop(stop *sandbox.Stop) (message string, diagnostics []model.Diagnostic) {
	message = stop.Message
	if stop.Line > 0 || stop.Reason == sandbox.CompileFailed {
		diagnostics = []model.Diagnostic{{Line: stop.Line, Column: min(stop.Line, 1), Message: message}}
	}
	if stop.Line > 0 {
		message = fmt.Sprintf("Line %d: %s", stop.Line, message)
	}
	if stop.Reason != sandbox.Crashed && message != "" {
		message = strings.ToUpper(message[:1]) + message[1:] + "."
	}
	return message, diagnostics
}

// advice is a sentence, or nothing, to follow a verdict that the compiler might not give.
func (j *job) advice(a attempt, verdict model.Verdict) string {
	if j.Mode == Live && (verdict == model.TimeLimit || verdict == model.Unsupported) {
		return " Tests that run as you type are interpreted, and cut short; Run gives the real verdict."
	}
	return interpretedAdvice(a.engine, verdict)
}

func interpretedAdvice(engine model.Engine, verdict model.Verdict) string {
	if engine == model.Interp && verdict == model.TimeLimit {
		return " It was interpreted, which can be hundreds of times slower than compiled code."
	}
	return ""
}
