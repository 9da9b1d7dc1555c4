package calls

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// run is what the code made of a case set.
type run struct {
	set *CaseSet
	sandbox.Outcome
	// decisions are those of the calls that finished.
	decisions []Decision
}

// failure returns the index of the first case that did not pass, which is past
// the end if the code stopped after the last.
func (s run) failure() (index int, failed bool) {
	for i, decision := range s.decisions {
		if !decision.Passed {
			return i, true
		}
	}
	return len(s.decisions), s.Stop != nil
}

func (s run) verdict() model.Verdict {
	switch index, failed := s.failure(); {
	case !failed:
		return model.Accepted
	case index < len(s.decisions):
		return model.WrongAnswer
	}
	return kind.VerdictOf(s.Stop)
}

// runCases runs the code on a case set in a fresh child, and has the results decided.
func (j *solution) runCases(ctx context.Context, a kind.Attempt, executable *sandbox.Executable, set *CaseSet, alpha float64) (run, error) {
	running, stop := a.UntilOvertaken(ctx)
	defer stop()
	if j.plan.Streams != nil {
		return j.runStreams(running, a, executable, set)
	}
	limits := a.Limits(j.Problem.Limits, set.Load)
	if len(set.Cases) == 1 && set.Cases[0].large {
		limits.Results = largeResults
	}
	if j.Target.Effects.Prints && j.Problem.Limits.Output == 0 {
		limits.Output = limits.Results
	}
	if len(j.sets) > 0 {
		limits.Results *= samplesAllowance
	}
	limits.Results += j.guardedRoom(set.Cases)
	outcome, err := executable.Run(running, set.Batch(limits))
	if err != nil {
		return run{}, err
	}
	changed := j.takeGuarded(set.Cases, outcome.Calls)
	decisions, err := j.decideIn(ctx, a, set, outcome.Calls, alpha)
	for i, failure := range changed {
		if err == nil && a.Inspection == 0 && decisions[i].Passed {
			decisions[i] = failure
		}
	}
	return run{set, outcome, decisions}, err
}

func (j *solution) decideIn(ctx context.Context, a kind.Attempt, set *CaseSet, results []sandbox.CallResult, alpha float64) ([]Decision, error) {
	if a.Inspection != 0 {
		// The answers have passed. Deciding again would give chance another go at a random function.
		return slices.Repeat([]Decision{{Passed: true}}, len(results)), nil
	}
	return j.Decide(ctx, set, results, alpha, a.Effort())
}
