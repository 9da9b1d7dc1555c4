package calls

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// Decision says how one case went.
type Decision struct {
	Passed bool
	// Sample is the index of the sample to show, or AllSamples.
	Sample  int
	Message string
	Chart   *model.Chart

	// at is where printed text differs, and blocks show it if the text itself was not kept.
	at     compare.TextDifference
	blocks model.Blocks
}

// AllSamples is the Sample of a Decision that rests on statistics.
const AllSamples = -1

// glance is the length of text beyond which a difference is pointed out.
const glance = 60

// Decide decides the first len(results) cases of a case set. A correct random
// function fails with probability at most alpha.
func (e *Suite) Decide(ctx context.Context, set *CaseSet, results []sandbox.CallResult, alpha float64, effort kind.Effort) ([]Decision, error) {
	m := Decider{Author: Author{Suite: e, effort: effort}, Cases: set.Cases[:len(results)]}
	m.Decisions, m.samples = make([]Decision, len(results)), make([]samples, len(results))
	for i, c := range m.Cases {
		if c.Rule == ByAnswer && c.unanswered {
			m.Decisions[i].Passed = true
		} else if c.Rule == ByAnswer {
			m.Decisions[i] = e.compare(c, results[i].Samples[0])
		} else {
			m.Decisions[i].Passed = true
			m.samples[i].distinct, m.samples[i].indexes = compare.Distinct(results[i].Samples)
		}
	}
	tests := 0
	for _, c := range set.Cases {
		tests += len(c.Tests)
	}
	if err := m.askChecker(ctx); err != nil {
		return nil, err
	}
	if e.plan.Statistics != nil {
		if err := e.plan.Statistics.Decide(ctx, &m, alpha/float64(max(1, tests))); err != nil {
			return nil, err
		}
	}
	return m.Decisions, nil
}

func (e *Suite) compare(c Case, got []value.Value) Decision {
	results, rules := e.entries[c.Entry].Results, compare.Rules(e.Problem.Compare)
	if e.plan.Streams != nil {
		return decideText(got, c.Want, e.plan.Streams.Rules)
	}
	if e.onlyPrints(c) {
		return decideText(got, c.Want, compare.TextRules{Exact: true})
	}
	if compare.Results(got, c.Want, results, rules) {
		return Decision{Passed: true}
	}
	for i := 0; c.large && len(results) > 1 && i < len(results); i++ {
		if !compare.Equal(got[i], c.Want[i], results[i].Type, rules) {
			name := cmp.Or(results[i].Name, fmt.Sprint("result", i+1))
			return Decision{Message: plaintext.Shorten(compare.DifferenceIn(name, got[i], c.Want[i], results[i].Type, rules), maxText)}
		}
	}
	if len(results) == 1 && len(e.ResultText(c, c.Want)) > glance {
		return Decision{Message: plaintext.Shorten(compare.Difference(got[0], c.Want[0], results[0].Type, rules), maxText)}
	}
	return Decision{}
}

func decideText(got, want []value.Value, rules compare.TextRules) Decision {
	if difference := compare.Text(got[0].Text, want[0].Text, rules); difference != nil {
		return Decision{Message: difference.Message, at: *difference}
	}
	return Decision{Passed: true}
}

// Decider holds the decisions while the author's tools are asked about them.
type Decider struct {
	Author
	Cases     []Case
	samples   []samples
	Decisions []Decision
}

func (m *Decider) askChecker(ctx context.Context) error {
	if !m.tools.has(checkerKey) {
		return nil
	}
	observed, err := m.Observe(ctx, checkerKey, m.Passing(func(c Case) bool { return c.Rule != ByAnswer }))
	for i, complaints := range observed {
		if sample := slices.IndexFunc(complaints, func(v value.Value) bool { return v.Kind == value.Error }); sample >= 0 {
			m.Decisions[i] = Decision{Sample: sample, Message: plaintext.Shorten(complaints[sample].Text, maxText)}
		}
	}
	return err
}
