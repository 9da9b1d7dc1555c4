package spec

import (
	"fmt"
	"strings"
	"testing"
)

func TestEachSlipGivesOneFault(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"title:", "titel:", `:1:1: titel: unknown key; did you mean "title"?`},
		{"signature:", "signture:", `:6:1: signture: unknown key; did you mean "signature"?`},
		{"tests:", "test:", `test: unknown key; did you mean "tests"?`},
		{"reference:", "references:", `references: unknown key; did you mean "reference"?`},
		{"want:", "expected:", ":9:5: tests[0].expected: unknown key; the keys here are args, expr, want, name"},
		{"forbid:", "Title: Again\nforbid:", ":19:1: title: duplicate key; it is already set on line 1"},
		{"want: 2", "want: {a: 1, a: 2}", "tests[0].want.a: duplicate key"},
		{"title: Count the sixes\n", "", "title: this key is required"},
		{"Count the sixes", `" "`, ":1:8: title: must not be empty"},
		{"Count the sixes", "[a, b]", "title: must be text, not a list"},
		{"easy", "esy", `:2:13: difficulty: must be one of trivial, easy, medium, hard, not the string "esy"; did you mean "easy"?`},
		{"[[6, 1, 6]]", "6", ":8:11: tests[0].args: must be a list with one value for each parameter, such as [6]"},
		{"want: 2", "want: 2\n    expr: F()", "tests[0]: has both args and expr"},
		{"  - args: [[6, 1, 6]]\n    want: 2", "  args: []", "tests: must be a list, not a mapping"},
		{"  - args: [[6, 1, 6]]\n    want: 2\n", "", "tests: a problem needs at least one visible test"},
		{"func Generate", "func Make", "generate: must declare func Generate"},
		{"signature: func CountSixes(dice []int) int\n", "", "signature: this key is required, unless"},
		{"forbid:", "driver: func d() int { return __ }\nforbid:", "signature: a problem with __ blanks has no signature"},
		{"forbid:", "cases: 1001\nforbid:", "cases: must be a whole number from 1 to 1000, not the number 1001"},
		{"forbid:", "added: 01/02/2026\nforbid:", "added: must be a date written year-month-day"},
		{"forbid:", "limits: {cpu: 1h}\nforbid:", "limits.cpu: must be a time from 100ms to 10s"},
		{"forbid:", "limits: {memory: 128}\nforbid:", "limits.memory: must be a size from 64MiB to 512MiB"},
		{"forbid:", "compare: {relative: .nan}\nforbid:", "compare.relative: must be a number from 0 to 0.5"},
		{"forbid:", "random: {checks: [{value: got}]}\nforbid:", "random.checks[0]: needs exactly one of uniform and weights"},
		{"forbid:", "random: {checks: [{proportion: got, trials: 9}]}\nforbid:", `random.checks[0].chance: this key is required with "proportion"`},
		{"forbid:", "random: {checks: [{always: true, sd: 1}]}\nforbid:", `random.checks[0].sd: this key has no meaning with "always"`},
		{"forbid:", "random: {checks: [{value: got, uniform: [1, a]}]}\nforbid:", "uniform: must hold values that are all numbers"},
		{"forbid:", "random: {checks: [{value: got, uniform: [1], independent: within}]}\nforbid:", "within needs the positions"},
		{"'func CountSixes([]int) int { return 2 }'", "func F() { l: for {} }", "solutions.rejected[0]: must be Go code, but YAML reads it as a mapping"},
		{"Count the sixes", "Sixes: a count", "needs quotes or a | block"},
		{"args: [[6, 1, 6]]", "expr: []int{1}[0]", "needs quotes or a | block"},
		{"args: [[6, 1, 6]]", "expr: !ok()", "needs quotes or a | block"},
		{"args: [[6, 1, 6]]", "expr: *p", "needs quotes or a | block"},
		{"    want: 2", "\twant: 2", ":9: this line is indented with a tab"},
		{"    want: 2", "\u00a0\u00a0\u00a0\u00a0want: 2", ":9: this line is indented with a no-break space"},
		{"title: ", "title:\u00a0", ":1: a no-break space follows the colon"},
		{"title: ", "```yaml\ntitle: ", ":1: this line is a Markdown fence"},
		{"  func Generate", "   func Generate", ":13: this line is indented less than the first line of its block"},
		{"Résumé", "R\x00é\x00", ":5: this line holds a zero byte, so the file is binary, UTF-32, or UTF-16 without a byte-order mark"},
		{"Résumé", "R\xe9sum\xe9", ":5: this line is in an encoding other than UTF-8"},
		{"forbid:", "---\nforbid:", "a second YAML document"},
		{sixes, "# nothing\n", "the file is empty"},
		{sixes, "just words", "must be a mapping"},
	} {
		faults := faultsOf(t, edited(t, c.old, c.new))
		if len(faults) != 1 || !strings.Contains(faults.Error(), c.want) {
			t.Errorf("%q for %q:\ngot  %v\nwant %s", c.new, c.old, faults, c.want)
		}
	}
}

