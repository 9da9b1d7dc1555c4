package calls

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// An added case has a process to itself, so it takes no time from the problem's own cases or from another.

// addedLoad is how many times the problem's time limit one added case gets.
const addedLoad = 2

// Challenge implements kind.Challengeable.
func (j *solution) Challenge(ctx context.Context, typed string) (model.Trial, error) {
	trial, err := j.challenge(ctx, typed)
	if _, authors := errors.AsType[spec.Faults](err); authors {
		err = fault.New(fault.Invalid, "The problem's checker cannot decide the solution's answer to this input, so it cannot be a case.")
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Code != fault.Unavailable {
		return model.Trial{Refusal: refusal}, nil
	}
	return trial, err
}

func (j *solution) challenge(ctx context.Context, typed string) (trial model.Trial, err error) {
	if trial.Input, err = j.addedInput(typed); err != nil {
		return trial, err
	}
	c, err := j.vet(ctx, trial.Input, true)
	if err != nil {
		return trial, err
	}
	if slices.ContainsFunc(slices.Concat(j.visible, j.edges), func(own Case) bool { return own.Expr == "" && keyOf(own.Args) == keyOf(c.Args) }) {
		return trial, fault.New(fault.Conflict, "That input is already one of the problem's own cases.")
	}
	trial.Digest, trial.Shown, trial.Stdin = inputDigest(c.Args), j.Problem.Target+"("+trial.Input+")", j.plan.Streams != nil
	if trial.Stdin {
		trial.Shown = c.Args[0].Text
	}
	trial.Failure, err = j.failureOn(ctx, c)
	return trial, err
}

// Meet implements kind.Challengeable.
func (j *solution) Meet(ctx context.Context, added model.AddedCase) (model.CaseOutcome, error) {
	outcome := model.CaseOutcome{ID: added.ID}
	v, err := j.vetAdded(ctx, added.Input)
	if outcome.Unfit = v.unfit; err != nil || v.unfit != "" {
		return outcome, err
	}
	outcome.Failure, err = j.failureOn(ctx, v.Case)
	if _, authors := errors.AsType[spec.Faults](err); authors {
		// The checker broke on this code's answer, which proves nothing against the code or the case.
		return outcome, nil
	}
	return outcome, err
}

// Glance implements kind.Challengeable.
func (j *solution) Glance(ctx context.Context, a kind.Attempt, added []model.AddedCase) (passed bool, err error) {
	set := &CaseSet{Seed: typedSeed, Load: 1}
	for _, one := range added {
		v, err := j.vetAdded(ctx, one.Input)
		if err != nil {
			return false, err
		} else if v.unfit == "" {
			set.Cases = append(set.Cases, v.Case)
		}
	}
	s, err := j.runOwn(ctx, a, set)
	return err == nil && s.verdict() == model.Accepted, err
}

// failureOn returns nil if the compiled code passes. One wrong answer or panic is proof, but a limit must be met twice.
func (j *solution) failureOn(ctx context.Context, c Case) (*model.Result, error) {
	a := kind.Attempt{Engine: model.Native, CPU: addedLoad * j.timeLimit()}
	set := &CaseSet{Seed: typedSeed, Cases: []Case{c}, Load: 1}
	s, err := j.runOwn(ctx, a, set)
	if err == nil && kind.Ran(s.Stop) && s.Stop.Reason != sandbox.Crashed {
		s, err = j.runOwn(ctx, a, set)
	}
	switch {
	case err != nil || s.verdict() == model.Accepted:
		return nil, err
	case s.Stop != nil && (!kind.Ran(s.Stop) || s.verdict() == model.JudgeError):
		return nil, fmt.Errorf("the accepted code could not be run: %s", s.Stop.Message)
	}
	failure := j.report(a, s).Result
	if failure.Verdict == model.WrongAnswer {
		failure.Message = "The code passes the problem's own cases, but fails one that a challenge added."
	}
	groups := kind.NewGroups(j.Problem, failure.Verdict)
	if len(c.groups) > 0 {
		groups = kind.NewGroups(j.Problem, model.Accepted)
		groups.Fail(c.groups, failure.Verdict)
	}
	failure.SetGroups(groups)
	return &failure, nil
}

// unchallengeable says why no input can be added to the problem, or nothing.
func (e *Suite) unchallengeable() string {
	switch {
	case e.plan.Statistics != nil:
		return "Its answers are random, so no one input decides a verdict."
	case e.callable().Name == "" || len(e.Target.Params) == 0:
		return kind.TakesNoInput
	case len(e.Problem.Valid) == 0:
		return "It does not declare which inputs are valid."
	case e.reference == nil:
		return "It has no reference solution to answer a new input."
	}
	return ""
}

func (e *Suite) timeLimit() time.Duration {
	return cmp.Or(e.Problem.Limits.CPU, sandbox.DefaultLimits().CPU)
}
