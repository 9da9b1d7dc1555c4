package check

import (
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// attackRandom takes the reference's own samples, which obey every rule, and
// takes the chance out of them.
func (t *problemCheck) attackRandom(ctx context.Context, e *calls.Suite) error {
	set, err := e.Full(ctx, uint64(t.Seed), nil, calls.Quick)
	if err != nil {
		return err
	}
	sets := slices.DeleteFunc(slices.Clone(set.Cases), func(c calls.Case) bool { return c.Rule != calls.ByStatistics })
	honest, err := e.ReferenceResults(ctx, sets)
	if err != nil {
		return err
	}
	if honest == nil {
		t.warn("reference", "add one, so that the statistics can be attacked with its samples")
		return nil
	}
	for _, attack := range []struct {
		rig      func([][]value.Value) [][]value.Value
		severity Severity
		message  string
	}{
		{repeatFirst, Error, "a constant, or a lookup table with one result for each set, is accepted; declare a distribution or an estimator"},
		{inRuns, Warning, "results that are right in number but come sorted are accepted; add independent: [between] to a check"},
	} {
		rigged := make([]sandbox.CallResult, len(honest))
		for i, result := range honest {
			rigged[i].Samples = attack.rig(result.Samples)
		}
		decisions, err := e.Decide(ctx, &calls.CaseSet{Cases: sets}, rigged, grade.FalseFailureBudget, calls.Quick)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(decisions, func(m calls.Decision) bool { return !m.Passed }) {
			t.report.add(attack.severity, t.problem.Fault("random.checks", attack.message))
			return nil
		}
		t.report.Tally.Attacks++
	}
	return nil
}

func repeatFirst(samples [][]value.Value) [][]value.Value {
	return slices.Repeat(samples[:1], len(samples))
}

func inRuns(samples [][]value.Value) [][]value.Value {
	type keyed struct {
		key    string
		sample []value.Value
	}
	all := make([]keyed, len(samples))
	for i, sample := range samples {
		all[i] = keyed{keyOf(sample), sample}
	}
	slices.SortFunc(all, func(a, b keyed) int { return strings.Compare(a.key, b.key) })
	sorted := make([][]value.Value, len(all))
	for i, k := range all {
		sorted[i] = k.sample
	}
	return sorted
}
