package calls

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// checkGroups holds the problem's groups to its tests.
func (b *Binder) checkGroups() {
	p := b.Problem
	var tests []spec.Member
	for i, t := range allTests(p) {
		tests = append(tests, spec.Member{Key: t.Key, Name: t.Name, Group: t.Group, Hidden: i >= len(p.Tests)})
	}
	generated := ""
	for _, c := range p.Large {
		if len(p.GroupsOf(c.Name, "")) > 0 {
			tests = append(tests, spec.Member{Key: c.Key, Name: c.Name, Hidden: true})
		} else {
			generated = c.Key
		}
	}
	if b.plan.Statistics != nil {
		generated = b.plan.Statistics.Key()
	} else if p.Generate != "" {
		generated = generateKey
	}
	b.add(p.GroupFaults(tests, generated)...)
}

// scoreGroups finds how each group went, given a run that failed. A case that
// stops the code fails only its own groups: the cases after it that can still
// earn something get a fresh process.
func (j *solution) scoreGroups(ctx context.Context, a kind.Attempt, executable *sandbox.Executable, s run) (kind.Groups, error) {
	groups := kind.NewGroups(j.Problem, model.Accepted)
	for {
		for i, decision := range s.decisions {
			if !decision.Passed {
				groups.Fail(s.set.Cases[i].groups, model.WrongAnswer)
			}
		}
		left := s.set.Cases[len(s.decisions):]
		if s.Stop != nil && (len(left) == 0 || !kind.Ran(s.Stop)) {
			return nil, nil // No case is to blame, so no group can be trusted.
		}
		if s.Stop != nil {
			groups.Fail(left[0].groups, kind.VerdictOf(s.Stop))
			left = left[1:]
		}
		left = slices.DeleteFunc(slices.Clone(left), func(c Case) bool { return !groups.AnyPassing(c.groups) })
		if len(left) == 0 {
			return groups, nil
		}
		var err error
		if s, err = j.runCases(ctx, a, executable, &CaseSet{Seed: s.set.Seed, Cases: left, Load: s.set.Load}, casesAlpha); err != nil {
			return nil, err
		}
	}
}
