package kind

import (
	"fmt"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/model"
)

const (
	maxDiagnostics = 20
	maxMessage     = 1000
)

// Refusal is the verdict on code that is not run at all, on either engine.
type Refusal struct{ Result model.Result }

func (r *Refusal) Error() string { return r.Result.Message }

// Refuse gives the analysis's findings as a verdict. One that lies in the
// author's text is still the solver's doing, as that text compiles with the
// author's solution; place words where it lies.
func Refuse(prepared analysis.Prepared, place func(origin string) string) *Refusal {
	result := model.Result{Verdict: model.CompileError}
	if prepared.Forbidden {
		result.Verdict = model.Forbidden
	}
	for _, d := range prepared.Diagnostics[:min(len(prepared.Diagnostics), maxDiagnostics)] {
		if d.Origin != "" {
			d.Line, d.Column, d.Message = 0, 0, "in "+place(d.Origin)+": "+d.Message
		}
		result.Diagnostics = append(result.Diagnostics, model.Diagnostic{Line: d.Line, Column: d.Column, Message: plaintext.Shorten(d.Message, maxMessage)})
	}
	first := result.Diagnostics[0]
	result.Message = atLine(first.Line, first.Message)
	return &Refusal{result}
}

func atLine(line int, message string) string {
	if line <= 0 {
		return message
	}
	return fmt.Sprintf("Line %d: %s", line, message)
}
