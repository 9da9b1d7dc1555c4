package grade

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

func steps(t *testing.T, request Request) model.Score {
	t.Helper()
	request.Problem, request.Mode = problem(t, sumProblem), Confirm
	return *shared.expect(t, model.Accepted, request).Result.Score
}

func TestStepsDependOnTheCodeAndTheSecretAlone(t *testing.T) {
	plain := steps(t, Request{Code: sum(""), Engine: model.Interp})
	if again := steps(t, Request{Code: sum(""), Engine: model.Native}); plain != again || plain.Steps == 0 || plain.StepsApproximate {
		t.Errorf("the same code scored %+v and %+v", plain, again)
	}
	if other := steps(t, Request{Code: sum(""), Engine: model.Interp, StepsSecret: "another server"}); other.Steps == plain.Steps {
		t.Errorf("two secrets both give %d steps", other.Steps)
	}
	if precomputed := steps(t, Request{Code: sum("") + "\nfunc init() { for range 1000 {} }", Engine: model.Interp}); precomputed.Steps < plain.Steps+1000 {
		t.Errorf("a loop in init adds %d steps", precomputed.Steps-plain.Steps)
	}
	if random := steps(t, Request{Code: sum("for range rand.IntN(100) {}"), Engine: model.Interp}); random.StepsApproximate {
		t.Error("seeded randomness made the count vary")
	}
}

func TestStepsThatVaryAreApproximate(t *testing.T) {
	code := sum("for key := range map[int]bool{1: true, 30: true, 900: true, 2700: true} { for range key {}; break }")
	if score := steps(t, Request{Code: code, Engine: model.Native}); !score.StepsApproximate {
		t.Errorf("score = %+v", score)
	}
}

// The code knows the run that counts by its first case, and tries to shirk or to tell.
func TestTheRunThatCountsIsCheckedAndTellsNothing(t *testing.T) {
	for verdict, misdeed := range map[model.Verdict]string{model.WrongAnswer: "return 31337", model.RuntimeError: `panic(fmt.Sprint(31337, xs))`} {
		code := "var calls int\nvar counting bool\n" +
			sum("if calls++; calls == 1 { counting = len(xs) != 2 }\nif counting { fmt.Println(31337, xs); "+misdeed+" }")
		report := shared.expect(t, verdict, Request{Problem: problem(t, sumProblem), Mode: Submit, Seed: new(model.Seed(1)), Code: code})
		data, _ := json.Marshal(report.Result)
		if strings.Contains(string(data), "31337") || len(hiddenTests(report)) > 0 || report.Failed != nil || report.Result.Score != nil {
			t.Errorf("result = %s", data)
		}
	}
}

func TestFailingOnlyInTheRunThatCountsIsNoDisagreementWithAQuickAcceptance(t *testing.T) {
	whileCounting := "var calls int\n" + sum("if calls++; calls == 1 && len(xs) != 2 { return 31337 }")
	for _, c := range []struct {
		code                 string
		uncounted, disagrees bool
	}{{whileCounting, true, false}, {whileCounting, false, true}, {sum("return 31337"), true, true}} {
		report, err := shared.Grade(t.Context(), Request{
			Problem: problem(t, sumProblem), Code: c.code, Mode: Confirm, Seed: new(model.Seed(1)), Prior: model.Accepted, PriorUncounted: c.uncounted,
		})
		if err != nil || report.Result.Verdict != model.WrongAnswer || (report.Disagreement != nil) != c.disagrees {
			t.Errorf("%+v: %s with the disagreement %+v, %v", c, report.Result.Verdict, report.Disagreement, err)
		}
	}
}
