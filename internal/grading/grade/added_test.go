package grade

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
)

// gappedSum never generates a number above 999. Its reference misbehaves on a few.
const gappedSum = `
signature: func Sum(xs []int) int
tests: [{args: [[1, 2]], want: 3}]
valid: ["edge.AllIn(xs, 0, 9000)"]
unchanged: [xs]
limits: {cpu: 300ms}
cases: 3
generate: "func Generate(r *rand.Rand) []int { return []int{r.IntN(1000)} }"
reference: |
  func Sum(xs []int) (n int) {
    for _, x := range xs {
      switch n += x; x {
      case 8001: panic("a secret")
      case 8002: time.Sleep(100 * time.Millisecond)
      case 8003: n += int(time.Now().UnixNano() / 100 % 1000)
      }
    }
    return n
  }
`

// gaps is right on the problem's own cases alone.
var gaps = sum(`for i, x := range xs { switch x { case 1001: n++; case 1002: panic("gap"); case 1003: xs[i]++; n--; case 1004: for {} } }`)

func TestChallengesSayWhyTheyFailOrSucceed(t *testing.T) {
	t.Parallel()
	p := problem(t, gappedSum)
	for _, c := range []struct {
		typed   string
		refused fault.Code
		verdict model.Verdict
		says    string
	}{
		{typed: "Sum([]int{1001}) == 1002", verdict: model.WrongAnswer, says: "a challenge added"},
		{typed: "[]int{1002}", verdict: model.RuntimeError, says: "panic: gap"},
		{typed: "[]int{1003}", verdict: model.WrongAnswer, says: "leave xs unchanged"},
		{typed: "[]int{1004}", verdict: model.TimeLimit, says: "600ms"},
		{typed: "```go\r\nSum([]int{5,\u00a06}) == who knows;\r\n```"},
		{typed: " \n", refused: fault.Invalid, says: "Write one call of Sum"},
		{typed: "[]int{3: 1}", refused: fault.Invalid, says: "cannot use 3: 1"},
		{typed: "Sum([]int{1, 2})", refused: fault.Conflict, says: "own cases"},
		{typed: "[]int{-1}", refused: fault.Invalid, says: "not valid"},
		{typed: "slices.Repeat([]int{1}, 9)", refused: fault.Invalid, says: "cannot be read"},
		{typed: "[]int{1}\n[]int{2}", refused: fault.Invalid, says: "one call"},
		{typed: strings.Repeat("(", 300) + "nil" + strings.Repeat(")", 300), refused: fault.Invalid, says: "nested"},
		{typed: "[]int{" + strings.Repeat("1e3,", 3000) + "}", refused: fault.TooLarge, says: "too large"},
		{typed: "[]int{8001}", refused: fault.Invalid, says: "own code fails"},
		{typed: "[]int{8002}", refused: fault.TooLarge, says: "too costly"},
		{typed: "[]int{8003}", refused: fault.Invalid, says: "every time"},
	} {
		report := shared.must(t, ChallengeRequest(p, gaps, c.typed))
		if report.Trial == nil {
			t.Fatalf("%.30s: %+v", c.typed, report)
		}
		var refused fault.Code
		var verdict model.Verdict
		var said string
		if r := report.Trial.Refusal; r != nil {
			refused, said = r.Code, r.Message
		} else if f := report.Trial.Failure; f != nil {
			verdict, said = f.Verdict, f.Message+f.Tests[0].Message
		}
		if refused != c.refused || verdict != c.verdict || !strings.Contains(said, c.says) || strings.Contains(said, "secret") {
			t.Errorf("%.30s: refused %q, verdict %q, says %q", c.typed, refused, verdict, said)
		}
	}
}

func TestAddedCasesStandBesideTheVerdict(t *testing.T) {
	t.Parallel()
	request := Request{Problem: problem(t, gappedSum), Code: gaps, Mode: Confirm, CPU: patient}
	plain := shared.expect(t, model.Accepted, request)

	request.Mode, request.Quick = Submit, true
	request.Added = []model.AddedCase{{ID: 1, Input: "[]int{7}"}, {ID: 2, Input: `"seven"`}, {ID: 3, Input: "[]int{9001}"}}
	if first := shared.expect(t, model.Accepted, request); !first.ConfirmationOwed || first.Added != nil {
		t.Errorf("code that passes them must be answered at once: %+v", first)
	}
	request.Added = append(request.Added, model.AddedCase{ID: 4, Input: "[]int{1001}"}, model.AddedCase{ID: 5, Input: "[]int{1002}"})
	final := shared.expect(t, model.Accepted, request)
	if final.ConfirmationOwed || !final.Result.Confirmed || *final.Result.Score != *plain.Result.Score || len(final.Added) != 5 {
		t.Fatalf("code that fails one must get its final verdict, and the same scores: %+v", final)
	}
	for i, outcome := range final.Added {
		if (outcome.Unfit != "") != (i == 1 || i == 2) || (outcome.Failure != nil) != (i > 2) {
			t.Errorf("case %d: %+v", outcome.ID, outcome)
		}
	}
	if test := final.Added[3].Failure.Tests[0]; test.Call != "Sum([]int{1001})" || test.Got != "1002" || test.Want != "1001" {
		t.Errorf("the failure shows %+v", test)
	}
}

