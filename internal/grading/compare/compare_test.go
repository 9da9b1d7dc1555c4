package compare

import (
	"go/token"
	"go/types"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fore-judge/fore/internal/lang/value"
)

func typeOf(t *testing.T, source string) value.Type {
	t.Helper()
	evaluated, err := types.Eval(token.NewFileSet(), nil, token.NoPos, source)
	if err != nil {
		t.Fatal(err)
	}
	described, err := value.TypeOf(evaluated.Type)
	if err != nil {
		t.Fatal(err)
	}
	return described
}

var (
	i, f, s, list, dict = value.OfInt, value.OfFloat, value.OfString, value.OfList, value.OfMap

	usual    = Rules{Relative: 1e-9}
	absolute = Rules{Relative: 1e-9, Absolute: 1e-12}
	anyOrder = Rules{Relative: 1e-9, AnyOrder: true}
	deep     = Rules{Relative: 1e-9, AnyOrder: true, AnyOrderDeep: true}
	loose    = Rules{Absolute: 1, AnyOrder: true}
)

func TestEqual(t *testing.T) {
	nan, inf := f(math.NaN()), f(math.Inf(1))
	for _, c := range []struct {
		name, typ string
		got, want value.Value
		rules     Rules
		equal     bool
	}{
		{"integers beyond 2^53", "int", i(1<<53 + 1), i(1 << 53), usual, false},
		{"tolerance is not for integers", "int", i(1), i(2), loose, false},
		{"largest uint", "uint64", value.OfUint(math.MaxUint64), value.OfUint(math.MaxUint64 - 1), usual, false},
		{"rounding", "float64", f(0.30000000000000004), f(0.3), usual, true},
		{"large floats", "float64", f(1e20 + 1e10), f(1e20), usual, true},
		{"0 for a tiny chance", "float64", f(0), f(5.7e-9), usual, false},
		{"a residue for 0", "float64", f(1e-17), f(0), usual, false},
		{"a residue for 0, absolutely", "float64", f(1e-17), f(0), absolute, true},
		{"negative zero", "float64", f(math.Copysign(0, -1)), f(0), usual, true},
		{"NaN for a number", "float64", nan, f(1), loose, false},
		{"infinity for a number", "float64", inf, f(math.MaxFloat64), Rules{Relative: 2}, false},
		{"a number for infinity", "float64", f(1), inf, usual, false},
		{"the wrong infinity", "float64", f(math.Inf(-1)), inf, usual, false},
		{"NaN for NaN", "float64", nan, nan, usual, true},
		{"float32 rounding", "float32", f(float64(float32(0.3))), f(0.3), usual, true},
		{"float32 error", "float32", f(0.3001), f(0.3), usual, false},
		{"complex residue", "complex128", value.OfComplex(complex(-1, 1e-16)), value.OfComplex(-1), usual, true},
		{"complex error", "complex128", value.OfComplex(-1 + 1i), value.OfComplex(-1), usual, false},
		{"order", "[]int", list(i(1), i(2)), list(i(2), i(1)), usual, false},
		{"length", "[]int", list(i(1)), list(i(1), i(1)), anyOrder, false},
		{"any order", "[]int", list(i(1), i(2)), list(i(2), i(1)), anyOrder, true},
		{"any order counts repeats", "[]int", list(i(1), i(1), i(2)), list(i(1), i(2), i(2)), anyOrder, false},
		{"any order is shallow", "[][]int", list(list(i(1), i(2))), list(list(i(2), i(1))), anyOrder, false},
		{"deep order", "[][]int", list(list(), list(i(1), i(2))), list(list(i(2), i(1)), list()), deep, true},
		{"fields keep their order", "[]struct{X, Y int}", list(list(i(1), i(2))), list(list(i(2), i(1))), deep, false},
		{"a pairing that sorting misses", "[][2]float64",
			list(list(f(0), f(5)), list(f(0.5), f(0))), list(list(f(0), f(0)), list(f(0.5), f(5))), loose, true},
		{"one answer for two wants", "[]float64", list(f(0.5), f(9)), list(f(0), f(1)), loose, false},
		{"map order", "map[string]float64", dict(s("a"), f(1), s("b"), f(2)), dict(s("b"), f(2+1e-12), s("a"), f(1)), usual, true},
		{"map keys", "map[string]int", dict(s("a"), i(1)), dict(s("b"), i(1)), usual, false},
		{"pointer", "*int", value.OfPointer(i(1)), value.OfPointer(i(2)), usual, false},
		{"nil pointer", "*int", value.Value{}, value.OfPointer(i(0)), usual, false},
		{"any error", "error", value.OfError("a"), value.OfError("b"), usual, true},
		{"error messages", "error", value.OfError("a"), value.OfError("b"), Rules{ErrorMessages: true}, false},
		{"missing error", "error", value.Value{}, value.OfError(""), usual, false},
		{"dynamic types", "any", f(1), i(1), usual, false},
		{"dynamic contents", "any", list(dict(s("a"), f(1+1e-12))), list(dict(s("a"), f(1))), usual, true},
	} {
		if got := Equal(c.got, c.want, typeOf(t, c.typ), c.rules); got != c.equal {
			t.Errorf("%s: Equal = %t", c.name, got)
		}
	}
}

