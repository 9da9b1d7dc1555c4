package calls

import (
	"slices"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// visibleRepeats is how often a random function is called for a visible test,
// so that a run usually shows a rule that is only sometimes broken.
const visibleRepeats = 10

func (b *Binder) bindCases() {
	p := b.Problem
	b.visible = b.bindTests(p.Tests, true)
	for _, c := range b.bindTests(p.Hidden, false) {
		if c.large {
			b.large = append(b.large, c)
		} else {
			b.edges = append(b.edges, c)
		}
	}
}

// AddSampleSet adds a case that is called many times, for Statistics to decide.
func (b *Binder) AddSampleSet(set spec.SampleSet) {
	if args, err := b.Problem.FitArgs(set.Key, set.Args, b.Target); b.fits(err) {
		b.sets = append(b.sets, Case{Args: args, Repeat: set.Samples, Rule: ByStatistics, key: set.Key, groups: b.Problem.GeneratedGroups()})
	}
}

func (b *Binder) bindTests(tests []spec.Test, visible bool) (cases []Case) {
	seedMatters := usesCaseRand(b.Problem)
	for _, test := range tests {
		c, ok := b.bindTest(test)
		if !ok {
			continue
		}
		c.Visible = visible
		// An answer that is written down, or shown on the page, holds for one seed only.
		c.pinned = seedMatters && c.Rule != ByProperties && (visible || c.Want != nil)
		if visible && c.Rule == ByProperties {
			c.Repeat = visibleRepeats
		}
		cases = append(cases, c)
	}
	return cases
}

func (b *Binder) bindTest(test spec.Test) (c Case, ok bool) {
	p := b.Problem
	c = Case{Name: test.Name, Expr: test.Expr, Repeat: 1, key: test.Key, groups: p.GroupsOf(test.Name, test.Group), large: test.Large}
	var err error
	switch {
	case test.Expr != "":
		c.Entry = slices.IndexFunc(b.contract.Entries, func(e snippet.Entry) bool { return e.Name == exprKey(test) })
		if b.broken[exprKey(test)] {
			return c, false
		}
	case !b.hasTarget():
		b.fail(test.Key, "there is no function to call with args: give an expr, or write a driver")
		return c, false
	default:
		c.Args, err = p.FitArgs(test.Key, test.Args, b.Target)
		c.Rule = b.ruleForCalls(test.Want != nil)
	}
	ok = b.fits(err)
	signature := b.entries[c.Entry]
	switch {
	case len(signature.Results) == 0:
		b.fail(b.contract.Entries[c.Entry].Name, "gives no result, so there is nothing to compare")
		return c, false
	case test.Want != nil:
		c.Want, err = p.FitWant(*test.Want, signature)
		return c, b.fits(err) && ok
	case c.Rule == ByAnswer && test.Expr != "" && p.Reference.Source == "":
		b.fail(test.Key, "needs a want: only a reference written in Go can answer an expr")
		return c, false
	case c.Rule == ByAnswer && p.Reference.IsZero():
		b.fail(test.Key, "needs a want, as there is no reference")
		return c, false
	}
	return c, ok
}

// ruleForCalls says what decides a case that has arguments.
func (e *Suite) ruleForCalls(hasWant bool) Rule {
	switch {
	case e.Problem.Checker != "":
		return ByChecker
	case e.plan.Statistics != nil && !hasWant:
		return ByProperties
	}
	return ByAnswer
}
