package calls

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/lang/value"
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

// Passing lists the cases of some kind that have passed so far.
func (m *Decider) Passing(concerns func(Case) bool) (cases []int) {
	for i, c := range m.Cases {
		if m.Decisions[i].Passed && concerns(c) {
			cases = append(cases, i)
		}
	}
	return cases
}

// Results gives the first result of each sample, by case and sample.
func (m *Decider) Results(cases []int) map[int][]value.Value {
	observed := map[int][]value.Value{}
	for _, i := range cases {
		observed[i] = m.samples[i].spread(m.samples[i].distinct)
	}
	return observed
}

// Observe gives what the tool at key makes of the cases' results, by case and sample.
func (m *Decider) Observe(ctx context.Context, key string, cases []int) (map[int][]value.Value, error) {
	var questions []Question
	for _, i := range cases {
		questions = slices.Grow(questions, len(m.samples[i].distinct))
		for _, sample := range m.samples[i].distinct {
			args := slices.Concat(m.Cases[i].Args, sample)
			if m.checkerTakesWant() {
				args = append(args, m.Cases[i].Want...)
			}
			questions = append(questions, Question{key, args, m.Cases[i].Seed, &m.Cases[i]})
		}
	}
	replies, err := m.Ask(ctx, questions)
	if err != nil {
		return nil, err
	}
	observed := map[int][]value.Value{}
	for _, i := range cases {
		observed[i], replies = m.samples[i].spread(replies), replies[len(m.samples[i].distinct):]
	}
	return observed, nil
}
