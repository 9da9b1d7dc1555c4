package value

import (
	"go/token"
	"go/types"
	"math"
	"strings"
	"testing"
)

func typeNamed(t *testing.T, goType string) types.Type {
	checked, err := types.Eval(token.NewFileSet(), types.NewPackage("main", "main"), token.NoPos, "*new("+goType+")")
	if err != nil {
		t.Fatal(err)
	}
	return checked.Type
}

func TestFormatWritesGo(t *testing.T) {
	one, two := OfInt(1), OfInt(2)
	for _, c := range []struct {
		goType string
		value  Value
		want   string
	}{
		{"uint64", OfUint(math.MaxUint64), "18446744073709551615"},
		{"rune", OfInt('é'), "'é'"},
		{"float64", OfFloat(5.7e-9), "5.7e-09"},
		{"float64", OfFloat(200000000), "200000000"},
		{"float32", OfFloat(float64(float32(0.1))), "0.1"},
		{"float32", OfFloat(math.NaN()), "float32(math.NaN())"},
		{"[][]int", OfList(OfList(one, two), OfList()), "[][]int{{1, 2}, {}}"},
		{"map[int]string", OfMap(two, OfString("<b>"), OfInt(-1), OfString("\n")), `map[int]string{-1: "\n", 2: "<b>"}`},
		{"*struct{N int; E error}", OfPointer(OfList(one, Value{})), "&struct{N int; E error}{N: 1}"},
		{"[]*int", OfList(OfPointer(one), Value{}), "[]*int{new(int(1)), nil}"},
		{"error", OfError("no"), `errors.New("no")`},
		{"any", OfList(one, OfFloat(1), OfList(Value{})), "[]any{1, 1.0, []any{nil}}"},
	} {
		described, err := TypeOf(typeNamed(t, c.goType))
		if got := Format(c.value, described); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v, want %s", c.goType, got, err, c.want)
		}
	}
}

func TestLongValuesAreCutOnlyForPeople(t *testing.T) {
	long := OfString(strings.Repeat("é", 5000))
	if got := Format(long, Dynamic(long)); len(got) > MaxFormatted+len("…") || !strings.HasSuffix(got, "é…") {
		t.Errorf("Format gave %d bytes", len(got))
	}
	if got := Literal(long, Dynamic(long)); len(got) != 10_002 {
		t.Errorf("Literal gave %d bytes", len(got))
	}
}

func TestFormatCallSpreadsVariadicArguments(t *testing.T) {
	sig, err := SignatureOf(typeNamed(t, "func(s string, ns ...int)").(*types.Signature))
	if got := FormatCall("F", sig, []Value{OfString("a"), OfList(OfInt(1), OfInt(2))}); err != nil || got != `F("a", 1, 2)` {
		t.Errorf("got %s, %v", got, err)
	}
}
