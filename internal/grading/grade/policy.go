package grade

import (
	"context"
	"fmt"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/model"
)

// job is one Request on its way to a Report.
type job struct {
	*Grader
	Request
	suite    *calls.Suite
	prepared analysis.Prepared
	// Every attempt meets this seed and its cases.
	seed model.Seed
	set  *calls.CaseSet
}

func (j *job) submitting() bool { return j.Mode == Submit || j.Mode == Confirm }

func (j *job) grade(ctx context.Context) (report model.Report, err error) {
	j.prepared, err = j.analyzer.Prepare(ctx, analysis.Request{
		Code: j.Code, Contract: &j.suite.Contract, CountSteps: j.submitting(), Interpret: j.Engine != model.Native,
	})
	if err != nil {
		return model.Report{}, err
	}
	if len(j.prepared.Diagnostics) > 0 || j.suite.Misfit(j.prepared.Entries) != "" {
		return j.refuse(ctx)
	}
	switch j.Engine {
	case model.Interp:
		report, err = j.attempt(ctx, attempt{engine: model.Interp, brief: j.Mode == Live})
	case model.Native:
		if err = j.box.WaitNative(ctx); err == nil {
			report, err = j.attempt(ctx, attempt{engine: model.Native})
		}
	default:
		report, err = j.auto(ctx)
	}
	report.Fingerprint = j.prepared.Fingerprint
	if j.Mode == Confirm && report.Result.Engine == model.Native {
		report.Disagreement = disagreement(model.Result{Verdict: j.Prior}, report.Result)
	}
	return report, err
}

// auto lets the interpreter answer first, and gives the compiler the last word.
func (j *job) auto(ctx context.Context) (model.Report, error) {
	var first model.Report
	if j.Mode != Confirm && !j.box.NativeAbsent() {
		// If the interpreter breaks down, the next attempt decides, or meets the same fault.
		first, _ = j.attempt(ctx, attempt{engine: model.Interp, brief: true})
		if first.Result.Verdict == model.Accepted {
			first.ConfirmationOwed = j.submitting()
			return first, nil
		}
	}
	compiler, err := j.awaitCompiler(ctx)
	switch {
	case err != nil:
		return model.Report{}, err
	case compiler:
		last, err := j.attempt(ctx, attempt{engine: model.Native})
		last.Disagreement = disagreement(first.Result, last.Result)
		return last, err
	case first.Result.Verdict.Valid() && first.Result.Verdict != model.TimeLimit:
		return first, nil
	}
	return j.attempt(ctx, attempt{engine: model.Interp})
}

// disagreement is nil if the engines agree, or if the interpreter only declined
// or ran short of time or memory, as it is expected to.
func disagreement(interp, native model.Result) *model.Disagreement {
	claimed := interp.Verdict == model.Accepted || interp.Verdict == model.WrongAnswer || interp.Verdict == model.RuntimeError || interp.Verdict == model.OutputLimit
	if !claimed || interp.Verdict == native.Verdict || !native.Verdict.Valid() {
		return nil
	}
	return &model.Disagreement{
		Interp: interp.Verdict, Native: native.Verdict,
		Detail: fmt.Sprintf("interp: %s\nnative: %s", evidence(interp), evidence(native)),
	}
}

func evidence(r model.Result) string {
	text := r.Verdict.Title() + ". " + r.Message
	for _, test := range r.Tests {
		if !test.Passed && !test.NotRun && test.Got != "" {
			return fmt.Sprintf("%s %s gave %s, want %s.", text, test.Call, test.Got, test.Want)
		}
	}
	return text
}

// firstEngine is the engine that a result names when no code was run.
func firstEngine(requested model.Engine) model.Engine {
	if requested == model.Native {
		return model.Native
	}
	return model.Interp
}
