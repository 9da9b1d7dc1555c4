package grade

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// stopsProblem has short limits. Only its hidden case has a negative number.
const stopsProblem = `
signature: func Sum(xs []int) int
limits: {cpu: 300ms}
tests: [{args: [[1, 2]], want: 3}]
hidden: [{args: [[-7]], want: -7}]
`

func linesOf(diagnostics []model.Diagnostic) (lines []int) {
	for _, d := range diagnostics {
		lines = append(lines, d.Line)
	}
	return lines
}

func TestEveryStopHasALine(t *testing.T) {
	t.Parallel()
	p := problem(t, stopsProblem)
	for name, c := range map[string]struct {
		code    string
		verdict model.Verdict
		lines   []int
		says    string
		// compiled asks for the compiler too, which costs two builds.
		compiled bool
	}{
		"a loop around one that ends": {sum("again: for n >= 0 {\nfor range 100 { n = 1 }\ncontinue again }"), model.TimeLimit, []int{2}, "processor time. The loop on line 2 was still running: does it ever end? If it does, it is too slow.", true},
		"a loop inside one that ends": {sum("for _, x := range xs {\nfor x < 0 {} }"), model.TimeLimit, []int{3}, "The loop on line 3", false},
		"a goto":                      {sum("again:\nn = 0\nif len(xs) > 0 { goto again }"), model.TimeLimit, []int{4}, "The loop on line 4", false},
		"a slow recursion":            {sum("fib(99)") + "\nfunc fib(n int) int { if n < 2 { return n }; return fib(n-1) + fib(n-2) }", model.TimeLimit, []int{5}, "The function on line 5", false},
		"endless printing":            {sum("n = 0\nfor {\nfmt.Println(strings.Repeat(`x`, 9999)) }"), model.OutputLimit, []int{3}, "does it ever end?", true},
		"a long sleep after a short":  {sum("time.Sleep(300 * time.Millisecond)\ntime.Sleep(time.Hour)\nn = 0"), model.TimeLimit, []int{3}, "asleep on line 3", true},
		"a loop that sleeps":          {sum("for {\ntime.Sleep(1e8) }"), model.TimeLimit, []int{2, 3}, "asleep on line 3", false},
		"a wait":                      {sum("late := time.After(time.Hour)\nselect { case <-late: n = 1 }"), model.TimeLimit, []int{3}, "last statement", false},
	} {
		for _, engine := range []model.Engine{model.Interp, model.Native} {
			if engine == model.Native && !c.compiled {
				continue
			}
			t.Run(name+"/"+string(engine), func(t *testing.T) {
				t.Parallel()
				result := shared.expect(t, c.verdict, Request{Problem: p, Code: c.code, Mode: Submit, Engine: engine, Locate: true}).Result
				if !slices.Equal(linesOf(result.Diagnostics), c.lines) {
					t.Errorf("%s has the diagnostics %+v, want lines %v", result.Message, result.Diagnostics, c.lines)
				}
				contains(t, result.Message, c.says)
				contains(t, result.Tests[slices.IndexFunc(result.Tests, func(t model.Test) bool { return !t.Passed })].Message, c.says)
			})
		}
	}
}

func TestAnOwnTestThatNeverEndsHasALine(t *testing.T) {
	t.Parallel()
	request := Request{Problem: problem(t, stopsProblem), Code: sum("for len(xs) == 0 {}"), Mode: Live, Locate: true, OwnTests: model.OwnTests{Args: "nil"}}
	contains(t, shared.expect(t, model.Accepted, request).Result.OwnTests[0].Message, "The loop on line 2")
}

func TestEveryKindSaysWhichLoopWasRunning(t *testing.T) {
	t.Parallel()
	program, err := problemWithFiles(t, doubling, nil)
	if err != nil {
		t.Fatal(err)
	}
	for line, request := range map[int]Request{
		5: {Problem: program, Code: double("for n == 21 {}")},
		2: {Problem: testedBy(t, doubleTable), Code: "func Double(n int) int {\nfor n == 2 {}\nreturn 2 * n }"},
	} {
		request.Mode, request.Engine, request.Locate, request.CPU = Run, model.Interp, true, 100*time.Millisecond
		if result := shared.expect(t, model.TimeLimit, request).Result; !slices.Equal(linesOf(result.Diagnostics), []int{line}) {
			t.Errorf("%s has the diagnostics %+v, want line %d", result.Message, result.Diagnostics, line)
		}
	}
}

