package literal

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/stdlib"
	"github.com/fore-judge/fore/internal/lang/value"
)

func signature(t testing.TB, params string) value.Signature {
	t.Helper()
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", `package main
		import ("math/big"; "time")
		var (_ big.Int; _ time.Time)
		type Tree struct { Left, Right *Tree; N int }
		type Hand []rune
		func F(`+params+`) (int, error) { return 0, nil }`, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := stdlib.Config().Check("main", fset, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	sig, err := value.SignatureOf(pkg.Scope().Lookup("F").Type().(*types.Signature))
	if err != nil {
		t.Fatal(err)
	}
	return sig
}

func TestCallsAreReadAsTheyAreShown(t *testing.T) {
	for _, c := range []struct{ params, text, shown string }{
		{"", "F()", ""},
		{"a, b []int", "F([]int{-5, 2}, []int{})", ""},
		{"a, b []int", "[]int{1,\n2}, nil // why", "F([]int{1, 2}, []int{})"},
		{"int, uint64, int8", "F(math.MinInt, 1<<64 - 1, 7/2)", "F(-9223372036854775808, 18446744073709551615, 3)"},
		{"bool, string, rune", `F(true, "a\xff\n", '世')`, ""},
		{"float64, float32, float32, float64", "F(1e-07, 0.1, float32(math.Inf(-1)), -0)", ""},
		{"complex64", "F(complex(float32(math.NaN()), 2))", ""},
		{"*Tree, []*Tree", "F(&Tree{Left: &Tree{N: 1}, N: 2}, []*Tree{{N: 3}, nil})", ""},
		{"Tree, [3]int, Hand, []byte", `Tree{nil, nil, 4}, [...]int{1}, []rune{'a'}, []byte("a")`, "F(Tree{N: 4}, [3]int{1, 0, 0}, Hand{'a'}, []byte{97})"},
		{"map[string][]int, *int, **int", `F(map[string][]int{"a": {1}}, new(int(3)), new((*int)(new(int(4)))))`, ""},
		{"any", `F([]any{nil, 1, 2.0, "x", true, uint64(3), math.NaN(), map[string]any{"k": []any{}}})`, ""},
		{"error, time.Duration", `F(errors.New("no"), time.Hour + 30*time.Minute)`, ""},
		{"a, b time.Time", `F(time.Date(2024, time.May, 1, 2, 3, 4, 5, time.FixedZone("X", -2*3600)), time.Time{})`, ""},
		{"*big.Int, *big.Rat", "F(big.NewInt(-123456789012345678901234567890), big.NewRat(1, 3))", ""},
		{"s string, rest ...int", `F("a", 1, 2)`, ""},
		{"s string, rest ...int", `F("a", []int{1}...)`, `F("a", 1)`},
	} {
		sig := signature(t, c.params)
		calls := Calls(c.text, "F", sig)
		if len(calls) != 1 || calls[0].Mistake != nil {
			t.Errorf("%s gives %+v", c.text, calls)
			continue
		}
		if c.shown == "" {
			c.shown = c.text
		}
		if got := value.FormatCall("F", sig, calls[0].Args); got != c.shown {
			t.Errorf("%s is read as %s", c.text, got)
		}
	}
}

func TestMistakesAreNamedWithTheirPlace(t *testing.T) {
	for _, c := range []struct{ params, text, want string }{
		{"a, b []int", "F([]int{1})", "line 1, column 1: F takes 2 arguments ([]int, []int), not 1"},
		{"a, b []int", "G(nil, nil)", "the function to call is F, not G"},
		{"[]int", "\n\nF([]int{1, \"x\"})", `line 3, column 12: cannot use "x" as int`},
		{"[]int", "F([]string{})", "write a value such as []int{…}"},
		{"[]int", "F([]int{1", "a bracket is not closed"},
		{"[]int", "F([1, 2])", "; a call looks like F([]int{…})"},
		{"int", "1) + (2", "line 1"},
		{"int", "F(1.5)", "cannot use 1.5 as int"},
		{"int", "F(func() int { for {} }())", "cannot use"},
		{"int", "F(nil)", "cannot use nil as int"},
		{"int8", "F(128)", "128 does not fit in int8"},
		{"uint", "F(-1)", "-1 does not fit in uint"},
		{"float32", "F(1e39)", "does not fit in float32"},
		{"int", "F(1/0)", "division by zero"},
		{"int", "F(1<<100000000000)", "cannot shift"},
		{"float64", "F(1 + 1e-9000000)", "too large or too small"},
		{"complex128", "F(1e9000000i - 1i)", "too large or too small"},
		{"float64", "F(1e1000*1e1000*1e1000 + 1)", "too large or too small"},
		{"*big.Int", "F(big.NewInt(1<<500<<500<<500))", "too large"},
		{"map[int]int", "F(map[int]int{1: 1, 1: 2})", "the key 1 twice"},
		{"Tree", "F(Tree{M: 1})", "Tree has no field M"},
		{"[2]int", "F([2]int{1, 2, 3})", "holds 2 elements, not 3"},
		{"[][1000000]int", "F([][1000000]int{{}})", "more than 100000 values"},
		{"any", "F([]int{1})", "an any holds"},
		{"any", strings.Repeat("(", 5000), "nested more than 200 deep"},
		{"int", "F(1) == 2", "after == must come 2 results (int, error), not 1"},
	} {
		calls := Calls(c.text, "F", signature(t, c.params))
		if len(calls) != 1 || calls[0].Mistake == nil || !strings.Contains(calls[0].Mistake.Error(), c.want) {
			t.Errorf("%.40s gives %v, want %q", c.text, calls[0].Mistake, c.want)
		}
	}
}

func TestEachLineIsACall(t *testing.T) {
	calls := Calls("// mine\nF(1) == 2, nil\n\nF(x)\n3", "F", signature(t, "int"))
	if len(calls) != 3 || calls[0].Want[0].Int() != 2 || calls[1].Mistake.Line != 4 || calls[1].Text != "F(x)" || calls[2].Args[0].Int() != 3 {
		t.Errorf("calls = %+v", calls)
	}
}

func FuzzCalls(f *testing.F) {
	sig := signature(f, "a map[string]*Tree, b any, c time.Time, d complex64, e ...*big.Rat")
	f.Add(`F(map[string]*Tree{"a": {N: 1 + 2}}, []any{1.5, "x" + "y"}, time.Date(1, 2, 3, 4, 5, 6, 7, time.UTC), 1i/2, big.NewRat(1, 2)) == 1, nil`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, call := range Calls(text, "F", sig) {
			if call.Mistake != nil {
				continue
			}
			if shown := value.FormatCall("F", sig, call.Args); len(shown) < value.MaxFormatted && Calls(shown, "F", sig)[0].Mistake != nil {
				t.Errorf("%s is shown as %s, which cannot be read", text, shown)
			}
		}
	})
}
