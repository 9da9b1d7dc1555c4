package grade

import (
	"context"
	"fmt"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/suite"
)

// job is one Request on its way to a Report.
type job struct {
	*Grader
	Request
	exam     *suite.Exam
	prepared analysis.Prepared
	// Every attempt meets this seed and its cases.
	paperSeed Seed
	paper     *suite.Paper
}

func (j *job) submitting() bool { return j.Mode == Submit || j.Mode == Confirm }

func (j *job) grade(ctx context.Context) (report Report, err error) {
	j.prepared, err = j.analyzer.Prepare(ctx, analysis.Request{
		Code: j.Code, Contract: &j.exam.Contract, CountSteps: j.submitting(), Interpret: j.Engine != Native,
	})
	if err != nil {
		return Report{}, err
	}
	if len(j.prepared.Diagnostics) > 0 || j.exam.Misfit(j.prepared.Entries) != "" {
		return j.refuse(ctx)
	}
	switch j.Engine {
	case Interp:
		report, err = j.attempt(ctx, attempt{engine: Interp, brief: j.Mode == Live})
	case Native:
		if err = j.box.WaitNative(ctx); err == nil {
			report, err = j.attempt(ctx, attempt{engine: Native})
		}
	default:
		report, err = j.auto(ctx)
	}
	report.Fingerprint = j.prepared.Fingerprint
	if j.Mode == Confirm && report.Result.Engine == Native {
		report.Disagreement = disagreement(Result{Verdict: j.Prior}, report.Result)
	}
	return report, err
}

// auto lets the interpreter answer first, and gives the compiler the last word.
func (j *job) auto(ctx context.Context) (Report, error) {
	var first Report
	if j.Mode != Confirm && !j.box.NativeAbsent() {
		// If the interpreter breaks down, the next attempt decides, or meets the same fault.
		first, _ = j.attempt(ctx, attempt{engine: Interp, brief: true})
		if first.Result.Verdict == Accepted {
			first.ConfirmationOwed = j.submitting()
			return first, nil
		}
	}
	compiler, err := j.awaitCompiler(ctx)
	switch {
	case err != nil:
		return Report{}, err
	case compiler:
		last, err := j.attempt(ctx, attempt{engine: Native})
		last.Disagreement = disagreement(first.Result, last.Result)
		return last, err
	case first.Result.Verdict.Valid() && first.Result.Verdict != TimeLimit:
		return first, nil
	}
	return j.attempt(ctx, attempt{engine: Interp})
}

// disagreement is nil if the engines agree, or if the interpreter only declined
// or ran short of time or memory, as it is expected to.
func disagreement(interp, native Result) *Disagreement {
	claimed := interp.Verdict == Accepted || interp.Verdict == WrongAnswer || interp.Verdict == RuntimeError || interp.Verdict == OutputLimit
	if !claimed || interp.Verdict == native.Verdict || !native.Verdict.Valid() {
		return nil
	}
	return &Disagreement{interp.Verdict, native.Verdict, fmt.Sprintf("interp: %s\nnative: %s", evidence(interp), evidence(native))}
}

func evidence(r Result) string {
	text := r.Verdict.Title() + ". " + r.Message
	for _, test := range r.Tests {
		if !test.Passed && !test.NotRun && test.Got != "" {
			return fmt.Sprintf("%s %s gave %s, want %s.", text, test.Call, test.Got, test.Want)
		}
	}
	return text
}
