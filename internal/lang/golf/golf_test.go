package golf_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/golf"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

const countSixes = `func CountSixes(dice []int) (sixes int) {
	for _, die := range dice { // comments are free
		if die == 6 {
			sixes++
		}
	}
	return
}`

func measure(code string) (golf.Score, bool) {
	syntax, rejection := snippet.Parse(code)
	if rejection != nil {
		return golf.Score{}, false
	}
	return golf.Measure(syntax.Text, syntax.Root, syntax.Base), true
}

func TestLayoutIsFree(t *testing.T) {
	for _, code := range []string{
		countSixes,
		"\uFEFF" + strings.ReplaceAll(countSixes, "\n", "\r\n"),
		"package averyveryverylongnamethatcouldcarrysomedata\nimport (\"fmt\"; \"math\")\n" + countSixes,
		"func CountSixes(dice[]int,)(sixes int){for _,die:=range dice{if die==6{sixes++;};};/**/return};",
	} {
		if got, _ := measure(code); got != (golf.Score{Golf: 32, Tokens: 31, Nesting: 1, Chars: 80}) {
			t.Errorf("%s\nscores %+v", code, got)
		}
	}
}

func TestWhatTokensCost(t *testing.T) {
	name33 := strings.Repeat("n", 33)
	for code, want := range map[string][2]int{
		`"123456"`: {1, 8}, `"1234567"`: {2, 9}, `"ééé é"`: {2, 7}, "`a\n b`": {1, 6}, "123456789": {2, 9}, "1_000.5e-30i": {2, 12},
		name33[1:]: {1, 32}, name33: {2, 33},
		`import m "math"`: {1, 1}, `import (. "math"; _ "fmt")`: {2, 2},
		"type Ninechars int; var _ Ninechars": {7, 29},
		"var _ struct{ Ninechars int }":       {8, 24},
		"type I interface{ Ninechars() }":     {8, 27},
		"var _ interface{ Ninechars() }":      {9, 26},
		"func main() {}":                      {6, 12},
	} {
		if got, ok := measure(code); !ok || got.Tokens != want[0] || got.Chars != want[1] {
			t.Errorf("%s: %+v, want tokens and chars %v", code, got, want)
		}
	}
}

func TestNesting(t *testing.T) {
	for body, want := range map[string]int{
		"if a {}; for {}": 0,
		"for { if a {} else if b {} else if c {} }":      3,
		"if a {} else if b { for {} }":                   1,
		"if a {} else { if b {} }":                       1,
		"f(func() { switch { case a: select {} } })":     3,
		"for range a { switch a.(type) {}; { for {} } }": 2,
		"if func() bool { return a }() {}":               1,
	} {
		if got, ok := measure("func f() {" + body + "}"); !ok || got.Nesting != want {
			t.Errorf("%s: nesting %d, want %d", body, got.Nesting, want)
		}
	}
}

func FuzzMeasure(f *testing.F) {
	f.Add(countSixes)
	f.Add("package p; import . `fmt`; type T[P any] struct{ a, b interface{ M() } }")
	f.Add("func(x int) int { return x }")
	f.Fuzz(func(t *testing.T, code string) {
		score, ok := measure(code)
		if !ok {
			return
		}
		if score.Golf != score.Tokens+score.Nesting || score.Chars < score.Tokens || score.Nesting < 0 {
			t.Errorf("%q scores %+v", code, score)
		}
		if commented, ok := measure("/* free */ " + plaintext.Tidy(code)); ok && commented != score {
			t.Errorf("%q scores %+v, and %+v with a comment", code, score, commented)
		}
	})
}
