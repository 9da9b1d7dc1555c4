package grade

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
)

// job is one Request on its way to a Report.
type job struct {
	*Grader
	Request
	submission *kind.Submission
	solution   kind.Solution
	findings   kind.Findings
}

func (j *job) grade(ctx context.Context, suite kind.Suite) (report model.Report, err error) {
	j.solution, err = suite.Assemble(ctx, j.submission)
	if refusal, refused := errors.AsType[*kind.Refusal](err); refused {
		refusal.Result.Engine = firstEngine(j.Engine)
		return model.Report{Result: refusal.Result}, nil
	}
	if err != nil {
		return model.Report{}, err
	}
	defer j.solution.Close()
	if j.Mode == Shrink {
		return j.shrink(ctx)
	}
	if j.Mode == Challenge || j.Mode == Meet {
		return j.onlyAdded(ctx)
	}
	if j.Trace != nil {
		return j.trace(ctx)
	}
	if report, err = j.judge(ctx); err == nil {
		err = j.meetAdded(ctx, &report)
	}
	if err == nil {
		j.locateVerdict(ctx, &report.Result)
		err = j.addOwnTests(ctx, &report.Result)
		j.locate(ctx, report.Result.OwnTests)
	}
	return report, err
}

// judge reaches the verdict on code that has been assembled.
func (j *job) judge(ctx context.Context) (report model.Report, err error) {
	switch j.Engine {
	case model.Interp:
		report, err = j.try(ctx, kind.Attempt{Engine: model.Interp, Brief: j.Mode == Live})
	case model.Native:
		if err = j.box.WaitNative(ctx); err == nil {
			report, err = j.try(ctx, kind.Attempt{Engine: model.Native})
		}
	default:
		report, err = j.auto(ctx)
	}
	if j.Prior != "" && report.Result.Engine == model.Native && (!j.PriorUncounted || !j.findings.Counted()) {
		report.Disagreement = disagreement(model.Result{Verdict: j.Prior, Message: j.PriorEvidence}, report.Result)
	}
	if err != nil || !j.submission.Hidden || report.Result.Verdict != model.Accepted {
		return report, err
	}
	if j.submission.Preliminary {
		report.ConfirmationOwed, report.Result.Confirmed, report.Result.Score.StepsPending = true, false, true
	}
	if report.ConfirmationOwed {
		if j.findings.Concurrent() {
			j.box.PrepareRaceDetector()
		}
		report.Result.Pending = j.pending(report.Result)
		return report, nil
	}
	// The interpreter looks for neither races nor leaks, so finding one is no disagreement.
	inspected, err := j.inspect(ctx, report)
	inspected.Disagreement = report.Disagreement
	return inspected, err
}

func (j *job) try(ctx context.Context, attempt kind.Attempt) (model.Report, error) {
	attempt.Live, attempt.CPU, attempt.Findings = j.Mode == Live, j.CPU, &j.findings
	attempt.Blame(nil)
	report, err := j.solution.Try(ctx, attempt)
	if unused := j.findings.TakeUnused(); attempt.Inspection == 0 {
		j.holdToRequired(&report.Result, unused)
	}
	return report, err
}

// auto lets the interpreter answer first, and gives the compiler the last word.
func (j *job) auto(ctx context.Context) (model.Report, error) {
	var first model.Report
	if j.Mode != Confirm && j.Prior == "" && !j.box.NativeAbsent() {
		var answers bool
		if first, answers = j.interpretFirst(ctx); answers {
			accepted := first.Result.Verdict == model.Accepted
			first.ConfirmationOwed, first.Result.Checking = accepted && j.submission.Hidden, !accepted
			return first, nil
		}
	}
	compiler, err := j.awaitCompiler(ctx)
	switch {
	case err != nil:
		return model.Report{}, err
	case compiler:
		last, err := j.try(ctx, kind.Attempt{Engine: model.Native})
		last.Disagreement = disagreement(first.Result, last.Result)
		return last, err
	case first.Result.Verdict.Valid() && first.Result.Verdict != model.TimeLimit && first.Result.Verdict != model.OutputLimit:
		return first, nil
	}
	return j.try(ctx, kind.Attempt{Engine: model.Interp})
}

// disagreement is nil if the engines agree, or if the interpreter only declined
// or ran short of time or memory, which is an OutputLimit in code that prints much, as it is expected to.
func disagreement(interp, native model.Result) *model.Disagreement {
	claimed := interp.Verdict == model.Accepted || interp.Verdict == model.WrongAnswer || interp.Verdict == model.RuntimeError
	// The interpreter never meets a large case.
	onLarge := interp.Verdict == model.Accepted && slices.ContainsFunc(native.Tests, func(t model.Test) bool { return t.Large })
	if !claimed || onLarge || interp.Verdict == native.Verdict || !native.Verdict.Valid() {
		return nil
	}
	return &model.Disagreement{
		Interp: interp.Verdict, Native: native.Verdict,
		Detail: fmt.Sprintf("interp: %s. %s\nnative: %s. %s", interp.Verdict.Title(), evidence(interp), native.Verdict.Title(), evidence(native)),
	}
}

func evidence(r model.Result) string {
	for _, test := range r.Tests {
		if !test.Passed && !test.NotRun && test.Got != "" {
			return fmt.Sprintf("%s %s gave %s, want %s.", r.Message, test.Call, test.Got, test.Want)
		}
	}
	return r.Message
}

// firstEngine is the engine that a result names when no code was run.
func firstEngine(requested model.Engine) model.Engine {
	if requested == model.Native {
		return model.Native
	}
	return model.Interp
}
