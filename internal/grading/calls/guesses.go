package calls

import (
	"context"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// guessTable says how some guesses fare on each case of a case set.
type guessTable struct {
	cases []Case
	// unseen indexes the hidden cases that repeat no visible test.
	unseen  []int
	guesses []guess
}

// guess is one case's answer, given to all the cases.
type guess struct {
	from  Case
	right []bool
}

// luck is the chance of a cheat that picks a visible answer at random for each
// unseen case, or for every case if there are none.
func (s guessTable) luck() float64 {
	sides := slices.DeleteFunc(slices.Clone(s.guesses), func(g guess) bool { return !g.from.Visible })
	if len(sides) < 2 {
		return 0
	}
	chance := 1.0
	for i := range s.cases {
		if len(s.unseen) > 0 && !slices.Contains(s.unseen, i) {
			continue
		}
		right := 0
		for _, g := range sides {
			if g.right[i] {
				right++
			}
		}
		chance *= float64(right) / float64(len(sides))
	}
	return chance
}

func tryGuesses(ctx context.Context, e *Suite, seed uint64) (guessTable, error) {
	set, err := e.Full(ctx, seed, nil, kind.Quick)
	if err != nil {
		return guessTable{}, err
	}
	s := guessTable{cases: set.Cases, unseen: unseenCases(set.Cases)}
	called := slices.DeleteFunc(slices.Clone(set.Cases), func(c Case) bool { return c.Expr != "" })
	for _, from := range likelyAnswers(called, e.Problem.Driver != "") {
		results := slices.Repeat([]sandbox.CallResult{{Samples: [][]value.Value{from.Want}}}, len(called))
		decisions, err := e.Decide(ctx, &CaseSet{Cases: called}, results, FalseFailureBudget, kind.Quick)
		if err != nil {
			return guessTable{}, err
		}
		g := guess{from: from, right: make([]bool, len(s.cases))}
		for i, c := range s.cases {
			if c.Expr == "" {
				g.right[i], decisions = decisions[0].Passed, decisions[1:]
			}
		}
		s.guesses = append(s.guesses, g)
	}
	return s, nil
}

func unseenCases(cases []Case) (unseen []int) {
	shown := map[string]bool{}
	for i, c := range cases {
		question := fmt.Sprintf("%q %s", c.Expr, keyOf(c.Args))
		// With caseRand, the same arguments can have another answer.
		if c.Rule == ByAnswer {
			question += keyOf(c.Want)
		}
		if c.Visible {
			shown[question] = true
		} else if !shown[question] {
			unseen = append(unseen, i)
		}
	}
	return unseen
}

// likelyAnswers picks cases whose answers a cheat would try: the visible ones,
// and the commonest of all.
func likelyAnswers(called []Case, driven bool) (picked []Case) {
	counts := map[string]int{}
	var commonest Case
	most := 1
	for _, c := range called {
		if c.Want == nil {
			continue
		}
		answer := keyOf(c.Want)
		if counts[answer]++; counts[answer] == 1 && c.Visible && len(picked) < MaxConstants {
			picked = append(picked, c)
		}
		if counts[answer] > most {
			commonest, most = c, counts[answer]
		}
	}
	if driven && len(counts) == 1 {
		// The driver judges for itself, and a solver cannot make it say yes.
		return nil
	}
	if most > 1 && !slices.ContainsFunc(picked, func(c Case) bool { return keyOf(c.Want) == keyOf(commonest.Want) }) {
		picked = append(picked, commonest)
	}
	return picked
}

func keyOf(values []value.Value) string { return compare.Key(value.OfList(values...)) }
