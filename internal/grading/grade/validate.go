package grade

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Validate checks, without running anything, that a problem's Go compiles and
// that its values fit their types. The author's faults come as spec.Faults; any
// other error is the judge's.
func (g *Grader) Validate(ctx context.Context, p *spec.Problem) error {
	return g.suites.use(ctx, p, func(e kind.Suite) error { return slices.Clone(e.Faults()).Err() })
}

// Verify is Validate, and then runs the generator, the reference, the checker
// and the statistics against the tests and each other.
func (g *Grader) Verify(ctx context.Context, p *spec.Problem) error {
	return g.suites.use(ctx, p, func(e kind.Suite) error {
		faults, err := e.Verify(ctx, kind.Quick)
		if err == nil && len(faults) > len(e.Faults()) {
			// An author too is not called wrong on the interpreter's word alone.
			var compiler bool
			if compiler, err = g.awaitCompiler(ctx); compiler {
				faults, err = e.Verify(ctx, kind.Thorough)
			}
		}
		if err != nil {
			return err
		}
		return faults.Err()
	})
}

// Attack has the problem's kind try its cheats, and tell the check how they fared.
func (g *Grader) Attack(ctx context.Context, p *spec.Problem, check kind.Check) error {
	return g.withSoundSuite(ctx, p, func(e kind.Suite) error { return e.Attack(ctx, check) })
}

// BrokenRule returns the first of a problem's rules for inputs that one input
// breaks, or nothing if it is valid. The arguments must have the target's types.
func (g *Grader) BrokenRule(ctx context.Context, p *spec.Problem, args []value.Value) (rule string, err error) {
	err = g.withSoundSuite(ctx, p, func(e kind.Suite) (err error) {
		if validator, ok := e.(kind.Validator); ok {
			rule, err = validator.BrokenRule(ctx, args)
		}
		return err
	})
	return rule, err
}

// Probes has the problem's kind make inputs beyond its cases. It returns nil if the kind cannot.
func (g *Grader) Probes(ctx context.Context, p *spec.Problem, right string, numbers []int64) (probes kind.Probes, err error) {
	err = g.withSoundSuite(ctx, p, func(e kind.Suite) (err error) {
		if prober, ok := e.(kind.Prober); ok {
			probes, err = prober.NewProbes(ctx, right, numbers)
		}
		return err
	})
	return probes, err
}
