package calls

import (
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// samples are the results of one case. Equal ones are put to a tool only once.
type samples struct {
	distinct [][]value.Value
	indexes  []int
}

// spread gives each sample the first value of its row, given a row for each distinct one.
func (s samples) spread(rows [][]value.Value) []value.Value {
	values := make([]value.Value, len(s.indexes))
	for i, index := range s.indexes {
		values[i] = rows[index][0]
	}
	return values
}

// passing lists the cases of some kind that have passed so far.
func (m *decider) passing(concerns func(Case) bool) (cases []int) {
	for i, c := range m.cases {
		if m.decisions[i].Passed && concerns(c) {
			cases = append(cases, i)
		}
	}
	return cases
}

// observeCheck gives the values of a check's expression, by case and sample.
func (m *decider) observeCheck(ctx context.Context, check spec.Check) (map[int][]value.Value, error) {
	cases := m.passing(func(c Case) bool {
		return c.Rule == ByStatistics || c.Rule != ByAnswer && check.Kind == spec.Always
	})
	if strings.TrimSpace(check.Expr) != "got" {
		return m.observe(ctx, observedKey(check), cases)
	}
	observed := map[int][]value.Value{}
	for _, i := range cases {
		observed[i] = m.samples[i].spread(m.samples[i].distinct)
	}
	return observed, nil
}

// observe gives what the tool at key makes of the cases' results, by case and sample.
func (m *decider) observe(ctx context.Context, key string, cases []int) (map[int][]value.Value, error) {
	var questions []question
	for _, i := range cases {
		for _, sample := range m.samples[i].distinct {
			questions = append(questions, question{key, slices.Concat(m.cases[i].Args, sample), m.cases[i].Seed, &m.cases[i]})
		}
	}
	replies, err := m.ask(ctx, questions)
	if err != nil {
		return nil, err
	}
	observed := map[int][]value.Value{}
	for _, i := range cases {
		observed[i], replies = m.samples[i].spread(replies), replies[len(m.samples[i].distinct):]
	}
	return observed, nil
}
