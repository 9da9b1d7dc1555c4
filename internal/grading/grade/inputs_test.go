package grade

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
)

const largeSum = sumProblem + `
limits: {cpu: 500ms}
large:
  counting up: edge.Range(1, 200_000)
  drawn: |
    xs := edge.Of(100_000, func(int) int { return edge.Uniform(r, 0, 9) })
    return xs
`

func TestLargeCasesWaitForTheCompiler(t *testing.T) {
	p, capped := problem(t, largeSum), sum("xs = xs[:min(len(xs), 1000)]")
	first := shared.expect(t, model.Accepted, Request{Problem: p, Code: capped, Mode: Submit, Engine: model.Interp})
	if first.Result.LargeCasesLeft != 2 {
		t.Errorf("%d large cases are left, want 2", first.Result.LargeCasesLeft)
	}
	last := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: capped, Mode: Confirm, Prior: model.Accepted})
	failed := lastTest(last)
	contains(t, failed.Name+failed.Call, "counting up", "Sum([]int{1, 2, 3,", "200,000 elements")
	if len(failed.Call) > 300 || last.Failed == nil || last.Failed.Call != failed.Call || last.Disagreement != nil {
		t.Errorf("call %q, remembered %v, disagreement %v", failed.Call, last.Failed, last.Disagreement)
	}
	slow := sum("for i := range xs { for _, x := range xs[:i] { if x < -7 { n++ } } }")
	contains(t, shared.expect(t, model.TimeLimit, Request{Problem: p, Code: slow, Mode: Confirm}).Result.Message, "large case")

	with := shared.expect(t, model.Accepted, Request{Problem: p, Code: sum(""), Mode: Confirm})
	without := shared.expect(t, model.Accepted, Request{Problem: problem(t, sumProblem), Code: sum(""), Mode: Confirm})
	if with.Result.LargeCasesLeft != 0 || with.Result.HiddenCases != without.Result.HiddenCases+2 || with.Result.Score.Steps != without.Result.Score.Steps {
		t.Errorf("with large cases %+v, without %+v", with.Result, without.Result)
	}
}

func TestLargeCasesAreLeftOutWithoutAToolchain(t *testing.T) {
	g, p := withoutToolchain(t), problem(t, largeSum+"cover: {long: len(xs) > 1000}")
	if err := g.Verify(t.Context(), p); err != nil {
		t.Error(err)
	}
	report := g.expect(t, model.Accepted, Request{Problem: p, Code: sum(""), Mode: Submit})
	contains(t, report.Result.Message, "not run on 2 large cases")
}

func TestLargeCasesAreScoredInGroups(t *testing.T) {
	p := problem(t, largeSum+`groups:
  - {name: negative, tests: [one negative]}
  - {name: ordered, tests: [counting *]}
  - {name: rest, weight: 2, generated: true}`)
	for first, want := range map[string]float64{
		"if len(xs) > 100000 { return 0 }":                              0.75,
		"if len(xs) == 100000 { panic(0) }":                             0.5,
		"if len(xs) == 1 && xs[0] < 0 || len(xs) > 100000 { return 0 }": 0.5,
	} {
		if result := shared.must(t, Request{Problem: p, Code: sum(first), Mode: Confirm}).Result; result.Share == nil || *result.Share != want {
			t.Errorf("%s: groups %v, want a share of %v", first, result.Groups, want)
		}
	}
}

func TestInputKeysServeEveryKindThatHasArguments(t *testing.T) {
	for name, c := range map[string]struct{ text, wrong string }{
		"blank": {`
driver: func last(xs []int) int { return __ }
tests: [{args: [[4, 5]], want: 5}]
valid: edge.In(len(xs), 2, 5000)
large: {long: "edge.Range(1, 5000)"}
reference: xs[len(xs)-1]`, "xs[min(len(xs), 99)-1]"},
		"program": {`
tests: [{stdin: "a b", stdout: "2"}]
valid: len(input) <= 20000
large: {long: 'strings.Repeat("a ", 10000)'}
reference: func main() { b, _ := io.ReadAll(os.Stdin); fmt.Println(len(bytes.Fields(b))) }`,
			"func main() { b := make([]byte, 99); n, _ := os.Stdin.Read(b); fmt.Println(len(bytes.Fields(b[:n]))) }"},
		"random": {`
signature: func Draw(xs []int) int
unchanged: [xs]
valid: len(xs) >= 2
large: {long: "edge.Range(1, 5000)"}
random:
  sets: [{args: [[1, 2]], samples: 200}]
  checks: [{always: "slices.Contains(xs, got)"}, {value: got, uniform: xs}]
reference: func Draw(xs []int) int { return xs[rand.IntN(len(xs))] }`,
			"func Draw(xs []int) int { if len(xs) > 99 { return 0 }; return xs[rand.IntN(len(xs))] }"},
		"expression": {`
signature: func Id(n int) int
tests: [{expr: Id(1)}]
hidden: [{expr: Id(5000), large: true}]
reference: func Id(n int) int { return n }`, "func Id(n int) int { return n % 99 }"},
	} {
		t.Run(name, func(t *testing.T) {
			p := problem(t, c.text)
			if err := shared.Verify(t.Context(), p); err != nil {
				t.Fatal(err)
			}
			shared.expect(t, model.Accepted, Request{Problem: p, Code: p.Reference.Source, Mode: Confirm})
			shared.expect(t, model.Accepted, Request{Problem: p, Code: c.wrong, Mode: Submit, Engine: model.Interp})
			shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: c.wrong, Mode: Confirm})
		})
	}
}

