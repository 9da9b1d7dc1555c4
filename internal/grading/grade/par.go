package grade

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Par returns a problem's par. If its file gives none, that is the golf score of its first
// accepted solution, or else of a reference that a solver would be allowed to send. With
// neither it is 0. Nothing is run, and the code is read only in the analysis process.
func (g *Grader) Par(ctx context.Context, p *spec.Problem) (int, error) {
	if p.Par > 0 {
		return p.Par, nil
	}
	for i, answer := range p.RightAnswers() {
		if isReference := i == len(p.Accepted); isReference {
			if allowed, err := g.allows(ctx, p, answer.Code); !allowed {
				return 0, err
			}
		}
		score, diagnostics, err := g.analyzer.Score(ctx, answer.Code)
		if err != nil || len(diagnostics) == 0 {
			return score.Golf, err
		}
	}
	return 0, nil
}

// allows reports whether code compiles as a solver's, and keeps to the problem's rules.
// A reference need not: it may use what is forbidden.
func (g *Grader) allows(ctx context.Context, p *spec.Problem, code string) (bool, error) {
	err := g.withSoundSuite(ctx, p, func(e kind.Suite) error {
		solution, err := e.Assemble(ctx, &kind.Submission{Code: code})
		if err == nil {
			solution.Close()
		}
		return err
	})
	_, refused := errors.AsType[*kind.Refusal](err)
	if _, faulty := errors.AsType[spec.Faults](err); refused || faulty {
		return false, nil
	}
	return err == nil, err
}
