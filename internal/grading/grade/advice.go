package grade

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Advise returns a few notes on a solution, or the reasons why the problem would refuse it. It runs
// no code, and uses no process that grading needs.
func (g *Grader) Advise(ctx context.Context, p *spec.Problem, code string) ([]analysis.Note, []snippet.Diagnostic, error) {
	var contract *snippet.Contract
	err := g.withSoundSuite(ctx, p, func(suite kind.Suite) error {
		if advised, ok := suite.(kind.Advised); ok {
			contract = advised.AdviceContract()
		}
		return nil
	})
	if contract == nil {
		return nil, nil, err
	}
	return g.advisers.Advise(ctx, code, contract)
}
