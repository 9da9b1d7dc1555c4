package snippet_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/snippet"
)

func TestForbidGoesByWhatNamesResolveTo(t *testing.T) {
	contract := asks("")
	contract.Forbid = []string{"slices.Index", "sort", "len", "goto", "rand", "strings.Builder.Grow", "atomic.Pointer.Load"}
	wantVerdicts(t, contract, map[string]string{
		"var _ = slices.Index([]int{}, 1)":                                        "forbidden :1:16: slices.Index is forbidden",
		"import s \"slices\"\nvar _ = s.Index[[]int]":                             "forbidden :2:11: slices.Index is forbidden",
		"import . \"slices\"\nvar _ = Index([]int{}, 1)":                          "forbidden :2:9: slices.Index is forbidden",
		"import . \"sort\"\nvar _ IntSlice":                                       "forbidden :2:7: sort is forbidden",
		"import \"math/rand\"\nvar _ = rand.Int":                                  "forbidden :2:14: rand is forbidden",
		`var _ = (len)("")`:                                                       "forbidden :1:10: len is forbidden",
		"func f() { x: goto x }":                                                  "forbidden :1:15: goto is forbidden",
		"type B struct{ strings.Builder }\nvar _ = new(B).Grow":                   "forbidden :2:16: strings.Builder.Grow",
		"var _ = new(atomic.Pointer[int]).Load()":                                 "forbidden :1:34: atomic.Pointer.Load",
		"var _ = slices.Contains([]int{}, 1) // goto len":                         "ok",
		"func f(len int, sort struct{ Ints int }) int { return len + sort.Ints }": "ok",
		"func Index() {}; var _, _ = Index, \"goto\"":                             "ok",
	})
	contract.Forbid, contract.Require = nil, []string{"go"}
	wantVerdicts(t, contract, map[string]string{"func init() { go println() }": "ok", "// go": "forbidden :1:1: this problem must be solved with go"})
	contract.Forbid = []string{"slices.Indexx"}
	wantVerdicts(t, contract, map[string]string{"": `forbid:1:1: "slices.Indexx" is not a keyword`})
}

func TestTheAuthorsCodeIsOutOfReach(t *testing.T) {
	contract := &snippet.Contract{
		Signature: "func Size(t *Tree) int",
		Provided:  "type Tree struct{ kids []*Tree }\nfunc Leaf() *Tree { return grow(0) }",
		Helpers:   []snippet.Source{{Name: "helpers", Text: "func grow(n int) *Tree { return &Tree{make([]*Tree, n)} }\nfunc list() {}\nfunc Abs() {}"}},
		Entries:   []snippet.Entry{{Name: "test", Expr: "fmt.Sprint(Leaf(), Size(grow(len(\"ab\"))) == 3 == true)"}},
	}
	const size = "\nfunc Size(t *Tree) int { return 0 }"
	wantVerdicts(t, contract, map[string]string{
		"var _ = Leaf()" + size:                               "ok",
		"func (t *Tree) depth() {}" + size:                    "ok",
		"var grow, fmt, len, true, caseRand string" + size:    "ok",
		"var _ = list.New()" + size:                           "ok",
		"import \"container/list\"\nvar _ list.List" + size:   "ok",
		"import . \"math\"\nvar _ = Abs(Pi)" + size:           "ok",
		"var _ = grow(1)" + size:                              ":1:9: undefined: grow",
		"func Leaf() {}" + size:                               ":1:6: Leaf is provided by the problem",
		"func (*Tree) String() string { return \"\" }" + size: "forbidden :1:14: a method String on the provided type Tree",
	})
	unit, _ := snippet.Assemble("const true = 0 == 1\nvar _ = true"+size, contract)
	if program := strings.Join(unit.Files, ""); strings.Count(program, "true_fore_") != 2 || !strings.Contains(program, "== true)") {
		t.Errorf("the solver's true is not kept apart from the test's:\n%s", program)
	}
}

func TestABlankIsOneExpression(t *testing.T) {
	contract := &snippet.Contract{
		Blank:   true,
		Helpers: []snippet.Source{{Name: "helpers", Text: "func answer() int { return 6/__([]int{1}) }"}},
		Entries: []snippet.Entry{{Name: "test", Expr: `__([]int{1, 2}) + len("__") // __`}},
	}
	wantVerdicts(t, contract, map[string]string{
		"len":                                 "ok",
		"slices.Max // generic\n":             "ok",
		"func(xs []int) int {\nreturn 1\n}":   "ok",
		"len) + (len":                         ":1:4: syntax error",
		"len, len":                            ":1:4: syntax error",
		"len; func f() {}":                    ":1:4: syntax error",
		"":                                    ":1:2: syntax error",
		"len /*":                              ":1:5: syntax error",
		"func([]int) int {\nreturn x }":       ":2:8: undefined: x",
		"func([]int) int { return answer() }": ":1:26: undefined: answer",
		"utf8.RuneCount":                      "helpers:1:33: cannot use []int{…}",
	})
}

func TestEntriesMustGivePlainData(t *testing.T) {
	for expr, want := range map[string]string{
		"strconv.Atoi(`1`)": "ok", "1 << 3": "ok", "time.Second": "ok",
		"func() {}": "test:1:1: values of type func() cannot", "nil": "test:1:1: values of type untyped nil",
		"big.NewFloat(1)": "test:1:1: values of type big.Float cannot", "binary.BigEndian": "test:1:1: values of type binary.bigEndian",
		"1 +": "test:1:5: syntax error",
	} {
		wantVerdicts(t, &snippet.Contract{Entries: []snippet.Entry{{Name: "test", Expr: expr}}}, map[string]string{"": want})
	}
}

func TestFingerprintIgnoresOnlyNamesAndLayout(t *testing.T) {
	fingerprint := func(code string) string {
		unit, rejection := snippet.Assemble(code, double)
		if rejection != nil {
			t.Fatalf("%s: %+v", code, rejection)
		}
		return unit.Fingerprint
	}
	original := fingerprint("func Double(n int) int { m := one(); return n + n*m }\nfunc one() int { return bits.Len(1) }")
	for code, same := range map[string]bool{
		"package x\nimport b \"math/bits\"\nfunc unit() int { return b.Len(1,) }\n// Mine.\nfunc Double(x int) int {\n\tlen := unit()\n\treturn x + x*len\n}": true,
		"import . \"math/bits\"\nfunc Double(n int) int { m := one(); return n + n*m }; func one() int { return Len(1) }":                                     true,
		"func Double(n int) int { m := one(); return n + m*n }\nfunc one() int { return bits.Len(1) }":                                                        false,
		"func Double(n int) int { m := one(); return n + n*m }\nfunc one() int { return bits.OnesCount(1) }":                                                  false,
	} {
		if got := fingerprint(code) == original; got != same {
			t.Errorf("%s\nsame fingerprint: %v, want %v", code, got, same)
		}
	}
}
