package grade

import (
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// followAdvice takes every fix, and then the advice on what the first one gives, until none is left.
// Each must pass on the interpreter. It returns how many there were.
func followAdvice(t *testing.T, p *spec.Problem, code string) (fixes int) {
	t.Helper()
	for next := code; next != ""; {
		notes, diagnostics, err := shared.Advise(t.Context(), p, next)
		if err != nil || len(diagnostics) > 0 || fixes > 20 {
			t.Fatalf("%s, after %d fixes: %v %+v\n%s", p.Slug, fixes, err, diagnostics, next)
		}
		next = ""
		for _, note := range notes {
			if note.Fix == nil {
				continue
			}
			shared.expect(t, model.Accepted, Request{Problem: p, Code: note.Fix.Code, Mode: Submit, Engine: model.Interp, CPU: patient})
			if fixes++; next == "" {
				next = note.Fix.Code
			}
		}
	}
	return fixes
}

func TestBuiltInSolutionsStillPassAfterAdvice(t *testing.T) {
	all, err := catalog.Open(t.Context(), kinds.Format(), catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	fixes := 0
	for _, p := range all.All() {
		for _, solution := range p.Accepted {
			fixes += followAdvice(t, p, solution.Code)
		}
	}
	if fixes == 0 {
		t.Error("no solution got a fix")
	}
}

func TestKindsThatAreGradedByTestsGetAdvice(t *testing.T) {
	doubling := testedBy(t, "func TestDouble(t *testing.T) { if Double(2) != 4 { t.Fail() } }")
	if fixes := followAdvice(t, doubling, "func Double(n int) (d int) { for i := 0; i < n; i++ { d += 2 }; return }"); fixes != 1 {
		t.Errorf("code under Go tests got %d fixes", fixes)
	}
	catching := problem(t, `
kind: write-tests
signature: func Double(n int) int
correct: [{why: Multiplies., code: "func Double(n int) int { return 2 * n }"}]
bugs: [{why: Triples., replace: "2", with: "3"}]
reference: "func TestDouble(t *testing.T) { if Double(2) != 4 { t.Fail() } }"
`)
	if fixes := followAdvice(t, catching, "func TestDouble(t *testing.T) { for i := 0; i < 3; i++ { if Double(i) != i+i { t.Fail() } } }"); fixes != 1 {
		t.Errorf("a solver's tests got %d fixes", fixes)
	}
}
