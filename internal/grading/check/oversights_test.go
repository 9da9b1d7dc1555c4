package check

import "testing"

func TestOversightsSurviveOnlyWhereTheCasesHaveAGap(t *testing.T) {
	const (
		length = "signature: func Length(s string) int\nreference: func Length(s string) int { return len([]rune(s)) }\ntests: [{args: [ab], want: 2}]\n" +
			"generate: 'func Generate(r *rand.Rand) string { return strings.Repeat(\"a\", r.IntN(9)) }'\n"
		counter = "signature: func Counter(n int) func() int\nreference: func Counter(n int) func() int { return func() int { defer func() { n++ }(); return n } }\n" +
			"tests: [{args: [1], want: 1}]\ngenerate: 'func Generate(r *rand.Rand) int { return r.IntN(99) }'\nvalid: edge.In(n, 0, 98)\n"
		first = "signature: func First(xs []int) int\nreference: 'func First(xs []int) int { if len(xs) == 0 { return -1 }; return xs[0] }'\n" +
			"tests: [{args: [[4, 5]], want: 4}]\ngenerate: 'func Generate(r *rand.Rand) []int { return r.Perm(2+r.IntN(8)) }'\n"
	)
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"no rules":          {double, []string{"as int32; it is wrong on Double(2147483649), so add such a case, or say under valid"}},
		"a narrow range":    {double + "valid: n > -1 && n < 1000", nil},
		"negative numbers":  {double + "valid: n > -1000 && n < 1000", []string{"drops the sign of n; it is wrong on Double(-1)"}},
		"text":              {length + `valid: len(s) < 20 && !strings.Contains(s, "\uFFFD")`, []string{"takes each byte of s for a character"}},
		"a buffer":          {length + `valid: len(s) < 99 && strings.Trim(s, "a") != "é" && edge.Chars(s) == len(s)`, []string{"has room for only 50 of s"}},
		"a large case":      {length + "valid: edge.Chars(s) == len(s)\nlarge: {long: 'strings.Repeat(\"a\", 2000)'}", nil},
		"one value at once": {counter + "driver: func use(n int) int { return Counter(n)() }", []string{"keeps n in one package variable"}},
		"two at once":       {counter + "driver: func use(n int) int { c, _ := Counter(n), Counter(0); return c() }", nil},
		"a guard": {
			first + "valid: len(xs) < 10 && !edge.Any(xs, func(x int) bool { return x < 0 || x > 9 })",
			[]string{"lacks this guard; it is wrong on First([]int{})", "with 1 in place of 0", "with no -", "with 2 in place of 1"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, patientChecker(DefaultMutants), c.text, c.want...)
		})
	}
}

func TestAPromiseToLeaveAnArgumentAloneMustBeTested(t *testing.T) {
	const text = "title: T\ndifficulty: easy\nstatement: Do not modify `xs`.\nsignature: func Size(xs []int) int\n" +
		"reference: func Size(xs []int) int { return len(xs) }\ntests: [{args: [[4, 5]], want: 2}]\n" +
		"generate: 'func Generate(r *rand.Rand) []int { return r.Perm(r.IntN(9)) }'\nvalid: len(xs) < 9\n"
	for more, want := range map[string]int{"": 1, "unchanged: [xs]": 0} {
		report, err := patientChecker(DefaultMutants).CheckFile(t.Context(), "p.yaml", []byte(text+more))
		if err != nil || len(report.Findings) != want || report.Tally.Survivors != want {
			t.Errorf("with %q: %+v, %v", more, report, err)
		}
	}
}
