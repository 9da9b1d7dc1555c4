package calls

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Decision says how one case went.
type Decision struct {
	Passed bool
	// Sample is the index of the sample to show, or AllSamples.
	Sample  int
	Message string
	Chart   *model.Chart
}

// AllSamples is the Sample of a Decision that rests on statistics.
const AllSamples = -1

// glance is the length of text beyond which a difference is pointed out.
const glance = 60

// Decide decides the first len(results) cases of a case set. A correct random
// function fails with probability at most alpha.
func (e *Suite) Decide(ctx context.Context, set *CaseSet, results []sandbox.CallResult, alpha float64, effort Effort) ([]Decision, error) {
	m := decider{authorRuns: authorRuns{Suite: e, effort: effort}, cases: set.Cases[:len(results)]}
	m.decisions, m.samples = make([]Decision, len(results)), make([]samples, len(results))
	for i, c := range m.cases {
		if c.Rule == ByAnswer {
			m.decisions[i] = e.compare(c, results[i].Samples[0])
		} else {
			m.decisions[i].Passed = true
			m.samples[i].distinct, m.samples[i].indexes = compare.Distinct(results[i].Samples)
		}
	}
	tests := 0
	for _, c := range set.Cases {
		tests += len(e.statistics(c))
	}
	if err := m.askChecker(ctx); err != nil {
		return nil, err
	}
	for _, check := range e.tools.checks {
		if err := m.apply(ctx, check, alpha/float64(max(1, tests))); err != nil {
			return nil, err
		}
	}
	return m.decisions, nil
}

func (e *Suite) compare(c Case, got []value.Value) Decision {
	results, rules := e.Entries[c.Entry].Results, e.Problem.Compare
	if compare.Results(got, c.Want, results, rules) {
		return Decision{Passed: true}
	}
	if len(results) == 1 && len(e.ResultText(c, c.Want)) > glance {
		return Decision{Message: plaintext.Shorten(compare.Difference(got[0], c.Want[0], results[0].Type, rules), maxText)}
	}
	return Decision{}
}

// decider holds the decisions while the author's tools are asked about them.
type decider struct {
	authorRuns
	cases     []Case
	samples   []samples
	decisions []Decision
}

func (m *decider) askChecker(ctx context.Context) error {
	if !m.tools.has(checkerKey) {
		return nil
	}
	observed, err := m.observe(ctx, checkerKey, m.passing(func(c Case) bool { return c.Rule != ByAnswer }))
	for i, complaints := range observed {
		if sample := slices.IndexFunc(complaints, func(v value.Value) bool { return v.Kind == value.Error }); sample >= 0 {
			m.decisions[i] = Decision{Sample: sample, Message: plaintext.Shorten(complaints[sample].Text, maxText)}
		}
	}
	return err
}

// apply makes one check on the cases that have passed so far, so that it can
// rely on the rules before it.
func (m *decider) apply(ctx context.Context, check spec.Check, alpha float64) error {
	observed, err := m.observeCheck(ctx, check)
	for i, values := range observed {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if check.Kind != spec.Always {
			finding := m.cases[i].expectations[check.Key].Test(values, alpha)
			if finding.Message != "" {
				m.decisions[i] = Decision{Sample: AllSamples, Message: finding.Message, Chart: finding.Chart}
			} else {
				m.decisions[i].Sample, m.decisions[i].Chart = AllSamples, cmp.Or(m.decisions[i].Chart, finding.Chart)
			}
		} else if sample := slices.IndexFunc(values, func(v value.Value) bool { return !v.Bool() }); sample >= 0 {
			rule := strings.TrimRight(strings.TrimSpace(cmp.Or(check.Says, check.Expr)), ".")
			m.decisions[i] = Decision{Sample: sample, Message: "This result breaks a rule: " + plaintext.Shorten(rule, maxText) + "."}
		}
	}
	return err
}
