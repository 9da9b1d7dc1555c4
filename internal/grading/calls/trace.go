package calls

import (
	"context"
	"errors"
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Trace implements kind.Tracer.
func (j *solution) Trace(ctx context.Context, a kind.Attempt, target kind.TraceTarget) (model.Trace, error) {
	c, seed, note, err := j.tracedCase(ctx, target)
	if err != nil {
		return model.Trace{}, err
	}
	hidden := target.Typed.Args == "" && target.Test >= len(j.visible)
	// No one call can show what is wrong with a chart.
	charted := hidden && c.Rule == ByStatistics && target.Revealed.Chart != nil
	if charted {
		c.Repeat = 1
	}
	if c.Visible = true; c.Rule == ByStatistics {
		c.Rule = ByProperties
	}
	s, err := j.runTraced(ctx, a, c, seed)
	if _, authors := errors.AsType[spec.Faults](err); authors && target.Typed.Answer {
		// As in TryOwn, the call is shown without the word of a checker that fails on it.
		target.Typed.Answer = false
		return j.Trace(ctx, a, target)
	} else if err != nil {
		return model.Trace{}, err
	}
	tests := []model.Test{j.ownTest(s, 0, note)}
	kind.FitTests(tests)
	test := &tests[0]
	if test.Hidden = hidden; charted && test.Passed {
		test.Passed, test.Unjudged = false, true
	}
	t := kind.NewTrace(a, s.Outcome, s.verdict(), test)
	switch {
	case len(t.Steps) == 0 && j.plan.Expression && s.Stop == nil:
		t.Notice = "There is nothing to step through: only a function that you write out has steps."
	case t.Notice != "":
	case charted || c.Repeat > 1 && s.Stop == nil:
		t.Notice = "This is one call of the many that the test makes."
	case test.Passed:
		t.Notice = j.whyRunMayDiffer()
	}
	return t, nil
}

// runTraced records the last of a case's calls. If an earlier one failed, it makes them
// again to record that one, or all of them if the code stopped.
func (j *solution) runTraced(ctx context.Context, a kind.Attempt, c Case, seed uint64) (run, error) {
	set := &CaseSet{Seed: seed, Cases: []Case{c}, Load: 1, unwatched: max(c.Repeat-1, 0)}
	s, err := j.runOwn(ctx, a, set)
	switch {
	case err != nil || set.unwatched == 0:
		return s, err
	case kind.Ran(s.Stop):
		set.unwatched = 0
	case s.Stop == nil && s.decisions[0].Sample != AllSamples && s.decisions[0].Sample < set.unwatched:
		set.unwatched, set.Cases[0].Repeat = s.decisions[0].Sample, s.decisions[0].Sample+1
	default:
		return s, nil
	}
	return j.runOwn(ctx, a, set)
}

// whyRunMayDiffer is for a solver who has seen a test fail, and now sees it pass.
func (j *solution) whyRunMayDiffer() string {
	if names := changedVariables(j.Problem.Provided, gosource.Clean(plaintext.Tidy(j.Code))); len(names) > 0 && j.plan.Streams == nil {
		return "This test ran alone. Among the others, an earlier one may leave the package variable " + names[0] + " changed."
	}
	if j.program.Program.Concurrent {
		return "On another run, the goroutines may take their turns in another order."
	}
	return ""
}

// tracedCase also returns the seed of the case's set, and a note for the solver.
func (j *solution) tracedCase(ctx context.Context, target kind.TraceTarget) (c Case, seed uint64, note string, err error) {
	switch {
	case target.Typed.Args != "":
		c, note, err = j.tracedTyped(ctx, target.Typed)
		return c, typedSeed, note, err
	case target.Test >= 0 && target.Test < len(j.visible):
		set, err := j.Examples(ctx, uint64(j.Seed), kind.Quick)
		if err != nil {
			return c, 0, "", err
		}
		return set.Cases[target.Test], set.Seed, "", nil
	case target.Revealed == nil:
		return c, 0, "", kind.NoSuchTest(target.Test, len(j.visible))
	}
	c, err = j.revealedCase(ctx, *target.Revealed, uint64(target.RevealedBy))
	return c, uint64(target.RevealedBy), "", err
}

func (j *solution) tracedTyped(ctx context.Context, typed model.OwnTests) (Case, string, error) {
	c, err := j.TypedCase(typed.Args)
	if err != nil || !typed.Answer || !j.answersTyped() {
		return c, "", err
	}
	author, cases := Author{Suite: j.Suite, effort: kind.Quick}, []Case{c}
	notes, err := author.answerTyped(ctx, cases)
	if err != nil {
		return c, "", err
	}
	return cases[0], notes[0], nil
}

// revealedCase finds a hidden case again by the text that the solver was shown, so that
// it can never be another. One whose input was not shown whole stays hidden.
func (j *solution) revealedCase(ctx context.Context, shown model.Test, seed uint64) (Case, error) {
	typed, unreadable := j.TypedCase(shown.Args)
	if unreadable == nil && !typed.unanswered && !usesCaseRand(j.Problem) && j.plan.Statistics == nil {
		return typed, nil
	}
	set, err := j.Full(ctx, seed, j.caseIDs(), kind.Quick)
	if err != nil {
		return Case{}, err
	}
	i := slices.IndexFunc(set.Cases, func(c Case) bool {
		return !c.Visible && j.CallText(c) == shown.Call && j.argsText(c) == shown.Args
	})
	switch {
	case i >= 0 && j.showsWholeInput(set.Cases[i]):
		return set.Cases[i], nil
	case unreadable == nil:
		// The case was shrunk, or the problem has changed.
		c, _, err := j.tracedTyped(ctx, model.OwnTests{Args: shown.Args, Answer: true})
		return c, err
	case i >= 0 || shown.Large || shown.Name == addedName:
		return Case{}, fault.New(fault.Invalid, "This hidden case cannot be stepped through, since its input is not shown in full.")
	}
	return Case{}, fault.New(fault.Invalid, "The problem no longer has this hidden case. Submit again.")
}

func (e *Suite) showsWholeInput(c Case) bool {
	if c.Expr != "" {
		return len(c.Expr) < maxText
	}
	c.Rule, c.unanswered = ByAnswer, true
	return e.argsText(c) != ""
}
