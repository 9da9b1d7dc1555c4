package grade

import (
	"errors"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

const (
	awayMessage      = "The Go compiler is away for the moment, and this cannot be run without it. That is not a verdict on your code."
	hostLimitMessage = "The judge's machine is short of memory or processes. That is not a verdict on your code."
)

// despiteLoss calls f, and once more if the compiler goes away under it. f then finds none, and interprets.
func (g *Grader) despiteLoss(f func() error) error {
	hadCompiler := !g.box.NativeAbsent()
	err := f()
	if hadCompiler && errors.Is(err, sandbox.ErrNativeAway) {
		return f()
	}
	return err
}

// noteAbsence marks a report that the compiler would have given or checked, had it not been away.
func (g *Grader) noteAbsence(request Request, report *model.Report) {
	result := &report.Result
	if request.Engine != model.Auto || request.Mode == Live || request.Trace != nil || !result.Interpreted() || !g.box.NativeAway() {
		return
	}
	report.CompilerAway = true
	switch {
	case result.Verdict == model.Accepted:
	case request.Mode == Submit:
		result.Message += " The Go compiler is away for the moment, and will judge this again when it is back."
	case request.Mode == Run:
		result.Message += " The Go compiler is away for the moment, so this is only the interpreter's word."
	}
}
