package grade

import (
	"encoding/json"
	"flag"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/testing/racetest"
	"github.com/fore-judge/fore/internal/testing/tracetest"
	"github.com/fore-judge/fore/problems"
)

var everyTest = flag.Bool("every-test", false, "trace each built-in solution on all of its problem's visible tests, rather than on one")

func traceRequest(p *spec.Problem, code string, target kind.TraceTarget) Request {
	return Request{Problem: p, Code: code, Mode: Run, Trace: &target, CPU: patient}
}

func (g *Grader) mustTrace(t *testing.T, want model.Verdict, request Request) model.Trace {
	t.Helper()
	report := g.must(t, request)
	if report.Trace == nil || report.Trace.Verdict != want {
		t.Fatalf("want %s; refused with %q, result %+v, trace %.600s %s", want, report.Untraceable, report.Result, asJSON(report.Trace), report.Detail)
	}
	return *report.Trace
}

func asJSON(trace *model.Trace) string {
	text, _ := json.Marshal(trace)
	return string(text)
}

func lastState(t *testing.T, trace model.Trace) *tracetest.State {
	t.Helper()
	return tracetest.At(t, trace.Types, trace.Steps, -1)
}

func TestTracingABuiltInSolutionGivesWhatRunningItDoes(t *testing.T) {
	racetest.SkipTracedGoroutines(t)
	paths, _ := fs.Glob(problems.FS, "*/[^_]*.yaml")
	seed := model.Seed(14)
	for _, name := range paths {
		p := builtIn(t, strings.TrimSuffix(path.Base(name), ".yaml"))
		t.Run(p.Slug, func(t *testing.T) {
			for i, solution := range p.Accepted {
				ran := shared.expect(t, model.Accepted, Request{Problem: p, Code: solution.Code, Mode: Run, Seed: &seed, CPU: patient}).Result
				for index, want := range ran.Tests {
					if !*everyTest && index != i%len(ran.Tests) {
						continue
					}
					request := traceRequest(p, solution.Code, kind.TraceTarget{Test: index})
					request.Seed = &seed
					trace := shared.mustTrace(t, model.Accepted, request)
					// Where several answers are right, another run may give another. No seed fixes the order of a map.
					got, free := *trace.Test, strings.HasPrefix(want.Want, "any right") || p.Compare.AnyOrder || p.Random != nil && strings.Contains(solution.Code, "map[")
					if got.Call != want.Call || got.Want != want.Want || got.Output != want.Output || got.Got != want.Got && !free {
						t.Errorf("%s: traced %+v, and ran %+v", solution.Key, got, want)
					}
					if len(trace.Steps) > 0 {
						lastState(t, trace)
					} else if strings.Contains(solution.Code, "func ") && !strings.Contains(trace.Notice, "nothing to step through") {
						t.Errorf("%s has no steps, and no notice", solution.Key)
					}
				}
			}
		})
	}
}

const drivenProblem = `
signature: func Total(next Source, limit Limit) int
provided: |
  type Source interface{ Next() int }
  type Limit struct{ n int }
  func (l Limit) Calls() int {
    return l.n
  }
helpers: |
  type secretSource struct{ secretAnswer int }
  func (s *secretSource) Next() int { secretLocal := 2; return secretLocal }
  var secretGlobal = 987654
driver: |
  func Drive(n int) int {
    secretCount := n
    return Total(&secretSource{secretGlobal}, Limit{secretCount})
  }
tests:
  - {args: [2], want: 4}
hidden:
  - {args: [5], want: 10}
  - {expr: "Total(&secretSource{}, Limit{3})", want: 6}
`

func total(first string) string {
	return "func Total(next Source, limit Limit) (sum int) {\n" + first + "\nfor range limit.Calls() { sum += next.Next() }\nreturn sum\n}\nfunc secretGlobal() {}"
}

func TestATraceShowsTheSolversAndTheProvidedCodeAlone(t *testing.T) {
	p := problem(t, drivenProblem)
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		request := traceRequest(p, total("secretGlobal()"), kind.TraceTarget{})
		request.Engine = engine
		trace := shared.mustTrace(t, model.Accepted, request)
		text := strings.ReplaceAll(asJSON(&trace), `"function":"secretGlobal"`, "")
		if strings.Contains(text, "secret") || strings.Contains(text, "987654") || strings.Contains(text, "fore_") || strings.Contains(text, "Drive\"") {
			t.Errorf("%s shows too much: %s", engine, text)
		}
		contains(t, text, `"function":"Limit.Calls","line":3,"provided":true`, `"provided":"type Source`)
		if last := lastState(t, trace); last.Text("limit") != "{2}" || last.Format(last.Results[0]) != "4" {
			t.Errorf("%s ends with limit = %s, and returns %+v", engine, last.Text("limit"), last.Results)
		}
	}
}

