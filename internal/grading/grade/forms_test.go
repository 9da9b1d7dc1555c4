package grade

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const factorProblem = `
signature: func Factor(n int) (a, b int)
tests:
  - {args: [12], want: [3, 4]}
generate: |
  func Generate(r *rand.Rand) int { return (2 + r.IntN(9)) * (2 + r.IntN(9)) }
checker: |
  func Check(n, a, b int) error {
    if a < 2 || b < 2 || a*b != n { return fmt.Errorf("%d and %d are not proper factors", a, b) }
    return nil
  }
`

func TestEveryFormOfProblem(t *testing.T) {
	type answer struct {
		verdict    model.Verdict
		code, says string
	}
	for name, c := range map[string]struct {
		problem string
		answers []answer
	}{
		"checker": {factorProblem, []answer{
			{model.Accepted, "func Factor(n int) (int, int) { a := 2; for n%a != 0 { a++ }; return a, n / a }", "any right answer, such as 3, 4"},
			{model.WrongAnswer, "func Factor(n int) (int, int) { return 1, n }", "1 and 12 are not proper factors"},
		}},
		"a function named like the generator": {`
signature: func Generate(n int) string
tests: [{args: [1], want: a}]
generate: func Generate(r *rand.Rand) int { return r.IntN(4) }
reference: func Generate(n int) string { return strings.Repeat("a", n) }
`, []answer{{model.Accepted, `func Generate(n int) string { return "aaa"[:n] }`, "100 hidden cases"}}},
		"any order": {`
signature: func Ends(n int) []int
compare: {order: any}
tests: [{args: [5], want: [0, 5]}]
`, []answer{
			{model.Accepted, "func Ends(n int) []int { return []int{n, 0} }", ""},
			{model.WrongAnswer, "func Ends(n int) []int { return []int{n, n} }", ""},
		}},
		"errors, structs and nil": {`
signature: func Split(n int) (Parts, error)
provided: "type Parts struct { Big int; Rest []int; Names map[string]bool }"
tests:
  - {args: [9007199254740993], want: [{Big: 9007199254740993, Rest: [], Names: {}}, null]}
  - {args: [-1], want: [{}, negative]}
`, []answer{
			{model.Accepted, `func Split(n int) (p Parts, err error) { if p.Big = n; n < 0 { err = errors.New("no") }; return p, err }`, "an error, such as"},
			{model.WrongAnswer, `func Split(n int) (p Parts, err error) { if p.Big = int(float64(n)); n < 0 { err = errors.New("no") }; return p, err }`, "9007199254740992"},
		}},
		"expressions": {`
signature: func Twice(f func(int) int) func(int) int
helpers: func inc(n int) int { return n + 1 }
tests: [{expr: "Twice(inc)(len(\"abc\"))", want: 5}]
hidden: [{expr: "Twice(Twice(inc))(0)"}]
reference: func Twice(f func(int) int) func(int) int { return func(n int) int { return f(f(n)) } }
`, []answer{
			{model.Accepted, "func Twice(f func(int) int) func(int) int { return func(n int) int { return f(f(n)) } }\nfunc len(string) int { return 0 }", ""},
			{model.WrongAnswer, "func Twice(func(int) int) func(int) int { return func(n int) int { return n + 2 } }", "Twice(Twice(inc))(0)"},
		}},
		"blank": {`
tests: [{expr: __, want: 42}]
reference: "42"
`, []answer{
			{model.Accepted, "6 * 7", ""},
			{model.CompileError, `"42"`, "gives string, but must give int"},
		}},
		"the same tickets": {`
signature: func Best(n int) int
provided: func Draw() int { return caseRand().IntN(1000) }
tests: [{args: [3]}]
generate: func Generate(r *rand.Rand) int { return r.IntN(5) }
reference: func Best(n int) (best int) { for range n { best = max(best, Draw()) }; return best }
`, []answer{
			{model.Accepted, "func Best(n int) (best int) { for range n { rand.Int(); best = max(Draw(), best) }; return best }", ""},
			{model.WrongAnswer, "func Best(n int) (best int) { for range n { best = Draw() }; return best }", ""},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			p := problem(t, c.problem)
			if err := shared.Verify(t.Context(), p); err != nil {
				t.Fatal(err)
			}
			for _, a := range c.answers {
				report := shared.expect(t, a.verdict, Request{Problem: p, Mode: Submit, Code: a.code})
				contains(t, fmt.Sprint(report.Result), a.says)
				if report.Disagreement != nil {
					t.Errorf("the engines disagree: %+v", report.Disagreement)
				}
			}
		})
	}
}

