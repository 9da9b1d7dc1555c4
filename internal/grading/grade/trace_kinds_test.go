package grade

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/tracetest"
)

func TestAWholeProgramIsTracedOnItsInput(t *testing.T) {
	trace := shared.mustTrace(t, model.WrongAnswer, traceRequest(problem(t, doubling), double("n++"), kind.TraceTarget{Test: 1}))
	if last := lastState(t, trace); last.Text("n") != "22" || last.Text("runs") != "0" || last.Printed != "44\n" {
		t.Errorf("it ends with n = %s and runs = %s, and printed %q", last.Text("n"), last.Text("runs"), last.Printed)
	}
}

func TestAGoTestIsTracedByItsRow(t *testing.T) {
	p := testedBy(t, doubleTable, block("reference", doubler))
	trace := shared.mustTrace(t, model.WrongAnswer, traceRequest(p, "func Double(n int) int {\nreturn n * n\n}", kind.TraceTarget{Test: 2}))
	if events := tracetest.Events(trace.Steps); events != "call 1, line 2, return 2" || lastState(t, trace).Text("n") != "3" || trace.Test.Call != "TestDouble/3" {
		t.Errorf("traced %s", asJSON(&trace))
	}
	contains(t, shared.must(t, traceRequest(p, doubler, kind.TraceTarget{Test: 3, Revealed: &model.Test{Hidden: true}})).Untraceable, "hidden Go test")
}

func TestASolversTestsAreTracedOnCorrectCodeAlone(t *testing.T) {
	const tests = "func TestSum(t *testing.T) {\nvar c Counter\nc.Add(3)\ndefer c.Add(1)\ngot := c.Total()\nt.Fatal(got)\n}"
	p := problem(t, counterProblem)
	trace := shared.mustTrace(t, model.WrongAnswer, traceRequest(p, tests, kind.TraceTarget{}))
	if events := tracetest.Events(trace.Steps); events != "call 1, line 2, line 3, line 4, line 5, line 6" || lastState(t, trace).Text("got") != "3" || strings.Contains(asJSON(&trace), "secret") {
		t.Errorf("traced %s", asJSON(&trace))
	}
	contains(t, shared.must(t, traceRequest(p, tests, kind.TraceTarget{Test: 1})).Untraceable, "only on correct code")
}

func TestABlankHasTheStepsOfItsFunction(t *testing.T) {
	p := problem(t, "\nkind: blank\ntests:\n  - {expr: '__(\"a\")', want: A}\nreference: strings.ToUpper\n")
	trace := shared.mustTrace(t, model.Accepted, traceRequest(p, "func(s string) string {\nreturn strings.ToUpper(s)\n}", kind.TraceTarget{}))
	if events := tracetest.Events(trace.Steps); events != "call 1, line 2, return 2" {
		t.Errorf("the steps are %s", events)
	}
	contains(t, shared.mustTrace(t, model.Accepted, traceRequest(p, "strings.ToUpper", kind.TraceTarget{})).Notice, "only a function that you write out")
}

func TestARandomFunctionIsTracedOnTheCallThatFailed(t *testing.T) {
	p, seed := builtIn(t, "roll-five-dice"), model.Seed(3)
	for fault, verdict := range map[string]model.Verdict{"dice[0] = 7": model.WrongAnswer, "panic(calls)": model.RuntimeError} {
		code := "var calls int\nfunc RollFiveDice() []int {\ndice := []int{1, 2, 3, 4, 1 + rand.IntN(6)}\nif calls++; calls == 3 { " + fault + " }\nreturn dice\n}"
		ran := shared.expect(t, verdict, Request{Problem: p, Code: code, Mode: Run, Engine: model.Interp, Seed: &seed}).Result
		request := traceRequest(p, code, kind.TraceTarget{})
		request.Seed = &seed
		trace := shared.mustTrace(t, verdict, request)
		if calls := lastState(t, trace).Text("calls"); calls != "3" || trace.Test.Got != ran.Tests[0].Got {
			t.Errorf("it ends in call %s with %s, and the run got %s", calls, trace.Test.Got, ran.Tests[0].Got)
		}
		if first := tracetest.At(t, trace.Types, trace.Steps, 0).Text("calls"); verdict == model.WrongAnswer && first != "2" {
			t.Errorf("it begins after %s calls", first)
		}
	}
}