func TestAWantedErrorExcusesTheOtherResults(t *testing.T) {
	results := []value.Field{{Type: typeOf(t, "int")}, {Type: typeOf(t, "error")}}
	failed, fine := value.OfError("no"), value.Value{}
	if !Results([]value.Value{i(-1), failed}, []value.Value{i(0), failed}, results, usual) {
		t.Error("the number beside an error was compared")
	}
	if Results([]value.Value{i(-1), fine}, []value.Value{i(0), fine}, results, usual) {
		t.Error("the number beside no error was not compared")
	}
	if Results([]value.Value{i(0), fine}, []value.Value{i(0), failed}, results, usual) {
		t.Error("a missing error passed")
	}
}

// pairs tries every permutation.
func pairs(got, want []value.Value, t value.Type) bool {
	for g := range got {
		if Equal(got[g], want[0], t, inner(loose)) && pairs(slices.Delete(slices.Clone(got), g, g+1), want[1:], t) {
			return true
		}
	}
	return len(got) == 0
}

func TestAnyOrderAgreesWithBruteForce(t *testing.T) {
	r, points := rand.New(rand.NewPCG(1, 1)), typeOf(t, "[][2]float64")
	draw := func() (items []value.Value) {
		for range 5 {
			items = append(items, list(f(2*r.Float64()), f(2*r.Float64())))
		}
		return items
	}
	outcomes := map[bool]int{}
	for range 2000 {
		got, want := draw(), draw()
		equal := Equal(list(got...), list(want...), points, loose)
		if outcomes[equal]++; equal != pairs(got, want, points.Elem()) {
			t.Fatalf("Equal(%v, %v) = %t", got, want, equal)
		}
	}
	if min(outcomes[true], outcomes[false]) < 100 {
		t.Errorf("the cases are one-sided: %v", outcomes)
	}
}

func TestDifference(t *testing.T) {
	for _, c := range []struct {
		typ       string
		got, want value.Value
		says      string
	}{
		{"[]struct{N int}", list(list(i(1)), list(i(2))), list(list(i(1)), list(i(3))), "result[1].N is 2, want 3."},
		{"[]int", list(i(1)), list(i(1), i(2)), "len(result) is 1, want 2."},
		{"map[string]int", dict(s("a"), i(1)), dict(s("a"), i(1), s("b"), i(2)), `result lacks the key "b".`},
		{"map[string]int", dict(s("a"), i(1)), dict(s("b"), i(1)), `result should not have the key "a".`},
		{"map[string]int", dict(s("a"), i(1)), dict(s("a"), i(2)), `result["a"] is 1, want 2.`},
		{"string", s("abc"), s("abde"), `From byte 2 on, the result has "c", want "de".`},
		{"int", i(1), i(2), ""},
	} {
		if got := Difference(c.got, c.want, typeOf(t, c.typ), usual); got != c.says {
			t.Errorf("Difference = %q, want %q", got, c.says)
		}
	}
}

func TestKey(t *testing.T) {
	if Key(dict(s("a"), f(0), s("b"), i(2))) != Key(dict(s("b"), i(2), s("a"), f(math.Copysign(0, -1)))) {
		t.Error("equal maps have different keys")
	}
	if Key(list(s("a"), s("b"))) == Key(list(s("ab"), s(""))) || Key(list(list(), i(1))) == Key(list(list(i(1)))) {
		t.Error("different values share a key")
	}
}

func TestSameShape(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{{"[]rune", "[]int32", true}, {"rune", "int", false}, {"[2]int", "[3]int", false}, {"struct{A int}", "struct{A, B int}", false}} {
		if got := SameShape(typeOf(t, c.a), typeOf(t, c.b)); got != c.same {
			t.Errorf("SameShape(%s, %s) = %t", c.a, c.b, got)
		}
	}
}
