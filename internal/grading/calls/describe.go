package calls

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
)

// workspaceRepeats is how often a solver's own go test holds a random function to its rules.
const workspaceRepeats = 100

// Describe gives the starter and the visible tests. It runs the reference once
// if a test leaves its want to that, and otherwise runs nothing.
func (e *Suite) Describe(ctx context.Context) (kind.Description, error) {
	set, err := e.Examples(ctx, 0, kind.Quick)
	if err != nil {
		return kind.Description{}, err
	}
	d := kind.Description{Starter: e.plan.Starter, Checker: e.Problem.Checker, Callable: e.callable(), Answers: e.answersTyped()}
	d.Unchallengeable, d.Rules = e.unchallengeable(), commentedRules(e.Problem.Valid)
	if e.plan.Statistics != nil {
		d.Checker = e.plan.Statistics.Checker(e.Target)
	}
	if e.plan.Streams != nil {
		d.Streams, d.CheckerTakesWant = &e.plan.Streams.Rules, e.checkerTakesWant()
	}
	for _, c := range set.Cases {
		example := kind.Example{
			Name: c.Name, Call: kind.Share(e.CallText(c), len(set.Cases)), Want: kind.Share(e.WantText(c), len(set.Cases)),
			Expr: c.Expr, Signature: e.entries[c.Entry], Args: c.Args, Wants: c.Want, Exact: c.Rule == ByAnswer, Repeat: 1,
			Blocks: e.blocks(c, nil, compare.TextDifference{}),
		}
		if c.Rule == ByProperties {
			example.Repeat = workspaceRepeats
		}
		d.Examples = append(d.Examples, example)
	}
	return d, nil
}