func TestChallengesOfProgramsGoByTheChecker(t *testing.T) {
	t.Parallel()
	p := problem(t, `
kind: program
tests: [{stdin: "4\n"}]
valid: ['strings.HasSuffix(input, "\n") && !strings.Contains(input, "\r")']
reference: "func main() { var n int; fmt.Scan(&n); fmt.Println(0, n) }"
checker: |
  func Check(input, output string) error {
    var n, a, b int
    fmt.Sscan(input+output, &n, &a, &b)
    if a+b != n { return errors.New("the parts do not add up") }
    return nil
  }
`)
	const halves = "func main() { var n int; fmt.Scan(&n); fmt.Println(n/2, n/2) }"
	if trial := shared.must(t, ChallengeRequest(p, halves, "6")).Trial; trial == nil || trial.Refusal != nil || trial.Failure != nil {
		t.Errorf("another right answer must pass: %+v", trial)
	}
	for _, typed := range []string{"7\r\n", `main("7") == "3 4\n"`, `main() with the input "7\n"`, "```text\r\n7\r\n```\r\n"} {
		trial := shared.must(t, ChallengeRequest(p, halves, typed)).Trial
		if trial == nil || trial.Failure == nil || trial.Input != `"7\n"` || trial.Shown != "7\n" {
			t.Fatalf("a wrong answer to %q must fail: %+v", typed, trial)
		}
		contains(t, trial.Failure.Tests[0].Message, "do not add up")
	}
}

func TestOnlyTheCompilerMeetsAddedCases(t *testing.T) {
	g, p := withoutToolchain(t), problem(t, gappedSum)
	report := g.expect(t, model.Accepted, Request{Problem: p, Code: gaps, Mode: Submit, CPU: patient, Added: []model.AddedCase{{ID: 1, Input: "[]int{1001}"}}})
	contains(t, report.Result.Message, "not run on 1 case from challenges")
	if trial := g.must(t, ChallengeRequest(p, gaps, "[]int{1001}")).Trial; trial != nil || report.Added != nil {
		t.Errorf("the interpreter decided: %+v, %+v", trial, report.Added)
	}
}

func TestProblemsSayWhyTheyCannotBeChallenged(t *testing.T) {
	t.Parallel()
	for text, why := range map[string]string{
		sumProblem: "which inputs are valid",
		"\nsignature: func F(n int) int\ntests: [{args: [1], want: 1}]\nvalid: [n > 0]":                                                          "no reference",
		"\nsignature: func Coin() bool\nrandom: {checks: [{value: got, uniform: [true, false]}]}\nreference: 'func Coin() bool { return true }'": "random",
	} {
		description, err := shared.Describe(t.Context(), problem(t, text))
		if err != nil {
			t.Fatal(err)
		}
		contains(t, description.WhyUnchallengeable(), why)
	}
}

func TestChallengesGoByDriversEffectsAndTolerances(t *testing.T) {
	t.Parallel()
	p := problem(t, `
signature: func Halve(x float64) float64
driver: "func halveAll(xs []float64) { for i, x := range xs { xs[i] = Halve(x) } }"
changes: [xs]
prints: true
compare: {absolute: 0.01}
tests: [{args: [[2]]}]
valid: [len(xs) > 0]
reference: "func Halve(x float64) float64 { return x / 2 }"
`)
	const code = "func Halve(x float64) float64 { if x == 7 { fmt.Print(x) }; return math.Round(x*5) / 10 }"
	report := shared.must(t, MeetRequest(p, code, []model.AddedCase{{Input: "[]float64{1.01}"}, {Input: "[]float64{1.1}"}, {Input: "[]float64{7}"}}))
	if len(report.Added) != 3 {
		t.Fatalf("%+v", report)
	}
	for i, outcome := range report.Added {
		if outcome.Unfit != "" || (outcome.Failure != nil) != (i > 0) {
			t.Errorf("case %d: %+v", i, outcome)
		}
	}
}