func TestEverySubmissionMeetsARareSituation(t *testing.T) {
	p := problem(t, sumProblem+"cases: 1\ncover:\n  rare: len(xs) == 7 && xs[0] < 200")
	for range 5 {
		shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: sum("if len(xs) == 7 && xs[0] < 200 { return -1 }"), Mode: Submit, Engine: model.Interp})
	}
}

func TestVerifyHoldsCasesToRulesAndSituations(t *testing.T) {
	for keys, want := range map[string]string{
		"valid: len(xs) < 8":                               "",
		"valid: edge.In(len(xs), 0, 7)":                    "",
		"valid: len(xs) <= 9 || false":                     "",
		"valid: len(xs) <= 9 // at most":                   "valid[0]: no fixed case reaches the bound `len(xs) == 9`",
		"valid: edge.AllIn(xs, -7, 5000)":                  "the bound `slices.Contains(xs, 5000)`",
		"valid: edge.AllIn(xs, 0, 999)":                    "hidden[0]: Sum([]int{-7}) is not a valid input",
		"valid: '!slices.Contains(xs, 500)'":               "generate: Sum([]int{",
		"valid: [len(xs) > 0, 'xs[0] < 1000']":             "tests[1]: Sum([]int{}) is not a valid input: it breaks `len(xs) > 0`",
		"valid: len(ys) <= 7":                              "valid[0]: undefined: ys",
		"valid: len(xs)":                                   "must be a bool",
		"valid: edge.Within(len(xs), 0, 7)":                "its helpers are ASCII, All,",
		"cover: {huge: len(xs) > 50}":                      `cover[0]: no fixed case reaches the situation "huge"`,
		"valid: len(xs) < 8\nlarge: {a: 'make([]int, 9)'}": "large[0]: Sum([]int{0, 0,",
		"large: {a: '[]int{int(time.Now().UnixNano())}'}":  "another input each time",
		"unchanged: [ys]":                                  "no parameter named ys",
	} {
		err := shared.Verify(t.Context(), problem(t, sumProblem+keys))
		if (err == nil) != (want == "") || err != nil && strings.Count(err.Error(), want) != 1 {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}

func TestOneInputIsHeldToTheRules(t *testing.T) {
	p := problem(t, sumProblem+"valid: [len(xs) < 8, '!slices.Contains(xs, 4000)']")
	for n, want := range map[int64]string{3: "", 4000: "!slices.Contains(xs, 4000)"} {
		if got, err := shared.BrokenRule(t.Context(), p, []value.Value{value.OfList(value.OfInt(n))}); got != want || err != nil {
			t.Errorf("%d breaks %q (%v), want %q", n, got, err, want)
		}
	}
}

func TestArgumentsMustComeBackUnchanged(t *testing.T) {
	p := problem(t, sumProblem+"unchanged: [xs]")
	printing := problem(t, `
signature: func Fill(to, from []int)
changes: [to]
prints: true
unchanged: [from]
tests: [{args: [[0], [5]], want: [[5], "1"]}]`)
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		shared.expect(t, model.Accepted, Request{Problem: p, Code: sum("slices.Reverse(xs); slices.Reverse(xs)"), Mode: Submit, Engine: engine})
		report := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: sum("slices.Reverse(xs)"), Mode: Run, Engine: engine})
		contains(t, report.Result.Tests[0].Message, "leave xs unchanged", "[]int{2, 1}", "xs[0] is 2, want 1")
		shared.expect(t, model.Accepted, Request{Problem: printing, Code: "func Fill(a, b []int) { fmt.Print(copy(a, b)) }", Mode: Run, Engine: engine})
		shared.expect(t, model.WrongAnswer, Request{Problem: printing, Code: "func Fill(a, b []int) { fmt.Print(copy(a, b)); clear(b) }", Mode: Run, Engine: engine})
	}
}

// The generator uses every helper, and the solution fails on every case with a text that holds them all.
func TestHelpersDrawTheSameOnBothEngines(t *testing.T) {
	p := problem(t, `
signature: func Same(s string) bool
tests: [{args: [""], want: true}]
reference: func Same(string) bool { return true }
cases: 30
generate: |
  func Generate(r *rand.Rand) string {
    xs, text := edge.Ints(r, edge.Size(r, 0, 9), math.MinInt, math.MaxInt), edge.Text(r, 5)
    return fmt.Sprint(xs, edge.Shuffled(r, edge.Range(3, -1)), edge.Float(r, -1, 1e300), edge.Chunks(r, text), edge.Chars(text),
      edge.Distinct(xs), edge.AllIn(xs, 0, 9), edge.Order(r, []string{"b", "a"}))
  }`)
	var calls []string
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		report := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: `func Same(s string) bool { return s == "" }`, Mode: Submit, Engine: engine, Seed: new(model.Seed(7))})
		calls = append(calls, lastTest(report).Call)
	}
	if calls[0] != calls[1] {
		t.Errorf("the engines drew %q", calls)
	}
}

func TestASliceWithinAnInterfaceMustStayUnchanged(t *testing.T) {
	t.Parallel()
	p := problem(t, `
signature: func Size(box any) int
unchanged: [box]
tests:
  - {args: [[1, 2]], want: 2}
`)
	shared.expect(t, model.Accepted, Request{Problem: p, Code: "func Size(box any) int { return len(box.([]any)) }", Mode: Run})
	report := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: "func Size(box any) int { clear(box.([]any)); return 2 }", Mode: Run})
	contains(t, lastTest(report).Message, "must leave box unchanged")
}