func TestAllFaultsComeInOneRun(t *testing.T) {
	text := edited(t, "easy", "simple", "tags:", "tag:", "want: 2", "want: 2\n    want: 3") + "checker: func Judge() {}\n"
	var got []string
	for _, f := range faultsOf(t, text) {
		got = append(got, fmt.Sprintf("%d %s", f.Line, f.Key))
	}
	if want := "2 difficulty, 3 tag, 10 tests[0].want, 25 checker"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestUnknownNativeReferenceGetsASuggestion(t *testing.T) {
	faults := faultsOf(t, head+"signature: func F() bool\ntests: [{want: true}]\nreference: dice.HasTwoPairs")
	if want := `did you mean "dice.HasTwoPair"?`; !strings.Contains(faults.Error(), want) {
		t.Errorf("got %v, want %s", faults, want)
	}
}

// hostile returns files built to exhaust the loader, and what it must say of each.
func hostile() map[string]struct{ text, want string } {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 20; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	var stairs, keys, anchored strings.Builder
	for i := range 600 {
		stairs.WriteString(strings.Repeat(" ", i) + "a:\n")
	}
	for i := range 19_000 {
		fmt.Fprintf(&keys, "k%d:\n", i)
		fmt.Fprintf(&anchored, "&%s k:\n", "aaaa"[i%4:])
	}
	return map[string]struct{ text, want string }{
		"alias bomb":      {bomb, "aliases expand to more than"},
		"wide alias bomb": {"a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a, ", 5000) + "]", "aliases expand to more than"},
		"alias of itself": {"a: &a [*a]", "no anchor has that name"},
		"oversized":       {sixes + "#" + strings.Repeat("x", MaxBytes), "too large"},
		"brackets":        {"a: " + strings.Repeat("[", 200_000), "nested more than"},
		"braces":          {"a: " + strings.Repeat("{a: ", 50_000), "nested more than"},
		"dashes":          {strings.Repeat("- ", 100_000), "nested more than"},
		"questions":       {strings.Repeat("? ", 100_000), "nested more than"},
		"indentation":     {stairs.String(), "nested more than"},
		"tags":            {"a: " + strings.Repeat("!t ", 50_000) + "x", "invalid YAML"},
		"anchored keys":   {anchored.String(), "more than 1000 lines"},
		"many values":     {"a: [" + strings.Repeat("1,", 100_000) + "]", "more than 20000 values"},
		"many keys":       {keys.String(), "more than 1000 lines"},
		"long key":        {strings.Repeat("k", 100_000) + ": [" + strings.Repeat("1,", 15_000) + "]", "key is longer"},
		"binary":          {"PK\x03\x04\x00\x00", "zero byte"},
	}
}

func TestHostileFilesAreRefused(t *testing.T) {
	for name, c := range hostile() {
		if faults := faultsOf(t, c.text); len(faults) != 1 || !strings.Contains(faults.Error(), c.want) {
			t.Errorf("%s: got %.200v, want %s", name, faults, c.want)
		}
	}
}

func BenchmarkHostileFiles(b *testing.B) {
	for name, c := range hostile() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := EveryKind.Parse("p.yaml", []byte(c.text)); err == nil {
					b.Fatal("the file loads")
				}
			}
		})
	}
}
