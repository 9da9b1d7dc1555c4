package grade

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// CheckArgs fails with a fault error that names the first mistake in typed arguments. It runs no code of the solver's.
// A fault of the problem's own is left for the verdict to tell.
func (g *Grader) CheckArgs(ctx context.Context, p *spec.Problem, args string) error {
	description, err := g.Describe(ctx, p)
	if _, authors := errors.AsType[spec.Faults](err); authors {
		return nil
	} else if err != nil {
		return err
	}
	return description.Callable.Check(args)
}

// addOwnTests runs the request's typed arguments once the verdict is settled, so that they cannot change it.
func (j *job) addOwnTests(ctx context.Context, result *model.Result) (err error) {
	tester, ok := j.solution.(kind.OwnTester)
	if !ok || j.Args == "" {
		return nil
	}
	try := func(a kind.Attempt) (sure bool) {
		a.Live, a.CPU, a.Findings = j.Mode == Live, j.CPU, &j.findings
		result.OwnTests, sure, err = tester.TryOwn(ctx, a, j.Args, j.Answer)
		return sure
	}
	// As with a verdict, only the interpreter's good news stands while there is a compiler to ask.
	// Its bad news may go with a quick rejection, whose check runs these tests too.
	if result.Engine == model.Interp && j.Engine == model.Auto && !j.box.NativeAbsent() {
		if try(kind.Attempt{Engine: model.Interp, Brief: true}) || result.Checking && err == nil && j.ranItsCourse() {
			return nil
		}
		if compiler, _ := j.awaitCompiler(ctx); compiler { // If ctx has ended, the next attempt says so.
			try(kind.Attempt{Engine: model.Native})
			return err
		}
	}
	try(kind.Attempt{Engine: result.Engine, Brief: j.Mode == Live})
	return err
}