func TestOnlyAHiddenCaseThatWasShownWholeIsTraced(t *testing.T) {
	revealed := func(p *spec.Problem, code string) Request {
		result := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: code, Mode: Submit, Engine: model.Interp, CPU: patient}).Result
		last := len(result.Tests) - 1
		return traceRequest(p, code, kind.TraceTarget{Test: last, Revealed: &result.Tests[last], RevealedBy: result.Seed})
	}
	sums := problem(t, sumProblem)
	for _, p := range []*spec.Problem{sums, problem(t, sumProblem+"helpers: func draw() int { return caseRand().Int() }\n")} {
		request := revealed(p, sum("if len(xs) > 3 { n++ }"))
		got, shown := shared.mustTrace(t, model.WrongAnswer, request).Test, request.Trace.Revealed
		if got.Call != shown.Call || got.Got != shown.Got || got.Want != shown.Want || !got.Hidden {
			t.Errorf("traced %+v, but showed %+v", got, shown)
		}
	}
	for _, index := range []int{-1, 2, 3} {
		contains(t, shared.must(t, traceRequest(sums, sum(""), kind.TraceTarget{Test: index})).Untraceable, "There is no test", "2 tests")
	}
	expression := revealed(problem(t, drivenProblem), total("if limit.n == 3 { sum++ }"))
	if limit := lastState(t, shared.mustTrace(t, model.WrongAnswer, expression)).Text("limit"); limit != "{3}" {
		t.Errorf("limit = %s", limit)
	}
	expression.Trace.Revealed.Call = "Total(nil, Limit{4})"
	contains(t, shared.must(t, expression).Untraceable, "no longer has")
	long := revealed(problem(t, strings.Replace(sumProblem, "r.IntN(8)", "3000", 1)+"cases: 1\n"), sum("if len(xs) > 3 { n++ }"))
	contains(t, shared.must(t, long).Untraceable, "not shown in full")
}

func TestTypedArgumentsAreTraced(t *testing.T) {
	p := problem(t, sumProblem)
	typed := func(args string) Request {
		return traceRequest(p, sum("println(len(xs))"), kind.TraceTarget{Typed: model.OwnTests{Args: args}})
	}
	trace := shared.mustTrace(t, model.Accepted, typed("Sum([]int{4, 5})"))
	if last := lastState(t, trace); last.Text("xs") != "[4 5]" || last.Printed != "2\n" || trace.Test.Got != "9" || trace.Test.Want != "" {
		t.Errorf("xs = %s, printed %q, test %+v", last.Text("xs"), last.Printed, trace.Test)
	}
	shared.mustTrace(t, model.WrongAnswer, typed("Sum([]int{4, 5}) == 1"))
	contains(t, shared.must(t, typed(`Sum("no")`)).Untraceable, "In the arguments")
}

func TestTheCompilerRecordsWhatTheInterpreterDeclines(t *testing.T) {
	const code = "func main() {\nvar a []int\na = append(a, 1)\nb, c := append(a, 2), append(a, 3)\nprintln(b[1], c[1])\n}"
	ran, err := shared.Eval(t.Context(), EvalRequest{Code: code})
	if err != nil {
		t.Fatal(err)
	}
	traced, err := shared.Eval(t.Context(), EvalRequest{Code: code, Trace: true})
	if err != nil {
		t.Fatal(err)
	}
	last := lastState(t, *traced.Trace)
	if traced.Engine != model.Native || last.Printed != ran.Stderr || last.Value("b").To.Object != last.Value("c").To.Object {
		t.Errorf("it printed %q, and then %s", ran.Stderr, asJSON(traced.Trace))
	}
}

func TestATraceOfManyCallsEndsWithTheLast(t *testing.T) {
	t.Parallel()
	p := problem(t, `
signature: func Next(n int) int
driver: 'func Count(calls int) (n int) { for range calls { n = Next(n) }; return n }'
tests: [{args: [6000], want: 6000}]`)
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		request := traceRequest(p, "func Next(n int) int {\nreturn n + 1 }", kind.TraceTarget{})
		request.Engine = engine
		trace := shared.mustTrace(t, model.Accepted, request)
		last := trace.Steps[len(trace.Steps)-1]
		if all := int64(len(trace.Steps)) + trace.Skipped; all != 3*6000 || last.Event != model.StepReturn || last.Results[0].Text != "6000" {
			t.Errorf("on %s, the last of %d steps is %+v", engine, all, last)
		}
	}
}
