package calls

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

const (
	addedKey  = "added"
	addedName = "added by a challenge"
	// The reference gets half of the problem's limits for an added case, and for a new one this part of the time.
	newCaseShare = 10
	// maxAnswerBytes bounds the reference's answer, which is kept in memory.
	maxAnswerBytes = 256 << 10
	// The reference answers up to so many more times, within about so long, to show that it is steady.
	steadyRuns = 24
	steadyTime = 2 * time.Second
	// maxVetted bounds the cases that a Suite remembers.
	maxVetted = 128
)

func errUnsteady() error {
	return fault.New(fault.Invalid, "The reference does not give one right answer to this input every time, so it cannot be a case.")
}

// vet makes a case of an input, with the reference's answer. If the input is unfit, it fails with a
// fault error, which never quotes the author's code.
func (e *Suite) vet(ctx context.Context, input string, isNew bool) (Case, error) {
	c, err := e.readAdded(input)
	if err != nil {
		return c, err
	}
	s := Author{Suite: e, effort: kind.Thorough}
	_, invalid, err := s.screen(ctx, []Case{c})
	if len(invalid) > 0 {
		return c, fault.New(fault.Invalid, "The input is not valid, since "+whyInvalid(invalid[0].rule)+".")
	} else if err == nil {
		err = s.answerSteadily(ctx, &c, isNew)
	}
	if _, authors := errors.AsType[spec.Faults](err); authors {
		return c, fault.New(fault.Invalid, "The problem's own code fails on this input, so it cannot be a case.")
	}
	return c, err
}

// answerSteadily gives a case its Want, if the reference passes it easily and every time.
func (s *Author) answerSteadily(ctx context.Context, c *Case, isNew bool) error {
	limit := s.timeLimit()
	limits := sandbox.Limits{CPU: limit / 2, Memory: max(64<<20, cmp.Or(s.Problem.Limits.Memory, sandbox.DefaultLimits().Memory)/2)}
	first, err := s.reference.runWithin(ctx, []sandbox.Call{c.call()}, limits)
	switch {
	case err != nil:
		return err
	case first.Stop != nil && !kind.Ran(first.Stop):
		return fmt.Errorf("the reference could not be compiled: %s", first.Stop.Message)
	case first.Stop != nil && first.Stop.Reason == sandbox.Crashed:
		return s.stopped(referenceKey, "on an added case", first.Stop)
	case first.Stop != nil || isNew && first.Elapsed > limit/newCaseShare:
		return fault.Newf(fault.TooLarge, "The input is too costly: the reference must answer it within %v and %s of memory.",
			limit/newCaseShare, words.Bytes(limits.Memory))
	}
	c.Want = first.Calls[0].Samples[0]
	room := maxAnswerBytes
	if s.Target.Effects.Prints && s.Problem.Limits.Output > 0 {
		room = min(room, s.Problem.Limits.Output/2)
	}
	if weight(c.Want) > room {
		return fault.Newf(fault.TooLarge, "The input is too costly: its answer is larger than %s.", words.Bytes(room))
	}
	runs := min(steadyRuns, 1+int(steadyTime/(first.Elapsed+1)))
	limits.CPU *= time.Duration(runs)
	again, err := s.reference.runWithin(ctx, slices.Repeat([]sandbox.Call{c.call()}, runs), limits)
	if err != nil {
		return err
	} else if again.Stop != nil {
		return errUnsteady()
	}
	results := append(first.Calls, again.Calls...)
	decisions, err := s.Decide(ctx, &CaseSet{Cases: slices.Repeat([]Case{*c}, len(results))}, results, 0, s.effort)
	if slices.ContainsFunc(decisions, func(d Decision) bool { return !d.Passed }) {
		return errUnsteady()
	}
	return err
}

// vetted is an added case with its answer, or else why it is unfit.
type vetted struct {
	Case
	unfit string
}

// vettedCases holds them by their inputs.
type vettedCases struct {
	mu      sync.Mutex
	byInput map[string]vetted
}

// vetAdded holds a stored case to the problem as it now is, once for each Suite.
func (e *Suite) vetAdded(ctx context.Context, input string) (v vetted, err error) {
	e.added.mu.Lock()
	v, known := e.added.byInput[input]
	e.added.mu.Unlock()
	if known {
		return v, nil
	}
	v.Case, err = e.vet(ctx, input, false)
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Code != fault.Unavailable {
		v.unfit = refusal.Message
	} else if err != nil {
		return v, err
	}
	e.added.mu.Lock()
	defer e.added.mu.Unlock()
	if e.added.byInput == nil || len(e.added.byInput) >= maxVetted {
		e.added.byInput = map[string]vetted{}
	}
	e.added.byInput[input] = v
	return v, nil
}
