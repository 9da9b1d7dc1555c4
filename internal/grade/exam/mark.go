package exam

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grade/chance"
	"github.com/fore-judge/fore/internal/grade/compare"
	"github.com/fore-judge/fore/internal/spec"
	"github.com/fore-judge/fore/internal/value"
	"github.com/fore-judge/fore/sandbox"
)

// Mark is the decision on one case.
type Mark struct {
	Passed bool
	// Sample is the index of the sample to show, or AllSamples.
	Sample  int
	Message string
	Chart   *chance.Chart
}

// AllSamples is the Sample of a Mark that rests on statistics.
const AllSamples = -1

// glance is the length of text beyond which a difference is pointed out.
const glance = 60

// Mark decides the first len(results) cases of a paper. A correct random
// function fails with probability at most alpha.
func (e *Exam) Mark(ctx context.Context, paper *Paper, results []sandbox.CallResult, alpha float64, effort Effort) ([]Mark, error) {
	m := marker{sitting{Exam: e, effort: effort}, paper.Cases[:len(results)], results, make([]Mark, len(results))}
	tests := 0
	for i, c := range m.cases {
		m.marks[i].Passed = true
		if c.Rule == ByAnswer {
			m.marks[i] = e.compare(c, results[i].Samples[0])
		}
	}
	for _, c := range paper.Cases {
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
	return m.marks, nil
}

func (e *Exam) compare(c Case, got []value.Value) Mark {
	results, rules := e.Entries[c.Entry].Results, e.Problem.Compare
	if compare.Results(got, c.Want, results, rules) {
		return Mark{Passed: true}
	}
	if len(results) == 1 && len(e.ResultText(c, c.Want)) > glance {
		return Mark{Message: Clip(compare.Difference(got[0], c.Want[0], results[0].Type, rules), maxText)}
	}
	return Mark{}
}

// marker holds the marks while the author's tools are asked about them.
type marker struct {
	sitting
	cases   []Case
	results []sandbox.CallResult
	marks   []Mark
}

func (m *marker) askChecker(ctx context.Context) error {
	if !m.tools.has(checkerKey) {
		return nil
	}
	observed, err := m.observe(ctx, checkerKey, func(c Case) bool { return c.Rule != ByAnswer })
	for i, complaints := range observed {
		if sample := slices.IndexFunc(complaints, func(v value.Value) bool { return v.Kind == value.Error }); sample >= 0 {
			m.marks[i] = Mark{Sample: sample, Message: Clip(complaints[sample].Text, maxText)}
		}
	}
	return err
}

// apply makes one check on the cases that have passed so far, so that it can
// rely on the rules before it.
func (m *marker) apply(ctx context.Context, check spec.Check, alpha float64) error {
	observed, err := m.observeCheck(ctx, check)
	for i, values := range observed {
		if values == nil {
			continue
		}
		if check.Kind != spec.Always {
			finding := m.cases[i].laws[check.Key].Test(values, alpha)
			if finding.Message != "" {
				m.marks[i] = Mark{Sample: AllSamples, Message: finding.Message, Chart: finding.Chart}
			} else {
				m.marks[i].Sample, m.marks[i].Chart = AllSamples, cmp.Or(m.marks[i].Chart, finding.Chart)
			}
		} else if sample := slices.IndexFunc(values, func(v value.Value) bool { return !v.Bool() }); sample >= 0 {
			rule := strings.TrimRight(strings.TrimSpace(cmp.Or(check.Says, check.Expr)), ".")
			m.marks[i] = Mark{Sample: sample, Message: "This result breaks a rule: " + Clip(rule, maxText) + "."}
		}
	}
	return err
}

func (m *marker) observeCheck(ctx context.Context, check spec.Check) ([][]value.Value, error) {
	concerns := func(c Case) bool {
		return c.Rule == ByStatistics || c.Rule != ByAnswer && check.Kind == spec.Always
	}
	if strings.TrimSpace(check.Expr) != "got" {
		return m.observe(ctx, observedKey(check), concerns)
	}
	observed := make([][]value.Value, len(m.cases))
	for i, c := range m.cases {
		if m.marks[i].Passed && concerns(c) {
			for _, sample := range m.results[i].Samples {
				observed[i] = append(observed[i], sample[0])
			}
		}
	}
	return observed, nil
}

// observe gives, for each case that it concerns and that has passed so far, what
// the tool at key makes of each sample. Equal samples are asked about once.
func (m *marker) observe(ctx context.Context, key string, concerns func(Case) bool) ([][]value.Value, error) {
	var questions []question
	asked := make([][]int, len(m.cases)) // for each sample, its question
	for i, c := range m.cases {
		if !m.marks[i].Passed || !concerns(c) {
			continue
		}
		known := map[string]int{}
		for _, sample := range m.results[i].Samples {
			identity := compare.Key(value.OfList(sample...))
			if _, seen := known[identity]; !seen {
				known[identity] = len(questions)
				questions = append(questions, question{key, slices.Concat(c.Args, sample), c.Seed, &m.cases[i]})
			}
			asked[i] = append(asked[i], known[identity])
		}
	}
	replies, err := m.ask(ctx, questions)
	if err != nil {
		return nil, err
	}
	observed := make([][]value.Value, len(m.cases))
	for i, indexes := range asked {
		for _, index := range indexes {
			observed[i] = append(observed[i], replies[index][0])
		}
	}
	return observed, nil
}
