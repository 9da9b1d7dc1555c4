package check

import (
	"context"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/suite"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// sheet says how some guesses fare on each case of a paper.
type sheet struct {
	cases []suite.Case
	// unseen indexes the hidden cases that repeat no visible test.
	unseen  []int
	guesses []guess
}

// guess is one case's answer, given to all the cases.
type guess struct {
	from  suite.Case
	right []bool
}

// luck is the chance of a cheat that picks a visible answer at random for each
// unseen case, or for every case if there are none.
func (s sheet) luck() float64 {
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

func markGuesses(ctx context.Context, e *suite.Exam, seed uint64) (sheet, error) {
	paper, err := e.Full(ctx, seed, nil, suite.Quick)
	if err != nil {
		return sheet{}, err
	}
	s := sheet{cases: paper.Cases, unseen: unseenCases(paper.Cases)}
	calls := slices.DeleteFunc(slices.Clone(paper.Cases), func(c suite.Case) bool { return c.Expr != "" })
	for _, from := range likelyAnswers(calls, e.Problem.Driver != "") {
		results := slices.Repeat([]sandbox.CallResult{{Samples: [][]value.Value{from.Want}}}, len(calls))
		marks, err := e.Mark(ctx, &suite.Paper{Cases: calls}, results, grade.FalseFailureBudget, suite.Quick)
		if err != nil {
			return sheet{}, err
		}
		g := guess{from: from, right: make([]bool, len(s.cases))}
		for i, c := range s.cases {
			if c.Expr == "" {
				g.right[i], marks = marks[0].Passed, marks[1:]
			}
		}
		s.guesses = append(s.guesses, g)
	}
	return s, nil
}

func unseenCases(cases []suite.Case) (unseen []int) {
	shown := map[string]bool{}
	for i, c := range cases {
		question := fmt.Sprintf("%q %s", c.Expr, keyOf(c.Args))
		// With caseRand, the same arguments can have another answer.
		if c.Rule == suite.ByAnswer {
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
func likelyAnswers(calls []suite.Case, driven bool) (picked []suite.Case) {
	counts := map[string]int{}
	var commonest suite.Case
	most := 1
	for _, c := range calls {
		if c.Want == nil {
			continue
		}
		answer := keyOf(c.Want)
		if counts[answer]++; counts[answer] == 1 && c.Visible && len(picked) < maxConstants {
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
	if most > 1 && !slices.ContainsFunc(picked, func(c suite.Case) bool { return keyOf(c.Want) == keyOf(commonest.Want) }) {
		picked = append(picked, commonest)
	}
	return picked
}

func keyOf(values []value.Value) string { return compare.Key(value.OfList(values...)) }
