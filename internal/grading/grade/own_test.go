package grade

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
)

// mergeThat is a right answer to zip-the-queues, after the given statements.
func mergeThat(first string) string {
	return "func Merge(a, b []int) (merged []int) {\n" + first + `
	for len(a) > 0 && len(b) > 0 {
		if b[0] < a[0] { a, b = b, a }
		merged, a = append(merged, a[0]), a[1:]
	}
	return append(append(merged, a...), b...)
}`
}

func TestOwnTestsAreAnsweredOnlyWhereValidAndChangeNoVerdict(t *testing.T) {
	t.Parallel()
	request := Request{Problem: builtIn(t, "zip-the-queues"), Mode: Run, Engine: model.Interp, CPU: patient}
	request.Code = mergeThat(`fmt.Print(len(a)); if len(a) == 4 { return nil }; if len(a) == 5 { panic("five") }`)
	request.Args = `Merge([]int{1}, []int{0})
		[]int{1, 2, 3, 4}, nil
		Merge([]int{2, 1}, nil)
		Merge([]int{2, 1}, nil) == []int{2, 1}
		Merge(nil, nil) == []int{7}
		Merge(oops)
		Merge([]int{1, 2, 3, 4, 5}, nil)
		Merge(nil, nil)`
	type row struct {
		state, want, message string
	}
	for answer, rows := range map[bool][]row{
		true: {
			{"passed", "[]int{0, 1}", ""}, {"failed", "[]int{1, 2, 3, 4}", ""}, {"unjudged", "", "slices.IsSorted(a)"},
			{"passed", "[]int{2, 1}", "breaks the rule"}, {"passed", "[]int{}", "not what the problem wants"},
			{"not run", "", "line 6, column 3: Merge takes 2 arguments"}, {"failed", "[]int{1, 2, 3, 4, 5}", "Line 2: panic: five"}, {"not run", "[]int{}", ""},
		},
		false: {
			{"unjudged", "", ""}, {"unjudged", "", ""}, {"unjudged", "", ""}, {"passed", "[]int{2, 1}", ""}, {"failed", "[]int{7}", ""},
			{"not run", "", "cannot be read"}, {"failed", "", "panic: five"}, {"not run", "", ""},
		},
	} {
		request.Answer = answer
		own := shared.expect(t, model.Accepted, request).Result.OwnTests
		if len(own) != len(rows) || own[0].Got != "[]int{0, 1}" || own[0].Output != "1" {
			t.Fatalf("own tests = %+v", own)
		}
		for i, want := range rows {
			test, state := own[i], "failed"
			for name, is := range map[string]bool{"passed": test.Passed, "unjudged": test.Unjudged, "not run": test.NotRun} {
				if is {
					state = name
				}
			}
			if state != want.state || test.Want != want.want || !strings.Contains(test.Message, want.message) || want.message == "" && test.Message != "" {
				t.Errorf("with answers %v, test %d = %+v, want %+v", answer, i, test, want)
			}
		}
	}
}

func TestAProblemWithoutRulesAnswersNoTypedInput(t *testing.T) {
	t.Parallel()
	request := Request{Problem: problem(t, sumProblem), Code: sum(""), Mode: Live, OwnTests: model.OwnTests{Args: "Sum([]int{4, 5})", Answer: true}}
	if own := shared.must(t, request).Result.OwnTests; len(own) != 1 || !own[0].Unjudged || own[0].Got != "9" || own[0].Want != "" {
		t.Errorf("own tests = %+v", own)
	}
}

func TestACheckerThatFailsOnAnOwnTestChangesNoVerdict(t *testing.T) {
	t.Parallel()
	p := problem(t, sumProblem+"valid: len(xs) < 9\nchecker: 'func Check(xs []int, n int) error { if n == -1 { panic(n) }; return nil }'")
	request := Request{Problem: p, Code: sum(""), Mode: Live, OwnTests: model.OwnTests{Args: "Sum([]int{-1})", Answer: true}}
	if own := shared.expect(t, model.Accepted, request).Result.OwnTests; !own[0].Unjudged || own[0].Got != "-1" {
		t.Errorf("own tests = %+v", own)
	}
	if trace := shared.mustTrace(t, model.Accepted, traceRequest(p, request.Code, kind.TraceTarget{Typed: request.OwnTests})); !trace.Test.Unjudged {
		t.Errorf("the traced test is %+v", trace.Test)
	}
}

func TestAFailedHiddenCaseCanBeTypedBack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ problem, code, args string }{
		{sumProblem, sum("if len(xs) == 1 { return 0 }"), "Sum([]int{"},
		{"\nkind: program\ntests: [{stdin: \"1\\n\", stdout: \"1\\n\"}]\nhidden: [{stdin: \"2\\n\", stdout: \"2\\n\"}]", "func main() { fmt.Println(1) }", `main("2\n") == "2\n"`},
	} {
		request := Request{Problem: problem(t, c.problem), Code: c.code, Mode: Submit, Engine: model.Interp, CPU: patient}
		hidden := lastTest(shared.expect(t, model.WrongAnswer, request))
		contains(t, hidden.Args, c.args, " == ")
		request.Mode, request.Args = Run, hidden.Args
		if own := shared.expect(t, model.Accepted, request).Result.OwnTests[0]; own.Passed || own.Call != hidden.Call || own.Got != hidden.Got || own.Want != hidden.Want {
			t.Errorf("%+v came back as %+v", hidden, own)
		}
	}
}

func TestArgumentsBeyondTheLimitsAreRefused(t *testing.T) {
	t.Parallel()
	p := problem(t, sumProblem)
	for args, want := range map[string]fault.Code{
		"Sum(1)": fault.Invalid, strings.Repeat("nil\n", model.MaxOwnTests+1): fault.TooLarge, strings.Repeat(" ", model.MaxArgsBytes) + "nil": fault.TooLarge,
	} {
		if err := shared.CheckArgs(t.Context(), p, args); !fault.Is(err, want) {
			t.Errorf("%.20q gives %v, want %s", args, err, want)
		}
	}
	expressions := problem(t, "\nsignature: func One() int\ntests: [{expr: One(), want: 1}]")
	if err := shared.CheckArgs(t.Context(), expressions, "One()"); !fault.Is(err, fault.Invalid) {
		t.Errorf("a problem of expressions gives %v", err)
	}
	faulty := problem(t, "\nsignature: func One() int\ntests: [{expr: Two(), want: 1}]")
	if err := shared.CheckArgs(t.Context(), faulty, "One()"); err != nil {
		t.Errorf("a problem's own fault is not left for the verdict: %v", err)
	}
}
