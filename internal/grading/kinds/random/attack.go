package random

import (
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// Attack takes the reference's own samples, which obey every rule, and
// takes the chance out of them.
func (s *statistics) Attack(ctx context.Context, e *calls.Suite, check kind.Check) error {
	set, err := e.Full(ctx, uint64(check.Seed()), nil, kind.Quick)
	if err != nil {
		return err
	}
	sets := slices.DeleteFunc(slices.Clone(set.Cases), func(c calls.Case) bool { return c.Rule != calls.ByStatistics })
	honest, err := e.ReferenceResults(ctx, sets)
	if err != nil {
		return err
	}
	if honest == nil {
		check.Warn("reference", "add one, so that the statistics can be attacked with its samples")
		return nil
	}
	for _, attack := range []struct {
		rig     func([][]value.Value) [][]value.Value
		report  func(key, format string, args ...any)
		message string
	}{
		{repeatFirst, check.Fail, "a constant, or a lookup table with one result for each set, is accepted; declare a distribution or an estimator"},
		{inRuns, check.Warn, "results that are right in number but come sorted are accepted; add independent: [between] to a check"},
	} {
		rigged := make([]sandbox.CallResult, len(honest))
		for i, result := range honest {
			rigged[i].Samples = attack.rig(result.Samples)
		}
		decisions, err := e.Decide(ctx, &calls.CaseSet{Cases: sets}, rigged, calls.FalseFailureBudget, kind.Quick)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(decisions, func(m calls.Decision) bool { return !m.Passed }) {
			attack.report("random.checks", "%s", attack.message)
			return nil
		}
		check.Withstood(1)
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
		all[i] = keyed{compare.Key(value.OfList(sample...)), sample}
	}
	slices.SortFunc(all, func(a, b keyed) int { return strings.Compare(a.key, b.key) })
	sorted := make([][]value.Value, len(all))
	for i, k := range all {
		sorted[i] = k.sample
	}
	return sorted
}