func TestAnAuthorsFaultIsNotTheSolvers(t *testing.T) {
	for name, text := range map[string]string{
		"generator":        strings.Replace(sumProblem, "r.IntN(8)", "r.IntN(8)-1", 1),
		"reference":        strings.Replace(sumProblem, "return n", "return n / len(xs)", 1),
		"uncompiled":       strings.Replace(sumProblem, "return xs", "return ys", 1),
		"checker":          sumProblem + "checker: func Check(xs []int, n int) error { panic(n) }\n",
		"native reference": "\nsignature: func Sum(xs []int) int\ntests: [{args: [[]]}]\nreference: powerball.Winnings\n",
	} {
		report := shared.expect(t, model.JudgeError, Request{Problem: problem(t, text), Mode: Submit, Code: sum("")})
		if !report.ProblemAtFault || !strings.Contains(report.Detail, "sample.yaml:") || strings.Contains(report.Result.Message, "Sum(") {
			t.Errorf("%s: report = %+v", name, report)
		}
	}
}

func TestVerifyFindsEveryFaultInOneRun(t *testing.T) {
	for name, c := range map[string]struct {
		problem string
		faults  []string
	}{
		"several": {`
signature: func Sum(xs []int) int
forbid: [slices.Nothing]
tests:
  - {args: [[1, two]], want: 3}
  - {args: [[1, 2]], want: 4}
  - {expr: Sum(3), want: 3}
generate: func Generate(r *rand.Rand) string { return "" }
checker: |
  func Check(xs []int, n int) error {
    return nothing
  }
reference: func Sum(xs []int) int { return xs[5] }
`, []string{":5:", ":7:", ":9:", "tests[2].expr", "Generate returns string", ":13:12: checker: undefined: nothing", "reference: fails on Sum([]int{1, 2})"}},
		"a signature that would stall gofmt": {
			"\nsignature: func F() " + strings.Repeat("struct{a ", 20000) + "int" + strings.Repeat("}", 20000) + "\ntests: [{args: [], want: 1}]\n",
			[]string{"signature: "}},
		"a wrong want": {strings.Replace(sumProblem, "want: 3", "want: 4", 1),
			[]string{"tests[0].want: the reference gives 3 for Sum([]int{1, 2}), not 4"}},
		"a broken reference hides no other": {strings.NewReplacer("return n", "return m", "want: 3", "want: x").Replace(sumProblem),
			[]string{"reference: undefined: m", "tests[0].want"}},
		"a generator that does not replay": {strings.Replace(sumProblem, "xs[i] = r.IntN(1000)", "xs[i] = int(time.Now().UnixNano())", 1),
			[]string{"generate: gives different cases for the same seed"}},
		"an example that the checker refuses": {strings.Replace(factorProblem, "[3, 4]", "[3, 5]", 1), []string{"3 and 5 are not proper factors"}},
		"a native reference of another type": {"\nsignature: func F(n int) int\ntests: [{args: [1], want: 1}]\nreference: dice.HasTwoPair\n",
			[]string{"dice.HasTwoPair is a func([]int) bool"}},
		"statistics": {`
signature: func Roll() int
tests: [{args: []}]
random:
  checks:
    - {always: got + 1, says: Not a bool}
    - {value: got, uniform: "[]string{}"}
    - {value: got, uniform: "[]int{0, 1, 2}"}
reference: func Roll() int { return rand.IntN(2) }
`, []string{"checks[0].always: must be a bool", "checks[1].uniform: must be a []int", "2 never came up"}},
	} {
		t.Run(name, func(t *testing.T) {
			faults, ok := errors.AsType[spec.Faults](shared.Verify(t.Context(), problem(t, c.problem)))
			if !ok {
				t.Fatal("no faults were found")
			}
			contains(t, faults.Error(), c.faults...)
		})
	}
}

func TestAnUntrustedProblemCannotRunCodeInTheServer(t *testing.T) {
	p := *builtIn(t, "has-two-pair")
	if err := shared.Validate(t.Context(), &p); err != nil {
		t.Fatal(err)
	}
	p.Untrusted = true
	if err := shared.Validate(t.Context(), &p); err == nil || !strings.Contains(err.Error(), "outside the jail") {
		t.Errorf("Validate = %v", err)
	}
}

func TestDescribe(t *testing.T) {
	d, err := shared.Describe(t.Context(), problem(t, strings.Replace(sumProblem, ", want: 3", "", 1)))
	if err != nil {
		t.Fatal(err)
	}
	contains(t, d.Starter, "func Sum(xs []int) int {")
	if e := d.Examples[0]; len(d.Examples) != 2 || e.Call != "Sum([]int{1, 2})" || e.Want != "3" || !e.Exact || e.Wants[0].Int() != 3 {
		t.Errorf("examples = %+v", d.Examples)
	}
}
