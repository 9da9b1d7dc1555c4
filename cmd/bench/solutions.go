package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/fore-judge/fore/internal/model"
)

// A variant is a way to end a solution to has-two-pair, with the verdict that it earns.
type variant struct {
	name, ending string
	verdict      model.Verdict
}

var (
	correct   = variant{"correct", "return pairs == 2", model.Accepted}
	wrong     = variant{"wrong answer", "return pairs == 1", model.WrongAnswer}
	panicking = variant{"panic", "return dice[len(dice)+pairs] == 2", model.RuntimeError}
	mistyped  = variant{"not compiling", "return pairs", model.CompileError}
	endless   = variant{"endless loop", "for pairs >= 0 {\n\t\tpairs ^= 1\n\t}\n\treturn false", model.TimeLimit}
)

// freshSolution returns a correct has-two-pair that no cache has seen.
func freshSolution() string { return correct.fresh() }

func (v variant) fresh() string {
	return fmt.Sprintf(`func HasTwoPair(dice []int) bool {
	counts := map[int]int{}
	for _, die := range dice {
		counts[die+%d]++
	}
	pairs := 0
	for _, count := range counts {
		if count == 2 {
			pairs++
		}
	}
	%s
}
`, rand.Int64N(1<<50), v.ending)
}
