package check

import "testing"

func TestAttacksFindWeakProblems(t *testing.T) {
	const (
		table    = "a lookup table of the visible tests is accepted"
		allFixed = "warning: every case is fixed"
		even     = "signature: func Even(n int) bool\nreference: func Even(n int) bool { return n%2 == 0 }\n" +
			"tests: [{args: [1], want: false}, {args: [2], want: true}]\n"
		die = "signature: func Roll() int\nreference: func Roll() int { return rand.IntN(6) }\n"
	)
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"sound":          {double, nil},
		"solved starter": {double + "starter: func Double(n int) int { return n << 1 }", []string{"p.yaml:9:10: starter: the starter is accepted"}},
		"broken starter": {double + "starter: func Double(n int) int { return }", []string{"starter: warning: gets compile_error"}},
		"one answer": {
			"signature: func Answer() int\nreference: func Answer() int { return 42 }\ntests: [{want: 42}]",
			[]string{"a constant (42) is accepted", table},
		},
		"declared fixed": {"signature: func Answer() int\nreference: func Answer() int { return 42 }\ntests: [{want: 42}]\nfixed_answer: true", nil},
		"generator repeats the visible tests": {
			even + `generate: "func Generate(r *rand.Rand) int { return 1 + r.IntN(2) }"`, []string{"generate: " + table},
		},
		"generator reaches one answer": {
			even + `generate: "func Generate(r *rand.Rand) int { return 2 * r.IntN(999) }"`, []string{"that otherwise answers true is accepted"},
		},
		"few hidden cases": {
			even + "hidden: [{args: [3]}, {args: [4]}, {args: [5]}, {args: [6]}, {args: [7]}, {args: [8]}, {args: [9]}]",
			[]string{"hidden: a coin flip between the visible answers is accepted once in 128 submissions"},
		},
		"no generator": {
			"signature: func Twice(n int) int\nreference: func Twice(n int) int { return 2 * n }\n" +
				"tests: [{args: [1], want: 2}, {args: [2], want: 4}]\nhidden: [{args: [3]}]",
			[]string{allFixed},
		},
		"lenient checker": {
			double + "checker: func Check(n, got int) error { return nil }",
			[]string{"a constant (the zero value) is accepted", "a lookup table"},
		},
		"checker that panics on a wrong answer": {
			double + "checker: |\n  func Check(n, got int) error { return []error{nil}[got-2*n] }",
			[]string{"checker: fails on Double("},
		},
		"blank": {
			"driver: func zero(n int) int { return n * (__) }\nreference: n - n\ntests: [{args: [1], want: 0}]\nhidden: [{args: [2]}]",
			[]string{"a constant (0) is accepted", allFixed},
		},
		"expressions that are all visible": {
			"signature: func Same[T any](x T) T\nreference: func Same[T any](x T) T { return x }\ntests: [{expr: Same(1), want: 1}]",
			[]string{table},
		},
		"driver that judges for itself": {
			"signature: func Twice(n int) int\ndriver: func right(n int) bool { return Twice(n) == 2*n }\n" +
				"reference: func Twice(n int) int { return n + n }\ntests: [{args: [1], want: true}]\n" +
				`generate: "func Generate(r *rand.Rand) int { return r.IntN(99) }"`,
			nil,
		},
		"random with only a rule": {
			die + "random: {samples: 300, checks: [{always: got < 6}]}",
			[]string{"a constant (the zero value) is accepted", "a lookup table with one result for each set, is accepted"},
		},
		"random without independence": {
			die + "random: {samples: 300, checks: [{value: got, uniform: [0, 1, 2, 3, 4, 5]}]}",
			[]string{"warning: results that are right in number but come sorted are accepted"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, patientChecker(0), c.text, c.want...)
		})
	}
}
