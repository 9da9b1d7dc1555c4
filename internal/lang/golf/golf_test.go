package golf_test

import (
	"os"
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

// NAME stands for a name of 4 bytes, and then for one of 28.
func TestOnlyNamesThatCanBeReadBackCostMore(t *testing.T) {
	const named, method = "type I interface{ NAME() }; ", "type T struct{}; func (T) NAME() {}; "
	for code, readable := range map[string]bool{
		named + "func f() { defer func() { recover() }(); _ = any(0).(I) }":                 true,
		named + "type J = I; func f() { recover(); _, _ = any(0).((J)), 0 }":                true,
		named + "func f[P any]() { recover(); _ = any(0).(P) }":                             true,
		named + "func (S) String() string { _ = any(0).(I); return `` }":                    true,
		named + "func (S) Error() string { return g() }; func g() { _ = any(0).(I) }":       true,
		named + "var _ = fmt.Sprintf(`%T`, new(interface{ I }))":                            true,
		method + "func f() { recover(); (*T).NAME(nil) }":                                   true,
		method + "type P = *T; func f() { recover(); P.NAME(nil) }":                         true,
		method + "type I interface{ NAME() }; func f(p *T) { recover(); I(p).NAME() }":      true,
		"func TestNAME(t *testing.T) { t.Name() }":                                          true,
		named + "func f(x any) { x.(I).NAME() }":                                            false,
		named + "func f(x any) { recover(); _, ok := x.(I); _ = x.(error); _ = x.(*Node) }": false,
		named + "func f(x any) { recover(); switch x.(type) { case I: } }":                  false,
		named + "func (s S) String() string { return fmt.Sprint(s.n) }; var _ = x.(I)":      false,
		named + "type J interface{ I }; func f[P interface{ I; ~int }]() {}":                false,
		method + "type I interface{ NAME() }; func f() { recover(); I(T{}).NAME() }":        false,
		"func NAME[NAME any](NAME int) { recover(); NAME: log.Print(1) }":                   false,
		"func TestNAME(t *testing.T) { t.Fail() }":                                          false,
	} {
		short, ok := measure(strings.ReplaceAll(code, "NAME", "Name"))
		long, _ := measure(strings.ReplaceAll(code, "NAME", strings.Repeat("Name", 7)))
		if !ok || long.Golf > short.Golf != readable {
			t.Errorf("%s: golf %d with a short name, and %d with a long one", code, short.Golf, long.Golf)
		}
	}
}

func TestAMethodNameHidesDataNoCheaperThanALiteral(t *testing.T) {
	code, err := os.ReadFile("testdata/golf-method-name.go")
	if err != nil {
		t.Fatal(err)
	}
	hiding, _ := measure(string(code))
	if plain, _ := measure(strings.Replace(string(code), "Hidden_data_of_thirty_two_bytes_", "M", 1)); hiding.Golf != plain.Golf+3 {
		t.Errorf("32 bytes cost %d, and one costs %d", hiding.Golf, plain.Golf)
	}
}

func TestLayoutThatCanBeReadBackCosts(t *testing.T) {
	for code, readable := range map[string]bool{
		"func f() { log.SetFlags(log.Lshortfile);GAP log.Print() }":            true,
		"func f() { set := log.SetFlags;GAP set(16) }":                         true,
		"import l \"log\"\nfunc f() { l.New(w, ``, 16).GAP Print() }":          true,
		"import . \"log\"\nfunc f() { New(w, ``, 16).GAP Print() }":            true,
		"func Example() { f()\n// Output:GAP}":                                 true,
		"func f() { log.SetFlags(0); log.New(w, ``, log.Ltime|log.LUTC);GAP }": false,
		"func f() { errors.New(s); log.Print()\n// Output:GAP}":                false,
	} {
		tight, ok := measure(strings.ReplaceAll(code, "GAP", "\n"))
		loose, _ := measure(strings.ReplaceAll(code, "GAP", strings.Repeat("\n// data", 64)+"\n"))
		if !ok || loose.Golf >= tight.Golf+8 != readable || loose != tight != readable {
			t.Errorf("%s: %+v, and %+v with more lines", code, tight, loose)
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
