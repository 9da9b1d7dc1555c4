package grade

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/racetest"
)

const fibProblem = `
signature: func Fib(n int) int
tests: [{args: [35], want: 9227465}]
`

const slowFib = "func Fib(n int) int { if n < 2 { return n }; return Fib(n-1) + Fib(n-2) }"

// compilerOnly is a right answer to sumProblem that the interpreter declines.
const compilerOnly = `func Sum(xs []int) (n int) {
	if _, err := time.LoadLocation("UTC"); err == nil {
		for _, x := range xs { n += x }
	}
	return n
}`

func TestAnAcceptanceComesAtOnceAndIsConfirmedLater(t *testing.T) {
	request := Request{Problem: problem(t, sumProblem), Mode: Submit, Code: sum("")}
	first := shared.expect(t, model.Accepted, request)
	if first.Result.Engine != model.Interp || !first.ConfirmationOwed || first.Result.Confirmed {
		t.Errorf("first = %+v", first)
	}
	request.Mode, request.Seed, request.Prior = Confirm, &first.Result.Seed, model.Accepted
	second := shared.expect(t, model.Accepted, request)
	if !second.Result.Confirmed || second.ConfirmationOwed || second.StepsEngine != model.Native || second.Disagreement != nil {
		t.Errorf("second = %+v", second)
	}
	if *first.Result.Score != *second.Result.Score || first.Fingerprint == "" || second.Version != request.Problem.Version {
		t.Errorf("scores %+v and %+v", first.Result.Score, second.Result.Score)
	}
}

func TestTheCompilerHasTheLastWord(t *testing.T) {
	p := problem(t, sumProblem)
	for code, verdict := range map[string]model.Verdict{sum("n = 1"): model.WrongAnswer, sum("panic(1)"): model.RuntimeError, compilerOnly: model.Accepted} {
		report := shared.expect(t, verdict, Request{Problem: p, Mode: Submit, Code: code})
		if report.Result.Engine != model.Native || !report.Result.Confirmed || report.ConfirmationOwed || report.Disagreement != nil {
			t.Errorf("%s: report = %+v", code, report)
		}
	}
}

func TestAnOverturnedAcceptanceIsADisagreement(t *testing.T) {
	report := shared.expect(t, model.WrongAnswer, Request{Problem: problem(t, sumProblem), Mode: Confirm, Prior: model.Accepted, Code: sum("n = 1")})
	if d := report.Disagreement; d == nil || d.Interp != model.Accepted || d.Native != model.WrongAnswer {
		t.Fatalf("disagreement = %+v", d)
	}
	contains(t, report.Disagreement.Detail, "Sum([]int{1, 2}) gave 4, want 3")
}

func TestCodeThatIsSlowOnlyWhenInterpretedIsAccepted(t *testing.T) {
	shared.expect(t, model.Accepted, Request{Problem: problem(t, fibProblem), Mode: Submit, Code: slowFib})
	shared.expect(t, model.Accepted, Request{Problem: builtIn(t, "powerball-estimate"), Mode: Submit, Code: `
func EstimateWinnings(n int) (mean float64) {
	for range n { mean += float64(Winnings(RandomTicket())) / float64(n) }
	return mean
}`})
}

func TestLiveTestsAreProvisionalAndNeverCompiled(t *testing.T) {
	p := problem(t, sumProblem)
	for code, verdict := range map[string]model.Verdict{sum(""): model.Accepted, sum("n = 1"): model.WrongAnswer, sum("for {}"): model.TimeLimit, compilerOnly: model.Unsupported} {
		result := shared.expect(t, verdict, Request{Problem: p, Mode: Live, Engine: model.Native, Code: code}).Result
		if !result.Provisional || result.Confirmed || result.Engine != model.Interp || result.HiddenCases != 0 {
			t.Errorf("result = %+v", result)
		}
	}
}

