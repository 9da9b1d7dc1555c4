package grade

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

func TestVisibleTestsShowGotWantAndOutput(t *testing.T) {
	report := shared.expect(t, model.WrongAnswer, Request{Problem: problem(t, sumProblem), Mode: Run,
		Code: `func Sum(xs []int) int { fmt.Println("given", xs); return len(xs) }`})
	want := []model.Test{
		{Call: "Sum([]int{1, 2})", Got: "2", Want: "3", Output: "given [1 2]\n"},
		{Call: "Sum([]int{})", Passed: true, Got: "0", Want: "0", Output: "given []\n"},
	}
	if !reflect.DeepEqual(report.Result.Tests, want) {
		t.Errorf("tests = %+v", report.Result.Tests)
	}
	contains(t, report.Result.Message, "fails 1 of 2 visible tests")
}

func TestACrashMarksItsTestAndThoseNotReached(t *testing.T) {
	result := shared.expect(t, model.RuntimeError, Request{Problem: problem(t, sumProblem), Mode: Submit,
		Code: "func Sum(xs []int) int {\n\tfmt.Print(\"here\")\n\treturn xs[5]\n}"}).Result
	contains(t, result.Message, "Line 3", "index out of range")
	if first, second := result.Tests[0], result.Tests[1]; first.NotRun || first.Output != "here" || !second.NotRun || len(result.Tests) != 2 {
		t.Errorf("tests = %+v", result.Tests)
	}
	if len(result.Diagnostics) != 1 || result.Diagnostics[0].Line != 3 {
		t.Errorf("diagnostics = %+v", result.Diagnostics)
	}
}

func TestRunStopsAtTheVisibleTestsAndSubmitMeetsTheEdges(t *testing.T) {
	request := Request{Problem: problem(t, sumProblem), Mode: Run, Code: sum("if len(xs) == 1 && xs[0] < 0 { return 0 }")}
	if result := shared.expect(t, model.Accepted, request).Result; result.HiddenCases != 0 || result.Score.Steps != 0 {
		t.Errorf("a run went beyond the visible tests: %+v", result)
	}
	request.Mode = Submit
	report := shared.expect(t, model.WrongAnswer, request)
	if want := []model.Test{{Name: "one negative", Call: "Sum([]int{-7})", Got: "0", Want: "-7", Hidden: true, Args: "Sum([]int{-7}) == -7"}}; !reflect.DeepEqual(hiddenTests(report), want) {
		t.Errorf("hidden tests = %+v", hiddenTests(report))
	}
	if report.Result.Score != nil || report.Failed.Call != "Sum([]int{-7})" {
		t.Errorf("report = %+v", report)
	}
}

func TestTheCounterexampleIsTheSmallestAndItsOutputIsNotShown(t *testing.T) {
	report := shared.expect(t, model.WrongAnswer, Request{Problem: problem(t, sumProblem), Mode: Submit, Engine: model.Interp, Seed: new(model.Seed(1)),
		Code: sum(`if len(xs) > 2 { fmt.Println("secret"); println("secret"); return -1 }`)})
	if shown := hiddenTests(report); len(shown) != 1 || strings.Count(shown[0].Call, ",") != 2 {
		t.Errorf("hidden tests = %+v, want one with three numbers", shown)
	}
	if text, _ := json.Marshal(report); strings.Contains(string(text), "secret") {
		t.Errorf("a hidden case's output is in %s", text)
	}
}

func TestCasesDifferAndReplayFromTheirSeedOnEitherEngine(t *testing.T) {
	request := Request{Problem: problem(t, sumProblem), Mode: Submit, Engine: model.Interp, Code: sum("if len(xs) > 2 { return -1 }")}
	calls := map[string]bool{}
	var last model.Report
	for range 6 {
		last = shared.expect(t, model.WrongAnswer, request)
		calls[last.Failed.Call] = true
	}
	if len(calls) < 5 {
		t.Errorf("six submissions met the same cases: %v", calls)
	}
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		request.Engine, request.Seed = engine, &last.Result.Seed
		if again := shared.expect(t, model.WrongAnswer, request); *again.Failed != *last.Failed || again.Result.Seed != last.Result.Seed {
			t.Errorf("%s replayed %+v, want %+v", engine, again.Failed, last.Failed)
		}
	}
}

