package spec

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"
)

const sixes = `title: Count the sixes
difficulty: easy
tags: [dice]
statement: |
  How many sixes? Résumé: $n$.
signature: func CountSixes(dice []int) int
tests:
  - args: [[6, 1, 6]]
    want: 2
generate: |
  func Generate(r *rand.Rand) []int {
    return []int{1 + r.IntN(6)}
  }
reference: |
  func CountSixes(dice []int) (n int) {
    for _, d := range dice { if d == 6 { n++ } }
    return
  }
forbid: [slices.Index]
solutions:
  accepted: []
  rejected:
    - 'func CountSixes([]int) int { return 2 }'
`

const head = "title: T\ndifficulty: easy\nstatement: S\n"

// edited returns sixes with each old text replaced by the new one after it.
func edited(t *testing.T, oldAndNew ...string) string {
	t.Helper()
	text := sixes
	for i := 0; i < len(oldAndNew); i += 2 {
		if !strings.Contains(text, oldAndNew[i]) {
			t.Fatalf("the sample has no %q", oldAndNew[i])
		}
		text = strings.Replace(text, oldAndNew[i], oldAndNew[i+1], 1)
	}
	return text
}

func mustParse(t *testing.T, text string) *Problem {
	t.Helper()
	p, err := EveryKind.Parse("sixes.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func faultsOf(t *testing.T, text string) Faults {
	t.Helper()
	_, err := EveryKind.Parse("sixes.yaml", []byte(text))
	faults, ok := errors.AsType[Faults](err)
	if !ok {
		t.Fatalf("got error %v, want faults", err)
	}
	return faults
}

func TestSettingsAreRead(t *testing.T) {
	p := mustParse(t, sixes+`hints: [one, two]
author: Fore
added: 2026-12-25
track: Monty Hall
order: 7
cases: 12
require: for, range
compare: {relative: 1e-6, absolute: 1/1000, order: any_deep, errors: message}
limits: {cpu: 1.5s, memory: 128 MiB, output: 4KB}
fixed_answer: true
`)
	got := []any{p.Slug, p.Target, p.Hints, p.Author, p.Added, p.Track, p.Order, p.Cases, p.Require, p.Compare, p.Limits, p.FixedAnswer, p.Rejected}
	want := []any{
		"sixes", "CountSixes", []string{"one", "two"}, "Fore", time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC), "monty-hall", 7, 12,
		[]string{"for", "range"}, Compare{1e-6, 0.001, true, true, true}, Limits{1500 * time.Millisecond, 128 << 20, 4 << 10}, true,
		[]Solution{{Key: "solutions.rejected[0]", Code: "func CountSixes([]int) int { return 2 }"}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestSubject(t *testing.T) {
	for _, c := range []struct {
		text, target, native string
		blank                bool
	}{
		{"signature: |\n  func (s S) M(f func(int)) int\n  func G[T any](x T)\n  // func Not()\n  func F() int\ntests: [{want: 1}]", "F", "", false},
		{"signature: func G[T any](x T) T\ndriver: func d(n int) int { return G(n) }\ntests: [{args: [1], want: 1}]", "d", "", false},
		{"tests: [{expr: '__(\"a\")', want: A}]\nreference: strings.ToUpper", "", "", true},
		{"signature: func F() string\ntests: [{expr: 'F() + \"__\"', want: a}]", "F", "", false},
		{"signature: func F(d []int) bool\ntests: [{args: [[]]}]\nreference: dice.HasTwoPair", "F", "dice.HasTwoPair", false},
	} {
		if p := mustParse(t, head+c.text); p.Target != c.target || p.Blank != c.blank || p.Reference.Native != c.native {
			t.Errorf("%s\ngot target %q, blank %v, native %q", c.text, p.Target, p.Blank, p.Reference.Native)
		}
	}
}

func TestRandomIsRead(t *testing.T) {
	p := mustParse(t, head+`signature: func Roll(n int) []int
random:
  samples: 500
  sets: [{args: [2]}, {args: [3], samples: 900}]
  checks:
    - {each: got, uniform: [1, 2, 3], independent: [within, between], label: "Face {}"}
    - {value: "got[0] == 1", weights: {true: 1/4, false: 3}, when: n > 2}
`)
	want := []Check{
		{Key: "random.checks[0]", Kind: Each, Expr: "got", Uniform: "[]int{1, 2, 3}", Within: true, Between: true, Label: "Face {}"},
		{Key: "random.checks[1]", Kind: Value, Expr: "got[0] == 1", Weights: "map[bool]float64{true: 0.25, false: 3}", When: "n > 2"},
	}
	if !reflect.DeepEqual(p.Random.Checks, want) {
		t.Errorf("got  %+v\nwant %+v", p.Random.Checks, want)
	}
	if sets := p.Random.Sets; sets[0].Samples != 500 || sets[1].Samples != 900 || p.Tests[0].Args[0].Text != "2" {
		t.Errorf("got sets %+v and tests %+v", sets, p.Tests)
	}
}

func TestVersionFollowsGradingAlone(t *testing.T) {
	base := mustParse(t, sixes).Version
	for _, c := range []struct {
		old, new string
		changes  bool
	}{
		{"How many", "Just how many", false},
		{"title: Count", "hints: [Loop.]\nauthor: Fore\norder: 3\nstarter: func\ntitle: Tally", false},
		{"easy", "hard", false},
		{"generate:", "par: 30\ngenerate:", false},
		{"[dice]", "[loops]", false},
		{"return 2 }", "return 3 }", false},
		{"    want: 2", "    want: 2 # two\n    name: a pair", false},
		{"[[6, 1, 6]]", "\n      - [6,1,6]", false},
		{"    return\n", "    return // the count\n", false},
		{"{ n++ } }", "{\n      n++\n    }\n    }", false},
		{"generate:", "cases: 100\ngenerate:", false},
		{"want: 2", "want: 3", true},
		{"want: 2", `want: "2"`, true},
		{"    want: 2\n", "", true},
		{"[[6, 1, 6]]", "[[6, 16]]", true},
		{"IntN(6)", "IntN(7)", true},
		{"d == 6", "d >= 6", true},
		{"[]int) int\n", "[]int8) int\n", true},
		{"[slices.Index]", "[slices]", true},
		{"forbid:", "require:", true},
		{"generate:", "cases: 99\ngenerate:", true},
		{"generate:", "hidden: [{args: [[]]}]\ngenerate:", true},
		{"generate:", "helpers: var x int\ngenerate:", true},
		{"generate:", "provided: var x int\ngenerate:", true},
		{"generate:", "compare: {absolute: 1e-12}\ngenerate:", true},
		{"generate:", "limits: {cpu: 1s}\ngenerate:", true},
		{"generate:", "checker: func Check() {}\ngenerate:", true},
		{"generate:", "random: {checks: [{always: true}]}\ngenerate:", true},
	} {
		if changes := mustParse(t, edited(t, c.old, c.new)).Version != base; changes != c.changes {
			t.Errorf("%q for %q: version changes = %v", c.new, c.old, changes)
		}
	}
}

func TestFaultInCodeIsPlacedInTheFile(t *testing.T) {
	p := mustParse(t, sixes)
	for got, want := range map[string]string{
		p.FaultInCode("reference", 2, 5, "m").Error(): "sixes.yaml:16:7: reference: m",
		p.FaultInCode("signature", 1, 5, "m").Error(): "sixes.yaml:6:12: signature: m",
		p.Fault("tests[0].name", "m").Error():         "sixes.yaml:8:5: tests[0].name: m",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sixes))
	f.Add([]byte(head + "a: &a [1, {b: *a}]\n? [x]\n: !!str 1\n---\nb: >+2\n\tx"))
	f.Add([]byte(head + "signature: func F() int\nrandom: {checks: [{value: got, weights: {1: 2}}]}"))
	f.Add([]byte("\xff\xfea\x00:\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, faults := EveryKind.ParsePartly(nil, "p.yaml", data)
		if p == nil && len(faults) == 0 {
			t.Fatal("no problem and no fault")
		}
		if p == nil {
			return
		}
		p.Without(faults)
		if again, _ := EveryKind.ParsePartly(nil, "p.yaml", []byte(p.Text)); again == nil || again.Version != p.Version {
			t.Fatal("the normalised text loads differently")
		}
	})
}
