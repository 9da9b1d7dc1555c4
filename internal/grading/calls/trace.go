package calls

import (
	"context"
	"go/ast"
	"go/token"
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/model"
)

// Trace implements kind.Tracer.
func (j *solution) Trace(ctx context.Context, a kind.Attempt, target kind.TraceTarget) (model.Trace, error) {
	c, seed, note, err := j.tracedCase(ctx, target)
	if err != nil {
		return model.Trace{}, err
	}
	// A random function is traced on one call, unless it takes several to reach the one that failed.
	sampled := c.Rule == ByStatistics || c.Visible && c.Repeat > 1
	if sampled {
		c.Repeat = 1
	}
	if c.Rule == ByStatistics {
		c.Rule = ByProperties
	}
	hidden := target.Typed.Args == "" && target.Revealed != nil && target.Test >= len(j.visible)
	c.Visible = true
	s, err := j.runOwn(ctx, a, &CaseSet{Seed: seed, Cases: []Case{c}, Load: 1})
	if err != nil {
		return model.Trace{}, err
	}
	test := j.ownTest(s, 0, note)
	test.Hidden = hidden
	tests := []model.Test{test}
	kind.FitTests(tests)
	t := kind.NewTrace(a, s.Outcome, s.verdict(), &tests[0])
	switch {
	case len(t.Steps) == 0 && j.plan.Expression && s.Stop == nil:
		t.Notice = "There is nothing to step through: only a function that you write out has steps."
	case sampled && t.Notice == "":
		t.Notice = "This is one call of the many that the test makes."
	}
	return t, nil
}

// tracedCase also returns the seed of the case's set, and a note for the solver.
func (j *solution) tracedCase(ctx context.Context, target kind.TraceTarget) (c Case, seed uint64, note string, err error) {
	switch {
	case target.Typed.Args != "":
		c, note, err = j.tracedTyped(ctx, target.Typed)
		return c, typedSeed, note, err
	case target.Test >= 0 && target.Test < len(j.visible):
		set, err := j.Examples(ctx, uint64(j.Seed), kind.Quick)
		if err != nil {
			return c, 0, "", err
		}
		return set.Cases[target.Test], set.Seed, "", nil
	case target.Revealed == nil:
		return c, 0, "", kind.NoSuchTest(target.Test, len(j.visible))
	}
	c, err = j.revealedCase(ctx, *target.Revealed, uint64(target.RevealedBy))
	return c, uint64(target.RevealedBy), "", err
}

func (j *solution) tracedTyped(ctx context.Context, typed model.OwnTests) (Case, string, error) {
	c, err := j.TypedCase(typed.Args)
	if err != nil || !typed.Answer || !j.answersTyped() {
		return c, "", err
	}
	author, cases := Author{Suite: j.Suite, effort: kind.Quick}, []Case{c}
	notes, err := author.answerTyped(ctx, cases)
	if err != nil {
		return c, "", err
	}
	return cases[0], notes[0], nil
}

// revealedCase finds a hidden case again by the text that the solver was shown, so that
// it can never be another. One whose input was not shown whole stays hidden.
func (j *solution) revealedCase(ctx context.Context, shown model.Test, seed uint64) (Case, error) {
	typed, unreadable := j.TypedCase(shown.Args)
	if unreadable == nil && !typed.unanswered && !usesCaseRand(j.Problem) && j.plan.Statistics == nil {
		return typed, nil
	}
	set, err := j.Full(ctx, seed, j.caseIDs(), kind.Quick)
	if err != nil {
		return Case{}, err
	}
	i := slices.IndexFunc(set.Cases, func(c Case) bool {
		return !c.Visible && j.CallText(c) == shown.Call && j.argsText(c) == shown.Args && (c.Rule == ByStatistics) == (shown.Chart != nil)
	})
	switch {
	case i >= 0 && j.showsWholeInput(set.Cases[i]):
		return set.Cases[i], nil
	case unreadable == nil:
		// The case was shrunk, or the problem has changed.
		c, _, err := j.tracedTyped(ctx, model.OwnTests{Args: shown.Args, Answer: true})
		return c, err
	case i >= 0 || shown.Large:
		return Case{}, fault.New(fault.Invalid, "This hidden case cannot be stepped through, since its input is not shown in full.")
	}
	return Case{}, fault.New(fault.Invalid, "The problem no longer has this hidden case. Submit again.")
}

func (e *Suite) showsWholeInput(c Case) bool {
	if c.Expr != "" {
		return len(c.Expr) < maxText && !mentionsHelper(c.Expr, e.Problem.Helpers)
	}
	c.Rule, c.unanswered = ByAnswer, true
	return e.argsText(c) != ""
}

// mentionsHelper reports whether an expression could get its input from the author's hidden code.
func mentionsHelper(expr, helpers string) bool {
	parsed, _ := gosource.Parse(helpers)
	file, ok := parsed.Root.(*ast.File)
	if !ok {
		return true
	}
	declared := map[string]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			declared[node.Name.Name] = true
			return false
		case *ast.TypeSpec:
			declared[node.Name.Name] = true
		case *ast.ValueSpec:
			for _, name := range node.Names {
				declared[name.Name] = true
			}
			return false
		}
		return true
	})
	for t := range gosource.Tokens(expr) {
		if t.Kind == token.IDENT && t.Text != "_" && declared[t.Text] {
			return true
		}
	}
	return false
}
