package grade

import (
	"context"
	"fmt"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/model"
)

const (
	maxDiagnostics = 20
	maxMessage     = 1000
)

// refuse reports code that is not run at all, on either engine.
func (j *job) refuse(ctx context.Context) (model.Report, error) {
	set, err := j.suite.Examples(ctx, uint64(j.seed), calls.Quick)
	if err != nil {
		return model.Report{}, err
	}
	result := model.Result{Engine: firstEngine(j.Engine), Tests: j.visibleTests(run{set: set})}
	result.Verdict, result.Diagnostics = rejection(j.prepared, j.suite.Place)
	if len(result.Diagnostics) == 0 {
		result.Diagnostics = []model.Diagnostic{{Message: j.suite.Misfit(j.prepared.Entries)}}
	}
	result.Message = summary(result.Diagnostics)
	return model.Report{Result: result}, nil
}

// rejection gives the analysis process's findings. One that lies in the author's text
// is still the solver's doing, as that text compiles with the author's solution.
func rejection(prepared analysis.Prepared, place func(origin string) string) (model.Verdict, []model.Diagnostic) {
	var diagnostics []model.Diagnostic
	for _, d := range prepared.Diagnostics[:min(len(prepared.Diagnostics), maxDiagnostics)] {
		if d.Origin != "" {
			d.Line, d.Column, d.Message = 0, 0, "in "+place(d.Origin)+": "+d.Message
		}
		diagnostics = append(diagnostics, model.Diagnostic{Line: d.Line, Column: d.Column, Message: plaintext.Shorten(d.Message, maxMessage)})
	}
	if prepared.Forbidden {
		return model.Forbidden, diagnostics
	}
	return model.CompileError, diagnostics
}

func summary(diagnostics []model.Diagnostic) string {
	first := diagnostics[0]
	if first.Line == 0 {
		return first.Message
	}
	return fmt.Sprintf("Line %d: %s", first.Line, first.Message)
}
