package grade

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// The cases that challenges have added are met after all of the problem's own, and never change the
// Result's verdict. Their outcomes are reported beside it, since which of them count depends on who asks.

// ChallengeRequest asks whether accepted code fails an input as it was typed. The answer is the Report's Trial.
func ChallengeRequest(p *spec.Problem, code, input string) Request {
	return Request{Problem: p, Code: code, Mode: Challenge, Engine: model.Native, Seed: new(model.Seed), Input: input}
}

// MeetRequest asks how accepted code does on added cases. The answer is the Report's Added, which may lack some.
func MeetRequest(p *spec.Problem, code string, added []model.AddedCase) Request {
	return Request{Problem: p, Code: code, Mode: Meet, Engine: model.Native, Seed: new(model.Seed), Added: added}
}

// errDoubtful ends a first look at code that may fail an added case. That takes a final verdict.
var errDoubtful = errors.New("the code may fail an added case")

// onlyAdded does a request in mode Challenge or Meet.
func (j *job) onlyAdded(ctx context.Context) (model.Report, error) {
	report := model.Report{Result: model.Result{Verdict: model.Accepted, Engine: model.Native}}
	err := j.box.WaitNative(ctx)
	switch solution, ok := j.solution.(kind.Challengeable); {
	case err != nil:
	case j.Mode == Meet:
		if report.Added, err = j.meet(ctx); len(report.Added) > 0 {
			err = nil
		}
	case ok:
		report.Trial = new(model.Trial)
		*report.Trial, err = solution.Challenge(ctx, j.Input)
	default:
		report.Trial = &model.Trial{Refusal: &fault.Error{Code: fault.Conflict, Message: "This problem cannot be challenged. " + kind.TakesNoInput}}
	}
	return report, err
}

// meetAdded follows the verdict on the problem's own cases.
func (j *job) meetAdded(ctx context.Context, report *model.Report) error {
	result := &report.Result
	if !j.submission.Hidden || result.Verdict != model.Accepted || len(j.Added) == 0 {
		return nil
	}
	cases := words.Count(len(j.Added), "case") + " from challenges"
	switch {
	case report.ConfirmationOwed && j.box.NativeReady():
		return j.glance(ctx, result.Engine)
	case report.ConfirmationOwed:
		if result.Pending != "" {
			cases += ", " + result.Pending
		}
		result.Pending = cases
		return nil
	case result.Engine != model.Native:
		result.Message += " It was not run on " + cases + ", because that takes the Go compiler."
		return nil
	}
	// Whatever goes wrong here, the verdict stands, and the cases that are left stay owed.
	report.Added, _ = j.meet(ctx)
	passed := 0
	for _, outcome := range report.Added {
		if outcome.Unfit == "" {
			passed++
		}
	}
	if passed > 0 && !report.FailsAdded() {
		result.HiddenCases += passed
		result.Message += " It also passes " + words.Count(passed, "case") + " from challenges."
	}
	return ctx.Err()
}

// glance spares a solver an acceptance that its confirmation would take back.
func (j *job) glance(ctx context.Context, engine model.Engine) error {
	solution, ok := j.solution.(kind.Challengeable)
	if !ok {
		return nil
	}
	ctx, cancel := apartFromAllowance(ctx)
	defer cancel()
	if passed, _ := solution.Glance(ctx, kind.Attempt{Engine: engine, Brief: engine == model.Interp}, j.Added); !passed {
		return errDoubtful
	}
	return nil
}

// meet gives the outcomes in order. It ends early at an error, or once a case has used up a time limit.
func (j *job) meet(ctx context.Context) (outcomes []model.CaseOutcome, err error) {
	ctx, cancel := apartFromAllowance(ctx)
	defer cancel()
	solution, ok := j.solution.(kind.Challengeable)
	for _, added := range j.Added {
		outcome := model.CaseOutcome{ID: added.ID, Unfit: kind.TakesNoInput}
		if ok {
			if outcome, err = solution.Meet(ctx, added); err != nil {
				break
			}
		}
		if outcomes = append(outcomes, outcome); outcome.Failure != nil && outcome.Failure.Verdict == model.TimeLimit {
			break
		}
	}
	return outcomes, err
}

// apartFromAllowance bounds work that must not cost the code its verdict by running out of time.
func apartFromAllowance(ctx context.Context) (context.Context, context.CancelFunc) {
	return subprocess.WithTimeout(subprocess.WithoutAllowance(ctx), subprocess.Left(ctx).Total/2, context.DeadlineExceeded)
}
