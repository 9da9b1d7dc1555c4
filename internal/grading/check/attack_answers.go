package check

import (
	"context"
	"math"
	"slices"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/calls"
)

// These attacks hand the decider a cheat's answers rather than its code. No type
// is then too awkward to table, and no forbid rule rejects the cheat by accident.

const (
	// generatedSets is how many sets of generated cases the cheats get, as if they submitted again.
	generatedSets = 3
	// maxLuck is the greatest chance that a guesser may have.
	maxLuck   = 1e-3
	moreCases = "add hidden cases with other answers, or a generator that varies them"
)

func (t *problemCheck) attackWithAnswers(ctx context.Context) error {
	if t.problem.FixedAnswer {
		return nil
	}
	return t.grader.Inspect(ctx, t.problem, func(e *calls.Suite) error {
		if t.problem.IsRandom() {
			return t.attackRandom(ctx, e)
		}
		rounds := 1
		if t.problem.Generate != "" {
			rounds = generatedSets
		}
		for i := range rounds {
			s, err := tryGuesses(ctx, e, uint64(t.Seed)+uint64(i))
			if err != nil || t.reportGuesses(e, s) {
				return err
			}
		}
		t.report.Tally.Attacks += 3
		if t.problem.Generate == "" {
			t.warn("hidden", "every case is fixed, so a solver can table them one failure at a time; add a generator")
		}
		return nil
	})
}

// casesKey is the key that is to blame when hidden cases are too weak.
func (t *problemCheck) casesKey() string {
	switch p := t.problem; {
	case p.IsRandom():
		return "random"
	case p.Generate != "":
		return "generate"
	case len(p.Hidden) > 0:
		return "hidden"
	}
	return "tests"
}

func (t *problemCheck) failConstant(constant string) {
	if !t.constantPassed {
		t.fail(t.casesKey(), "a constant (%s) is accepted; %s, or declare fixed_answer: true", plaintext.Shorten(constant, 80), moreCases)
	}
	t.constantPassed = true
}

// reportGuesses reports whether any cheat beats the guessTable.
func (t *problemCheck) reportGuesses(e *calls.Suite, s guessTable) (beaten bool) {
	for _, g := range s.guesses {
		if !slices.Contains(g.right, false) {
			t.failConstant(e.ResultText(g.from, g.from.Want))
		}
	}
	table := slices.IndexFunc(s.guesses, func(g guess) bool {
		return !slices.ContainsFunc(s.unseen, func(i int) bool { return !g.right[i] })
	})
	switch {
	case len(s.unseen) == 0:
		t.fail(t.casesKey(), "a lookup table of the visible tests is accepted, since no hidden case differs from them; "+
			"add a generator, or declare fixed_answer: true")
	case table >= 0:
		from := s.guesses[table].from
		t.fail(t.casesKey(), "a lookup table of the visible tests that otherwise answers %s is accepted; %s",
			plaintext.Shorten(e.ResultText(from, from.Want), 80), moreCases)
	}
	luck := s.luck()
	if luck > maxLuck {
		t.fail(t.casesKey(), "a coin flip between the visible answers is accepted once in %.0f submissions; %s", math.Round(1/luck), moreCases)
	}
	return len(s.unseen) == 0 || table >= 0 || luck > maxLuck
}
