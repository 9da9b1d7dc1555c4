package grade

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Description is what a solver starts from. It is shared, so treat it as read-only.
type Description struct {
	Starter string
	// Target holds the types of the problem's Target, if any case calls it.
	Target value.Signature
	// Examples are the visible tests, in the order of Result.Tests.
	Examples []Example
}

// Example is one visible test.
type Example struct {
	Name string
	// Call and Want are as in a Test, and may be cut short.
	Call, Want string
	// Expr is the test's expression, or empty if it calls the Target with Args.
	Expr      string
	Signature value.Signature
	Args      []value.Value
	// Wants is nil if there is no one answer to show, as for a random function.
	Wants []value.Value
	// Exact is false if a checker or random properties decide, so that Wants
	// is at most an example.
	Exact bool
}

// Describe gives a problem's starter and visible tests. It runs the reference
// once if a test leaves its want to that, and otherwise runs nothing.
func (g *Grader) Describe(ctx context.Context, p *spec.Problem) (Description, error) {
	var d Description
	err := g.withSoundSuite(ctx, p, func(e *calls.Suite) error {
		set, err := e.Examples(ctx, 0, calls.Quick)
		if err != nil {
			return err
		}
		d = Description{Starter: e.Starter, Target: e.Target}
		for _, c := range set.Cases {
			d.Examples = append(d.Examples, Example{
				Name: c.Name, Call: clipShare(e.CallText(c), len(set.Cases)), Want: clipShare(e.WantText(c), len(set.Cases)),
				Expr: c.Expr, Signature: e.Entries[c.Entry], Args: c.Args, Wants: c.Want, Exact: c.Rule == calls.ByAnswer,
			})
		}
		return nil
	})
	return d, err
}
