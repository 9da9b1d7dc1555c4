package similar_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/lang/similar"
	"github.com/fore-judge/fore/internal/problem/catalog"
)

const (
	signature = "func HasTwoPair(dice []int) bool"

	original = `
func HasTwoPair(dice []int) bool {
	pairs := 0
	for _, count := range tally(dice) {
		if count == 2 {
			pairs++
		}
	}
	return pairs == 2 && len(dice) == 5
}

func tally(dice []int) map[int]int {
	counts := make(map[int]int, len(dice))
	for i := 0; i < len(dice); i++ {
		counts[dice[i]] = counts[dice[i]] + 1
	}
	return counts
}`

	disguised = `package main
import "fmt"
// My own work.
func histogram(xs []int,) map[int]int { max := make(map[int]int, len(xs)); for list := 0; list < len(xs); list++ { max[xs[list]] = max[xs[list]] + 1 }; return max }
func HasTwoPair(roll []int) bool { /* count them */ n := 0
	for _, c := range histogram(
		roll,
	) { if c == 2 { n++ } }
	return n == 2 && len(roll) == 5 }`

	another = `
func HasTwoPair(dice []int) bool {
	d := slices.Sorted(slices.Values(dice))
	switch {
	case d[0] == d[2], d[1] == d[3], d[2] == d[4]:
		return false
	}
	return len(slices.Compact(d)) == 3
}`
)

func TestCopiesAreFound(t *testing.T) {
	for name, c := range map[string]struct {
		code  string
		least float64
	}{
		"renamed, reformatted and reordered": {disguised, 1},
		"padded":                             {disguised + strings.Replace(another, "HasTwoPair", "unused", 1), 1},
		"edited":                             {strings.NewReplacer("n++", "n += 1", "n := 0", "var n int").Replace(disguised), 0.7},
	} {
		pairs := similar.Find([]string{original, "func HasTwoPair(d []int) bool { return lookUp[key(d)] }", c.code}, []string{signature}).Pairs
		if len(pairs) != 1 || pairs[0].A != 0 || pairs[0].B != 2 || pairs[0].Share < c.least {
			t.Errorf("%s: %+v", name, pairs)
		}
	}
}

func TestWhatProvesNothing(t *testing.T) {
	const short = "func Sequences(dice, sides int) int { return int(math.Pow(float64(sides), float64(dice))) }"
	for name, c := range map[string]struct {
		snippets, given []string
		plain           int
	}{
		"different ideas":      {[]string{original, another}, nil, 0},
		"short":                {[]string{short, short}, nil, 2},
		"what most wrote":      {append(slices.Repeat([]string{original}, 6), another), nil, 6},
		"what they were given": {[]string{original, disguised}, []string{original}, 2},
		"not Go":               {[]string{"", "\x00}}}`", ")("}, nil, 3},
	} {
		if report := similar.Find(c.snippets, c.given); len(report.Pairs) > 0 || report.Plain != c.plain {
			t.Errorf("%s: %+v", name, report)
		}
	}
}

func TestASmallRingIsNotCommon(t *testing.T) {
	class := append(slices.Repeat([]string{another}, 9), original, disguised, original)
	if pairs := similar.Find(class, nil).Pairs; len(pairs) != 3 || pairs[0].A < 9 {
		t.Errorf("%+v", pairs)
	}
}

// A problem's accepted solutions and its reference are written to differ, as honest students' would.
func TestFewBuiltInSolutionsLookLikeCopies(t *testing.T) {
	problems, err := catalog.Open(t.Context(), kinds.Format(), catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	pairs, flagged := 0, 0
	for _, p := range problems.All() {
		var solutions []string
		if p.Reference.Source != "" {
			solutions = append(solutions, p.Reference.Source)
		}
		for _, accepted := range p.Accepted {
			solutions = append(solutions, accepted.Code)
		}
		pairs += len(solutions) * (len(solutions) - 1) / 2
		flagged += len(similar.Find(solutions, []string{p.Signature, p.Starter, p.Provided, p.Driver}).Pairs)
	}
	t.Logf("%d of %d pairs", flagged, pairs)
	if pairs == 0 || flagged*20 > pairs {
		t.Errorf("%d of %d pairs look like copies", flagged, pairs)
	}
}
