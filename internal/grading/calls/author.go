package calls

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/chance"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// authorRuns is one job's use of the author's programs.
type authorRuns struct {
	*Suite
	effort      Effort
	interpreted bool
}

// complete adds the generated cases to the fixed ones, and finds what each must give.
func (s *authorRuns) complete(ctx context.Context, fixed []Case, generatorSeeds []uint64) ([]Case, error) {
	generated, err := s.generate(ctx, generatorSeeds)
	if err != nil {
		return nil, err
	}
	cases := append(fixed, generated...)
	if err := s.answer(ctx, cases); err != nil {
		return nil, err
	}
	return cases, s.declare(ctx, cases)
}

func (s *authorRuns) generate(ctx context.Context, seeds []uint64) ([]Case, error) {
	questions := make([]question, len(seeds))
	for i, seed := range seeds {
		questions[i] = question{key: generateKey, seed: seed}
	}
	replies, err := s.ask(ctx, questions)
	if err != nil {
		return nil, err
	}
	cases := make([]Case, len(seeds))
	for i, args := range replies {
		cases[i] = Case{
			Args: args, Seed: derive(seeds[i], "call", 0), Repeat: 1, Rule: ruleForCalls(s.Problem, false),
			key: generateKey, generatedFrom: seeds[i],
		}
	}
	return cases, nil
}

// answer fills in each missing Want from the reference.
func (s *authorRuns) answer(ctx context.Context, cases []Case) error {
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
func (s *authorRuns) consult(ctx context.Context, cases []Case) ([]sandbox.CallResult, error) {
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
		return nil, s.stopped("reference", "on "+s.CallText(cases[min(len(ran.Calls), len(cases)-1)]), ran.Stop)
	}
	return ran.Calls, nil
}

// declare works out the expectations of each sample set.
func (s *authorRuns) declare(ctx context.Context, cases []Case) error {
	var questions []question
	for i, c := range cases {
		for _, check := range s.statistics(c) {
			for _, term := range chance.Terms(check) {
				questions = append(questions, question{key: termKey(check, term), args: c.Args, about: &cases[i]})
			}
		}
	}
	replies, err := s.ask(ctx, questions)
	if err != nil {
		return err
	}
	for i, c := range cases {
		for _, check := range s.statistics(c) {
			terms := map[string]value.Value{}
			for _, term := range chance.Terms(check) {
				terms[term.Name], replies = replies[0][0], replies[1:]
			}
			expectation, err := chance.Declare(check, s.Problem.Random.Noun, s.tools.result(observedKey(check)), terms)
			if err != nil {
				return spec.Faults{s.Problem.Fault(check.Key, "for "+s.CallText(c)+", "+err.Error())}
			}
			if cases[i].expectations == nil {
				cases[i].expectations = map[string]*chance.Expectation{}
			}
			cases[i].expectations[check.Key] = expectation
		}
	}
	return nil
}

// statistics lists the checks of a case that a correct solution could fail by chance.
func (e *Suite) statistics(c Case) (checks []spec.Check) {
	for _, check := range e.tools.checks {
		if c.Rule == ByStatistics && check.Kind != spec.Always {
			checks = append(checks, check)
		}
	}
	return checks
}

// question is one call of the tool at key.
type question struct {
	key  string
	args []value.Value
	seed uint64
	// about is the case that a failure would name, if any.
	about *Case
}

// ask puts the questions to the tools in one child, and returns the results of each.
func (s *authorRuns) ask(ctx context.Context, questions []question) ([][]value.Value, error) {
	if len(questions) == 0 {
		return nil, nil
	}
	calls := make([]sandbox.Call, len(questions))
	for i, q := range questions {
		calls[i] = sandbox.Call{Entry: s.tools.entry[q.key], Args: q.args, Seed: q.seed}
	}
	ran, err := s.tools.run(ctx, calls, s.effort)
	if err != nil {
		return nil, err
	}
	s.interpreted = s.interpreted || ran.interpreted
	if ran.Stop != nil {
		q := questions[min(len(ran.Calls), len(questions)-1)]
		return nil, s.stopped(q.key, s.describe(q), ran.Stop)
	}
	replies := make([][]value.Value, len(questions))
	for i, result := range ran.Calls {
		replies[i] = result.Samples[0]
	}
	return replies, nil
}

func (s *authorRuns) describe(q question) string {
	if q.about == nil {
		return "to make a case"
	}
	text := "on " + s.CallText(*q.about)
	if results := q.args[len(q.about.Args):]; len(results) > 0 {
		text += " = " + s.ResultText(*q.about, results)
	}
	return text
}
