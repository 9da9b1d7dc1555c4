package calls

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// answersTyped reports whether the author's code may be asked about any input that a solver types.
// Without rules nothing says where the reference is right, or even ends. Without a generator, or
// with a fixed answer, a table of its answers would pass.
func (e *Suite) answersTyped() bool {
	return len(e.Problem.Valid) > 0 && e.tools.has(generateKey) && !e.Problem.FixedAnswer
}

// TryOwn implements kind.OwnTester.
func (j *solution) TryOwn(ctx context.Context, a kind.Attempt, args string, answer bool) (tests []model.Test, sure bool, err error) {
	calls, err := j.callable().Read(args)
	if err != nil {
		return nil, false, err
	}
	set := &CaseSet{Seed: typedSeed, Load: 1}
	var rows []int
	for i, call := range calls {
		tests = append(tests, model.Test{Call: call.Text, NotRun: true})
		if call.Mistake != nil {
			tests[i].Message = "This cannot be read: " + call.Mistake.Error() + "."
		} else {
			set.Cases, rows = append(set.Cases, typedCase(call)), append(rows, i)
		}
	}
	notes := make([]string, len(set.Cases))
	if answer && j.answersTyped() {
		author := Author{Suite: j.Suite, effort: a.Effort()}
		if notes, err = author.answerTyped(ctx, set.Cases); err != nil {
			return nil, false, err
		}
	}
	s, err := j.runOwn(ctx, a, set)
	if _, authors := errors.AsType[spec.Faults](err); authors && answer {
		// A checker that fails on one of these must not cost the solver their verdict.
		return j.TryOwn(ctx, a, args, false)
	} else if err != nil {
		return nil, false, err
	}
	a.Blame(s.Stop)
	for i, row := range rows {
		tests[row] = j.ownTest(s, i, notes[i])
		tests[row].Args = calls[row].Text
	}
	kind.FitTests(tests)
	return tests, s.verdict() == model.Accepted, nil
}

func (j *solution) runOwn(ctx context.Context, a kind.Attempt, set *CaseSet) (run, error) {
	if len(set.Cases) == 0 {
		return run{set: set}, nil
	}
	executable, stop, err := j.program.Load(ctx, a)
	if err != nil || stop != nil {
		return run{set: set, Outcome: sandbox.Outcome{Stop: stop}}, err
	}
	j.spent = 0
	return j.runCases(ctx, a, executable, set, casesAlpha)
}

func (j *solution) ownTest(s run, index int, note string) model.Test {
	t := j.test(s, index)
	if s.set.Cases[index].unanswered {
		t.Want, t.Blocks.Want = "", model.Block{}
		t.Unjudged, t.Passed = t.Passed, false
	}
	if t.NotRun && s.Stop != nil && !kind.Ran(s.Stop) {
		t.Message, _ = kind.ExplainStop(s.Stop)
	}
	t.Message = strings.TrimSpace(t.Message + " " + note)
	return t
}

// answerTyped has the problem decide those of the cases that are valid, and returns a note on each.
// What the author's code says as it fails is not for the solver, so the cases then stay as they were typed.
func (s *Author) answerTyped(ctx context.Context, typed []Case) (notes []string, err error) {
	notes = make([]string, len(typed))
	asked := make([]Case, len(typed))
	for i, c := range typed {
		asked[i] = Case{Visible: true, Args: c.Args, Seed: c.Seed, Repeat: 1, Rule: s.ruleForCalls(false), key: typedKey, place: i}
	}
	valid, invalid, err := s.screen(ctx, asked)
	if err == nil {
		err = s.answer(ctx, valid)
	}
	if _, authors := errors.AsType[spec.Faults](err); authors {
		return slices.Repeat([]string{"The problem could not say what it wants for these tests."}, len(typed)), nil
	} else if err != nil {
		return nil, err
	}
	for _, b := range invalid {
		notes[b.place] = "No test of the problem has such an input, since " + whyInvalid(b.rule) + "."
	}
	for _, c := range valid {
		if own := typed[c.place].Want; own != nil && c.Rule == ByAnswer && !compare.Results(own, c.Want, s.Target.Results, compare.Rules(s.Problem.Compare)) {
			notes[c.place] = "What you wrote after == is not what the problem wants."
		}
		typed[c.place] = c
	}
	return notes, nil
}
