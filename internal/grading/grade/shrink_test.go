package grade

import (
	"regexp"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// shrunk submits code that must fail a generated case, and returns the result before and after shrinking.
func shrunk(t *testing.T, p *spec.Problem, code string, engine model.Engine, seed model.Seed, verdict model.Verdict) (first, smallest model.Result) {
	t.Helper()
	submit := Request{Problem: p, Code: code, Mode: Submit, Engine: engine, Seed: &seed, CPU: patient}
	if verdict == model.TimeLimit {
		submit.CPU = 300 * time.Millisecond
	}
	if first = shared.expect(t, verdict, submit).Result; !first.Shrinkable() {
		t.Fatalf("no generated case fails: %s", evidence(first))
	}
	request := ShrinkRequest(p, code, first)
	request.Budget, request.CPU = time.Minute, submit.CPU
	smallest = first.WithSmallest(shared.expect(t, verdict, request).Result)
	if smallest.Verdict != first.Verdict || smallest.Shrinkable() || len(smallest.Tests) != len(first.Tests) {
		t.Fatalf("%+v became %+v", first, smallest)
	}
	return first, smallest
}

func failedTest(result model.Result) model.Test { return result.Tests[len(result.Tests)-1] }

func TestMergeThatIsWrongBeyondSixItemsIsShownSevenEqualNumbersAndAnEmptySlice(t *testing.T) {
	t.Parallel()
	p := builtIn(t, "zip-the-queues")
	for seed, condition := range map[model.Seed]string{0: "len(a)+len(b) > 6", 1: "len(a) > 6"} {
		first, smallest := shrunk(t, p, mergeThat("if "+condition+" { return a[:len(a)/2] }"), model.Auto, seed, model.WrongAnswer)
		test := failedTest(smallest)
		if test.Call != "Merge([]int{0, 0, 0, 0, 0, 0, 0}, []int{})" || test.ShrunkFrom != failedTest(first).Call {
			t.Errorf("with %s, %s became %+v", condition, failedTest(first).Call, test)
		}
		if marks := model.Pieces(test.Want, test.WantMarks); len(marks) != 3 || marks[1].Text != "0, 0, 0, 0" {
			t.Errorf("want is marked as %+v", marks)
		}
	}
}

const evenProblem = `
signature: func Sum(xs []int) int
tests: [{args: [[2]], want: 2}]
cases: 10
valid: ['len(xs)%2 == 1']
generate: |
  func Generate(r *rand.Rand) []int {
    xs := make([]int, 1+2*r.IntN(4)+10*r.IntN(2))
    for i := range xs { xs[i] = 2 * r.IntN(1000) }
    r.Shuffle(len(xs), func(i, j int) { xs[i], xs[j] = xs[j], xs[i] })
    if slices.Max(xs) == 0 { return xs[1:] }
    return xs
  }
reference: |
  func Sum(xs []int) (n int) {
    for _, x := range xs { n += x }
    return n
  }
`

func TestAShrunkCaseIsValidAndFailsInTheSameWay(t *testing.T) {
	t.Parallel()
	p := problem(t, evenProblem)
	for name, c := range map[string]struct {
		bug, call string
		verdict   model.Verdict
	}{
		"the generator's own bounds": {"if slices.Max(xs) > 500 { return -1 }", `Sum\(\[\]int\{502\}\)`, model.WrongAnswer},
		"a panic, and no other":      {"if slices.Max(xs) < 10 && len(xs) > 1 { panic(0) }\nif len(xs) > 1 { _ = xs[99] }", `Sum\(\[\]int{1?0, 1?0, 1?0}\)`, model.RuntimeError},
		"a loop, within the rules":   {"for len(xs) > 1 {}", `Sum\(\[\]int{[02], [02], [02]}\)`, model.TimeLimit},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, smallest := shrunk(t, p, sum(c.bug), model.Interp, 1, c.verdict)
			if test := failedTest(smallest); !regexp.MustCompile(c.call).MatchString(test.Call) || test.Output != "" {
				t.Errorf("the smallest is %+v", test)
			}
			if c.verdict == model.RuntimeError {
				contains(t, smallest.Message, "Line 3", "with length 3")
			}
		})
	}
}

func TestAProgramsInputIsShrunk(t *testing.T) {
	t.Parallel()
	p, err := problemWithFiles(t, doubling, nil)
	if err != nil {
		t.Fatal(err)
	}
	_, smallest := shrunk(t, p, double("if n > 99 { n = 0 }"), model.Interp, 1, model.WrongAnswer)
	if test := failedTest(smallest); test.Blocks.Input.Text != "100\n" || test.Args != `main("100\n") == "200\n"` {
		t.Errorf("the smallest is %+v", test)
	}
}

func TestACaseThatPassesByItselfIsNotShrunk(t *testing.T) {
	t.Parallel()
	first, smallest := shrunk(t, problem(t, evenProblem), "var calls int\n"+sum("if calls++; calls > 3 { return -1 }"), model.Interp, 1, model.WrongAnswer)
	if test := failedTest(smallest); test.ShrunkFrom != "" || test.Call != failedTest(first).Call {
		t.Errorf("%+v became %+v", failedTest(first), test)
	}
}
