package calls

import (
	"testing"

	"github.com/fore-judge/fore/internal/problem/spec"
)

func TestABrokenRangeIsPutInWords(t *testing.T) {
	for rule, want := range map[string]string{
		"edge.In(n, 1, 1_000_000)":             "n must be from 1 to 1_000_000",
		"edge.In(edge.Chars(s), 0, 200)":       "s must be valid UTF-8 of 0 to 200 characters",
		"edge.AllIn(dice, 1, sides)":           "every item of dice must be from 1 to sides",
		"edge.In(n, 1, 5) || n == 9":           "it breaks the rule edge.In(n, 1, 5) || n == 9",
		"edge.In(a, 0, 1) && edge.In(b, 2, 3)": "a must be from 0 to 1, and b must be from 2 to 3",
		"edge.In(a, 0, 1) && a < b":            "it breaks the rule edge.In(a, 0, 1) && a < b",
		"between(n, 1, 5)":                     "it breaks the rule between(n, 1, 5)",
	} {
		var clause spec.Clause
		clause.Code = rule
		if got := whyInvalid(clause); got != want {
			t.Errorf("%s is worded %q, want %q", rule, got, want)
		}
	}
}