func TestAProgramIsLocatedOnTheSameInput(t *testing.T) {
	t.Parallel()
	const code = "func main() {\nvar n int\nfmt.Scan(&n)\nfor n == 0 {}\nvar all [][]byte\nfor n == 7 { all = append(all, bytes.Repeat([]byte{1}, 1<<20)) } }"
	execution, err := shared.Eval(t.Context(), EvalRequest{Code: code, Engine: model.Interp, Stream: strings.NewReader("7")})
	if err != nil || execution.Verdict == model.Accepted || !slices.Equal(linesOf(execution.Diagnostics), []int{6}) {
		t.Errorf("got %+v, %v", execution, err)
	}
}

func TestAStopOnTheSecretCasesOfStepsHasNoLine(t *testing.T) {
	t.Parallel()
	// Only the process that counts steps starts with another case than the visible one.
	code := "var calls int\n" + sum("calls++\nfor calls == 1 && !slices.Equal(xs, []int{1, 2}) {}")
	request := Request{Problem: problem(t, sumProblem), Code: code, Mode: Submit, Engine: model.Interp, Locate: true, CPU: 200 * time.Millisecond}
	if result := shared.expect(t, model.TimeLimit, request).Result; len(result.Diagnostics) > 0 || !strings.Contains(result.Message, "secret") {
		t.Errorf("got %+v", result)
	}
}

func TestATypeErrorInABlankPointsIntoTheExpression(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		slug, code   string
		line, column int
		says         string
	}{
		{"hide-the-digits", "// mine\n  func(c byte) byte { return c }", 2, 3, "func(rune) rune"},
		{"hide-the-digits", "1 + 2", 1, 1, "func(rune) rune"},
		{"hide-the-digits", "func(c rune) rune {\nreturn `#` }", 2, 8, "cannot use"},
		{"leap-year", `"yes"`, 1, 1, "bool"},
		{"minutes-in-a-day", ` "many"`, 1, 2, "string"},
	} {
		result := shared.expect(t, model.CompileError, Request{Problem: builtIn(t, c.slug), Code: c.code, Mode: Run}).Result
		d := result.Diagnostics[0]
		if len(result.Diagnostics) != 1 || d.Line != c.line || d.Column != c.column || !strings.Contains(d.Message, c.says) || strings.Contains(d.Message, "in the driver") {
			t.Errorf("%s gives %+v", c.code, result.Diagnostics)
		}
	}
}

func TestAnErrorOfSeveralPartsIsWhole(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		"func f[T any](x T) {\nf([]T{x}) }": "Line 1: instantiation cycle: T instantiated as []T (line 2)",
		"type A struct{ b B }\ntype B A":    "Line 1: invalid recursive type A: A refers to B; B refers to A (line 2)",
	} {
		if execution, err := shared.Eval(t.Context(), EvalRequest{Code: code + "\nfunc main() {}"}); err != nil || execution.Message != want {
			t.Errorf("got %q, %v, want %q", execution.Message, err, want)
		}
	}
}

func TestATypeErrorDoesNotQuoteAHiddenTest(t *testing.T) {
	t.Parallel()
	p := problem(t, "\ntests: [{expr: __(1), want: 1}]\nhidden: [{expr: __(77777), want: 77777}]\nreference: 'func(n int) int { return n }'")
	for code, want := range map[string]string{"func(n uint8) int { return int(n) }": "not a hidden one", "func(string) int { return 1 }": "cannot use 1 "} {
		result := shared.expect(t, model.CompileError, Request{Problem: p, Code: code, Mode: Run}).Result
		if !strings.Contains(result.Message, want) || len(result.Diagnostics) != 1 || strings.Contains(result.Diagnostics[0].Message, "77777") {
			t.Errorf("%s gives %+v", code, result)
		}
	}
}