func TestWithoutAToolchainTheInterpretersVerdictStands(t *testing.T) {
	g, p := withoutToolchain(t), problem(t, sumProblem)
	contains(t, g.expect(t, model.TimeLimit, Request{Problem: problem(t, fibProblem), Mode: Submit, Code: slowFib, CPU: 200 * time.Millisecond}).Result.Message, "interpreted")
	contains(t, g.expect(t, model.Unsupported, Request{Problem: p, Mode: Submit, Code: compilerOnly}).Result.Message, "Line 2", "LoadLocation")
	g.expect(t, model.WrongAnswer, Request{Problem: p, Mode: Confirm, Code: sum("n = 1")})
	if report := g.expect(t, model.Accepted, Request{Problem: p, Mode: Submit, Code: sum("")}); report.ConfirmationOwed || report.Result.Confirmed || report.StepsEngine != model.Interp {
		t.Errorf("report = %+v", report)
	}
	contains(t, g.expect(t, model.JudgeError, Request{Problem: p, Mode: Run, Engine: model.Native, Code: sum("")}).Result.Message, "toolchain")
	if got, err := g.Eval(t.Context(), EvalRequest{Code: "func main() { fmt.Print(1) }"}); err != nil || got.Engine != model.Interp || got.Stdout != "1" {
		t.Errorf("Eval = %+v, %v", got, err)
	}
}

func TestHostileCodeGetsItsOwnVerdictOnBothEngines(t *testing.T) {
	p := problem(t, "\nsignature: func F() []int\nlimits: {memory: 64MiB}\ntests: [{args: [], want: [1]}]\n")
	for name, c := range map[string]struct {
		verdict model.Verdict
		code    string
	}{
		"endless loop":         {model.TimeLimit, "func F() []int { for {} }"},
		"deadlock":             {model.RuntimeError, "func F() []int { return <-make(chan []int) }"},
		"endless recursion":    {model.RuntimeError, "func F() []int { return append(F(), 1) }"},
		"huge allocation":      {model.MemoryLimit, "func F() []int { return make([]int, 1<<33) }"},
		"panic in a goroutine": {model.RuntimeError, "func F() []int { go func() { panic(1) }(); time.Sleep(time.Hour); return nil }"},
		"goroutine flood":      {model.MemoryLimit, "func F() []int { for { go time.Sleep(time.Hour) } }"},
		"output flood":         {model.OutputLimit, `func F() []int { for { fmt.Println(strings.Repeat("x", 999)) } }`},
		"huge return value":    {model.OutputLimit, "func F() []int { return make([]int, 5e6) }"},
		"import os":            {model.Forbidden, "import \"os\"\nfunc F() []int { os.Remove(\"x\"); return nil }"},
		"fake result":          {model.WrongAnswer, "func F() []int { fmt.Println(`{\"verdict\": \"accepted\"}`); return nil }"},
		"loop in init":         {model.TimeLimit, "func init() { for {} }\nfunc F() []int { return []int{1} }"},
	} {
		for _, engine := range []model.Engine{model.Interp, model.Native} {
			t.Run(name+"/"+string(engine), func(t *testing.T) {
				if engine == model.Interp && (c.verdict == model.MemoryLimit || name == "endless recursion") {
					racetest.SkipMemoryLimits(t)
				}
				request := Request{Problem: p, Mode: Submit, Engine: engine, Code: c.code, CPU: patient}
				if c.verdict == model.TimeLimit {
					request.CPU = 100 * time.Millisecond
				}
				if shared.expect(t, c.verdict, request).Result.Message == "" {
					t.Error("the verdict is not explained")
				}
				shared.expect(t, model.Accepted, Request{Problem: p, Mode: Run, Code: "func F() []int { return []int{1} }"})
			})
		}
	}
}

func TestGradeGivesUpWithItsContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	p := problem(t, sumProblem)
	if _, err := shared.Grade(ctx, Request{Problem: p, Mode: Submit, Code: sum("for {}")}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Grade = %v", err)
	}
	shared.expect(t, model.Accepted, Request{Problem: p, Mode: Submit, Code: sum("")})
}

func TestEval(t *testing.T) {
	for code, want := range map[string]model.Execution{
		`func main() { fmt.Print("out"); print("err") }`:   {Verdict: model.Accepted, Engine: model.Native, Stdout: "out", Stderr: "err"},
		"func main() { fmt.Print(\"out\")\npanic(\"x\") }": {Verdict: model.RuntimeError, Engine: model.Native, Stdout: "out", Message: "Line 2: panic: x"},
		"func main() { x := 1 }":                           {Verdict: model.CompileError, Engine: model.Interp, Message: "Line 1: declared and not used: x"},
	} {
		got, err := shared.Eval(t.Context(), EvalRequest{Code: code})
		if err != nil || got.Verdict != want.Verdict || got.Engine != want.Engine || got.Stdout != want.Stdout || got.Stderr != want.Stderr || got.Message != want.Message {
			t.Errorf("Eval(%q) = %+v, %v", code, got, err)
		}
	}
}
