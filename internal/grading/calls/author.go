package calls

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// Author is one job's use of the author's programs.
type Author struct {
	*Suite
	effort      kind.Effort
	interpreted bool
}

// complete adds the generated cases to the fixed ones, and finds what each must give.
func (s *Author) complete(ctx context.Context, fixed []Case, generatorSeeds []uint64) ([]Case, error) {
	generated, err := s.generate(ctx, generatorSeeds)
	if err != nil {
		return nil, err
	}
	cases := append(fixed, generated...)
	if err := s.answer(ctx, cases); err != nil {
		return nil, err
	}
	return cases, s.expect(ctx, cases)
}

func (s *Author) generate(ctx context.Context, seeds []uint64) ([]Case, error) {
	questions := make([]Question, len(seeds))
	for i, seed := range seeds {
		questions[i] = Question{Key: generateKey, Seed: seed}
	}
	replies, err := s.Ask(ctx, questions)
	if err != nil {
		return nil, err
	}
	cases := make([]Case, len(seeds))
	for i, args := range replies {
		cases[i] = s.generated(seeds[i], args)
	}
	return cases, nil
}

// generated is the case that the generator made of a seed.
func (e *Suite) generated(seed uint64, args []value.Value) Case {
	return Case{
		Args: args, Seed: derive(seed, "call", 0), Repeat: 1, Rule: e.ruleForCalls(false),
		key: generateKey, generatedFrom: seed, groups: e.Problem.GeneratedGroups(),
	}
}

// answer fills in each missing Want from the reference.
func (s *Author) answer(ctx context.Context, cases []Case) error {
	var open []Case
	var places []int
	for i, c := range cases {
		if c.Want == nil && (c.Rule == ByAnswer || c.Rule == ByChecker) && s.reference != nil {
			open, places = append(open, c), append(places, i)
		}
	}
	results, err := s.consult(ctx, open)
	for i, result := range results {
		cases[places[i]].Want = result.Samples[0]
	}
	return err
}

// consult has the reference do the cases.
func (s *Author) consult(ctx context.Context, cases []Case) ([]sandbox.CallResult, error) {
	if len(cases) == 0 {
		return nil, nil
	}
	calls := make([]sandbox.Call, len(cases))
	for i, c := range cases {
		calls[i] = c.call()
		calls[i].KeepOutput = false
	}
	ran, err := s.reference.run(ctx, calls, s.effort)
	if err != nil {
		return nil, err
	}
	s.interpreted = s.interpreted || ran.interpreted
	if ran.Stop != nil {
		return nil, s.stopped(referenceKey, "on "+s.CallText(cases[min(len(ran.Calls), len(cases)-1)]), ran.Stop)
	}
	return ran.Calls, nil
}

func (s *Author) expect(ctx context.Context, cases []Case) error {
	if s.plan.Statistics == nil {
		return nil
	}
	return s.plan.Statistics.Expect(ctx, s, cases)
}
