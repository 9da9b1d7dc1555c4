package calls

import (
	"context"
	"math"
	"slices"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// These attacks hand the Decider a cheat's answers rather than its code. No type
// is then too awkward to table, and no forbid rule rejects the cheat by accident.

const (
	// generatedSets is how many sets of generated cases the cheats get, as if they submitted again.
	generatedSets = 3
	// maxLuck is the greatest chance that a guesser may have.
	maxLuck = 1e-3
)

func (a *attack) withGuesses(ctx context.Context) error {
	rounds := 1
	if a.Problem.Generate != "" {
		rounds = generatedSets
	}
	for i := range rounds {
		table, err := tryGuesses(ctx, a.Suite, uint64(a.Seed())+uint64(i))
		if err != nil || a.reportGuesses(table) {
			return err
		}
	}
	a.Withstood(3) // a constant, a lookup table and a coin flip
	if a.Problem.Generate == "" {
		a.Warn("hidden", "every case is fixed, so a solver can table them one failure at a time; add a generator")
	}
	return nil
}

// reportGuesses reports whether any cheat beats the guessTable.
func (a *attack) reportGuesses(s guessTable) (beaten bool) {
	for _, g := range s.guesses {
		if !slices.Contains(g.right, false) {
			a.failConstant(a.ResultText(g.from, g.from.Want))
		}
	}
	table := slices.IndexFunc(s.guesses, func(g guess) bool {
		return !slices.ContainsFunc(s.unseen, func(i int) bool { return !g.right[i] })
	})
	switch {
	case len(s.unseen) == 0:
		a.Fail(a.casesKey(), "a lookup table of the visible tests is accepted, since no hidden case differs from them; "+
			"add a generator, or declare fixed_answer: true")
	case table >= 0:
		from := s.guesses[table].from
		a.Fail(a.casesKey(), "a lookup table of the visible tests that otherwise answers %s is accepted; %s",
			plaintext.Shorten(a.ResultText(from, from.Want), 80), moreCases)
	}
	luck := s.luck()
	if luck > maxLuck {
		a.Fail(a.casesKey(), "a coin flip between the visible answers is accepted once in %.0f submissions; %s", math.Round(1/luck), moreCases)
	}
	return len(s.unseen) == 0 || table >= 0 || luck > maxLuck
}
