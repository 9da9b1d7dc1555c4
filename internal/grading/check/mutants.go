package check

import (
	"context"
	"fmt"
	"time"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// compiledMutants is how many times fewer mutants are tried if each must be compiled.
const compiledMutants = 3

// mutate makes small slips in a solution, and warns of those that no test notices.
func (t *problemCheck) mutate(ctx context.Context) error {
	t.mutating = true
	// A slip in tests is mostly just another input.
	if !t.report.OK() || t.Mutants == 0 || t.problem.Page.AnswerIsTests {
		return nil
	}
	original := spec.Solution{Key: "reference", Code: t.problem.Reference.Source}
	if len(t.problem.Accepted) > 0 {
		original = t.problem.Accepted[0]
	}
	if original.Code == "" {
		return nil
	}
	m, count, err := t.gradingForMutants(ctx, original.Code)
	if err != nil || count == 0 {
		return err
	}
	for _, slip := range spread(mutations(original.Code, t.problem.Target), count) {
		result, err := t.submit(ctx, slip.apply(original.Code), m)
		if err == nil && result.LargeCasesLeft > 0 {
			result, err = t.submit(ctx, slip.apply(original.Code), final)
		}
		if err != nil {
			return err
		}
		if kind.Tested(result.Verdict) {
			t.report.Tally.Mutants++
		}
		if result.Verdict == model.Accepted {
			t.reportSurvivor(original, slip)
		}
	}
	return nil
}

// gradingForMutants finds the cheapest grading that the original passes. Under
// any other, every mutant would fail for nothing.
func (t *problemCheck) gradingForMutants(ctx context.Context, original string) (grading, int, error) {
	briefly := final
	briefly.cpu = 500 * time.Millisecond
	for _, m := range []grading{quick, briefly, final} {
		result, err := t.submit(ctx, original, m)
		if err != nil {
			return m, 0, err
		}
		if result.Verdict == model.Accepted && m == quick {
			return m, t.Mutants, nil
		}
		if result.Verdict == model.Accepted {
			return m, max(1, t.Mutants/compiledMutants), nil
		}
	}
	t.warn("solutions.accepted", "no mutants were tried, since that needs a solution that passes on this host")
	return grading{}, 0, nil
}

func (t *problemCheck) reportSurvivor(original spec.Solution, slip mutation) {
	t.report.Tally.Survivors++
	line, column, text := slip.position(original.Code)
	change := fmt.Sprintf("%s in place of %s", slip.new, slip.old)
	if slip.new == "" {
		change = "no " + slip.old
	}
	message := fmt.Sprintf("a mutant survives, with %s in `%s`; if that is wrong, add a case that shows it", change, plaintext.Shorten(text, 80))
	t.report.add(Warning, t.problem.FaultInCode(original.Key, line, column, message))
}
