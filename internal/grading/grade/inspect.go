package grade

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/suite"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Inspect lends a problem's exam to an author's tool, which can then have
// answers marked without writing code that gives them.
func (g *Grader) Inspect(ctx context.Context, p *spec.Problem, f func(*suite.Exam) error) error {
	return g.withSoundExam(ctx, p, f)
}
