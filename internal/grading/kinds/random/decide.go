package random

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/grading/chance"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Expect evaluates each check's terms for each sample set, all in one child.
func (s *statistics) Expect(ctx context.Context, author *calls.Author, cases []calls.Case) error {
	var questions []calls.Question
	for i, c := range cases {
		for _, check := range s.byChance(c) {
			for _, term := range chance.Terms(check) {
				questions = append(questions, calls.Question{Key: termKey(check, term), Args: c.Args, About: &cases[i]})
			}
		}
	}
	replies, err := author.Ask(ctx, questions)
	if err != nil {
		return err
	}
	for i, c := range cases {
		for _, check := range s.byChance(c) {
			terms := map[string]value.Value{}
			for _, term := range chance.Terms(check) {
				terms[term.Name], replies = replies[0][0], replies[1:]
			}
			expectation, err := chance.Declare(check, s.Noun(), author.ToolResult(observedKey(check)), terms)
			if err != nil {
				return spec.Faults{author.Problem.Fault(check.Key, "for "+author.CallText(c)+", "+err.Error())}
			}
			if cases[i].Tests == nil {
				cases[i].Tests = map[string]calls.SampleTest{}
			}
			cases[i].Tests[check.Key] = sampleTest(expectation)
		}
	}
	return nil
}

// byChance lists the checks of a case that a correct solution could fail by chance.
func (s *statistics) byChance(c calls.Case) (checks []spec.Check) {
	for _, check := range s.checks {
		if c.Rule == calls.ByStatistics && check.Kind != spec.Always {
			checks = append(checks, check)
		}
	}
	return checks
}

func sampleTest(expectation *chance.Expectation) calls.SampleTest {
	return func(observed []value.Value, alpha float64) calls.Decision {
		finding := expectation.Test(observed, alpha)
		return calls.Decision{Passed: finding.Message == "", Sample: calls.AllSamples, Message: finding.Message, Chart: finding.Chart}
	}
}

// Decide makes each check on the cases that have passed so far, so that it can
// rely on the rules before it.
func (s *statistics) Decide(ctx context.Context, d *calls.Decider, alpha float64) error {
	for _, check := range s.checks {
		observed, err := observe(ctx, d, check)
		if err != nil {
			return err
		}
		for i, values := range observed {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if check.Kind != spec.Always {
				decision := d.Cases[i].Tests[check.Key](values, alpha)
				if decision.Passed {
					decision.Chart = cmp.Or(d.Decisions[i].Chart, decision.Chart)
				}
				d.Decisions[i] = decision
			} else if sample := slices.IndexFunc(values, func(v value.Value) bool { return !v.Bool() }); sample >= 0 {
				rule := strings.TrimRight(strings.TrimSpace(cmp.Or(check.Says, check.Expr)), ".")
				d.Decisions[i] = calls.Decision{Sample: sample, Message: "This result breaks a rule: " + plaintext.Shorten(rule, value.MaxFormatted) + "."}
			}
		}
	}
	return nil
}

// observe gives the values of a check's expression, by case and sample.
func observe(ctx context.Context, d *calls.Decider, check spec.Check) (map[int][]value.Value, error) {
	cases := d.Passing(func(c calls.Case) bool {
		return c.Rule == calls.ByStatistics || c.Rule != calls.ByAnswer && check.Kind == spec.Always
	})
	if strings.TrimSpace(check.Expr) == "got" {
		return d.Results(cases), nil
	}
	return d.Observe(ctx, observedKey(check), cases)
}
