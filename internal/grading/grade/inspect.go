package grade

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Inspect lends a problem's suite to an author's tool, which can then have
// answers decided without writing code that gives them.
func (g *Grader) Inspect(ctx context.Context, p *spec.Problem, f func(*calls.Suite) error) error {
	return g.withSoundSuite(ctx, p, f)
}
