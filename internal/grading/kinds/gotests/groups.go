package gotests

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// scoreGroups finds how each group went, given runs of which one failed. A group
// that another's crash or failure may have cut short gets a process of its own.
func (j *solution) scoreGroups(ctx context.Context, a kind.Attempt, all runs, seed uint64) (kind.Groups, error) {
	groups := kind.NewGroups(j.problem, model.Accepted)
	for program, run := range all {
		if run.Stop != nil && !kind.Ran(run.Stop) {
			return nil, nil // No test is to blame, so no group can be trusted.
		}
		for i, group := range j.problem.Groups {
			if !groups.AnyPassing([]int{i}) || !j.hasTestsIn(program, group) {
				continue
			}
			verdict, settled := verdictIn(run, group)
			if !settled {
				alone, err := j.run(ctx, a, program, seed, group.Tests...)
				if err != nil {
					return nil, err
				}
				verdict = alone.Verdict()
			}
			groups.Fail([]int{i}, verdict)
		}
	}
	return groups, nil
}

func (j *solution) hasTestsIn(program int, group spec.Group) bool {
	for _, test := range j.programs[program].Tests {
		if testrun.Reaches(group.Tests, test.Name) {
			return true
		}
	}
	return false
}

// verdictIn gives a group's verdict, if a run of all the tests settles it.
func verdictIn(run testrun.Run, group spec.Group) (verdict model.Verdict, settled bool) {
	holds := func(test sandbox.Test) bool {
		return slices.ContainsFunc(group.Tests, func(pattern string) bool { return spec.Matches(pattern, test.Name) })
	}
	// A group that is only part of a Test function can be cut short by a failure elsewhere in it.
	disturbed := false
	for _, test := range run.Tests {
		if test.Failed && holds(test) {
			return model.WrongAnswer, true
		}
		disturbed = disturbed || test.Failed && testrun.Reaches(group.Tests, testrun.FunctionOf(test))
	}
	if running := run.Running(); run.Stop != nil && len(running) == 1 && holds(run.Tests[running[0]]) {
		return kind.VerdictOf(run.Stop), true
	}
	return model.Accepted, run.Stop == nil && !disturbed
}