func TestResubmittingNearlyRightCodeDoesNotPay(t *testing.T) {
	request := Request{Problem: problem(t, sumProblem), Mode: Submit, Engine: model.Interp, Code: sum("if len(xs) == 7 && xs[0] < 30 { return -1 }")}
	var failed *model.FailedCase
	var lucky *model.Seed
	for seed := model.Seed(0); failed == nil || lucky == nil; seed++ {
		request.Seed = new(seed)
		switch report := shared.must(t, request); {
		case report.Result.Verdict == model.Accepted:
			lucky = request.Seed
		case seed > 50 || report.Failed == nil:
			t.Fatalf("no lucky and unlucky seed: %+v", report)
		default:
			failed = report.Failed
		}
	}
	request.Seed, request.Earlier = lucky, []model.FailedCase{{Data: "nonsense"}, {Data: "replayed/1/2/3"}, {Data: "sampled/1"}, *failed}
	if report := shared.expect(t, model.WrongAnswer, request); *report.Failed != *failed {
		t.Errorf("failed on %+v, want %+v", report.Failed, failed)
	}

	// Once the problem rules that case out, it is not held against anyone.
	request.Problem = problem(t, strings.Replace(sumProblem, "r.IntN(8)", "r.IntN(7)", 1))
	shared.expect(t, model.Accepted, request)
}

func TestChangingAnArgumentAffectsNoOtherCase(t *testing.T) {
	p := problem(t, `
signature: func Sum(xs []int) int
tests:
  - {args: [&same [1, 2]], want: 3}
  - {args: [*same], want: 3}
`)
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		report := shared.expect(t, model.Accepted, Request{Problem: p, Mode: Submit, Engine: engine,
			Code: "func Sum(xs []int) int { n := xs[0] + xs[1]; xs[0] = 99; return n }"})
		contains(t, lastTest(report).Call, "{1, 2}")
	}
}

func TestCodeThatIsNotRun(t *testing.T) {
	p := problem(t, sumProblem+"forbid: [sort]\n")
	for _, c := range []struct {
		verdict    model.Verdict
		code, says string
	}{
		{model.CompileError, sum("var unused int"), "Line 2: declared and not used"},
		{model.CompileError, "func Total(xs []int) int { return 0 }", "Sum"},
		{model.Forbidden, "import s \"sort\"\n" + sum("s.Ints(xs)"), "sort"},
	} {
		result := shared.expect(t, c.verdict, Request{Problem: p, Mode: Submit, Code: c.code}).Result
		contains(t, result.Message, c.says)
		if result.Engine != model.Interp || len(result.Diagnostics) == 0 || !result.Tests[0].NotRun {
			t.Errorf("result = %+v", result)
		}
	}
}

func TestAReportStaysSmall(t *testing.T) {
	text := "\nsignature: func Noise(n int) string\ntests:\n"
	for i := range 200 {
		text += fmt.Sprintf("  - {args: [%d], want: quiet}\n", i)
	}
	report := shared.expect(t, model.WrongAnswer, Request{Problem: problem(t, text), Mode: Run, Engine: model.Interp,
		Code: `func Noise(n int) string { fmt.Print(strings.Repeat("<", 1000)); return strings.Repeat("<", 10000) }`})
	data, err := json.Marshal(report)
	if err != nil || len(data) > 512<<10 {
		t.Fatalf("the report has %d bytes: %v", len(data), err)
	}
	var back model.Report
	if report.Result.Diagnostics = []model.Diagnostic{}; json.Unmarshal(data, &back) != nil || !reflect.DeepEqual(back, report) {
		t.Error("the report does not survive JSON")
	}
}

func TestResultJSON(t *testing.T) {
	data, err := json.Marshal(model.Result{Verdict: model.CompileError, Engine: model.Interp, Seed: 1<<64 - 1})
	if err != nil {
		t.Fatal(err)
	}
	contains(t, string(data), `"seed":"18446744073709551615"`, `"tests":[]`, `"diagnostics":[]`, `"score":null`)
}
