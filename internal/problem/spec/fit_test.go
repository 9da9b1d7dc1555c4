package spec

import (
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/value"
)

func goType(t *testing.T, expr string) types.Type {
	t.Helper()
	found, err := types.Eval(token.NewFileSet(), types.NewPackage("main", "main"), token.NoPos, expr)
	if err != nil {
		t.Fatal(err)
	}
	return found.Type
}

// fit gives the Go literal that a want stands for, or its faults.
func fit(t *testing.T, typeExpr, want string) string {
	t.Helper()
	typ, err := value.TypeOf(goType(t, typeExpr))
	if err != nil {
		t.Fatal(err)
	}
	p := mustParse(t, head+"signature: func F()\ntests:\n  - want: "+want)
	v, err := p.Fit(*p.Tests[0].Want, typ)
	if err != nil {
		return err.Error()
	}
	return strings.TrimPrefix(value.Literal(v, typ), typ.Name())
}

func TestValuesFit(t *testing.T) {
	for _, c := range [][3]string{
		{"int", "9007199254740993", "9007199254740993"},
		{"int64", "-9223372036854775808", "-9223372036854775808"},
		{"uint64", "18446744073709551615", "18446744073709551615"},
		{"[]int", "[0xff, 0x1e3, 0b11, 0o17, 010, 1_000, 1e6, +2, 3.0]", "{255, 483, 3, 15, 10, 1000, 1000000, 2, 3}"},
		{"[]float64", "[1, .5, 5.7e-9, 1/4, -.inf, .nan, NaN]", "{1, 0.5, 5.7e-09, 0.25, math.Inf(-1), math.NaN(), math.NaN()}"},
		{"complex128", "1+2i", "complex(1, 2)"},
		{"[]string", `[no, 2026-12-25, "007", "", 1/2, !!str 5, "a\n"]`, `{"no", "2026-12-25", "007", "", "1/2", "5", "a\n"}`},
		{"rune", "é", "'é'"},
		{"[]byte", "hé", "{104, 195, 169}"},
		{"[]int", "null", "{}"},
		{"[2]bool", "[True, false]", "{true, false}"},
		{"map[int]string", "{2: b, 1: a}", `{1: "a", 2: "b"}`},
		{"map[[2]int]bool", "[[[1, 2], true]]", "{{1, 2}: true}"},
		{"struct{X, Y int; S []int}", "{y: 2}", "{X: 0, Y: 2, S: []int{}}"},
		{"struct{X, Y int}", "[1, 2]", "{X: 1, Y: 2}"},
		{"[]*int", "[1, null, nil]", "{new(int(1)), nil, nil}"},
		{"[]error", "[nil, null, too big]", `{nil, nil, errors.New("too big")}`},
		{"[]any", "[1, 1.0, a, null, {k: [true]}]", `{1, 1.0, "a", nil, map[string]any{"k": []any{true}}}`},
	} {
		if got := fit(t, c[0], c[1]); got != c[2] {
			t.Errorf("%s as %s: got %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestMisfitsAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"int", "two", `sixes.yaml:6:11: tests[0].want: the string "two" does not fit int`},
		{"int", "2.5", "the number 2.5 does not fit int"},
		{"int", `"2"`, "remove the quotes"},
		{"int", "", "null does not fit int"},
		{"int", "9223372036854775808", "out of the range of int"},
		{"int8", "-129", "out of the range of int8"},
		{"uint", "-1", "out of the range of uint"},
		{"float32", "1e39", "out of the range of float32"},
		{"float64", "1e999", "does not fit float64"},
		{"float64", "1/0", "does not fit float64"},
		{"bool", "yes", "write true or false"},
		{"string", "12", "put it in quotes"},
		{"[][]int", "[[1], [a, b]]", "want[1][0]: the string \"a\" does not fit int\nsixes.yaml:6:21: tests[0].want[1][1]"},
		{"[3]int", "[1]", "holds 3 elements, not 1"},
		{"map[int]int", "{1: 1, 0x1: 2}", "the key 0x1 appears twice"},
		{"struct{Name string}", "{Names: a}", `did you mean "Name"?`},
		{"struct{A [1000][1000]int}", "{}", "the value has more than"},
		{"error", "true", "write null for no error"},
	} {
		if got := fit(t, c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%s as %s: got %.200s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestCountsOfArgumentsAndResults(t *testing.T) {
	sig, err := value.SignatureOf(goType(t, "func(dice []int) (int, error)").(*types.Signature))
	if err != nil {
		t.Fatal(err)
	}
	p := mustParse(t, edited(t, "[[6, 1, 6]]", "[6, 1, 6]"))
	_, argsErr := p.FitArgs(p.Tests[0].Key, p.Tests[0].Args, sig)
	_, wantErr := p.FitWant(*p.Tests[0].Want, sig)
	for want, err := range map[string]error{
		":8:11: tests[0].args: CountSixes takes 1 argument (dice []int), but the list has 3; a slice needs its own brackets": argsErr,
		":9:11: tests[0].want: must be a list of 2 results (int, error)":                                                     wantErr,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
