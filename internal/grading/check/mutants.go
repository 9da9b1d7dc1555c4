package check

import (
	"context"
	"fmt"
	"time"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// compiledMutants is how many times fewer mutants are tried if each must be compiled.
const compiledMutants = 3

// mutate makes small slips in a solution, and warns of those that no test notices.
func (t *problemCheck) mutate(ctx context.Context) error {
	t.mutating = true
	// A slip in tests is mostly just another input.
	if !t.report.OK() || t.Mutants == 0 || t.problem.Page.AnswerIsTests {
		return nil
	}
	answers := t.problem.RightAnswers()
	if len(answers) == 0 || answers[0].Code == "" {
		return nil
	}
	original := answers[0]
	m, count, err := t.gradingForMutants(ctx, original.Code)
	if err != nil || count == 0 {
		return err
	}
	u := mutator{problemCheck: t, original: original, grading: m}
	if m == quick {
		if u.probes, err = t.grader.Probes(ctx, t.problem, original.Code, numbersIn(original.Code)); err != nil {
			return err
		}
	}
	all := oversights(original.Code, t.problem)
	for _, o := range all[:min(len(all), count)] {
		if t.report.Tally.Mutants >= count/2 {
			break
		}
		if err := u.tryOversight(ctx, o); err != nil {
			return err
		}
	}
	for _, slip := range spread(mutations(original.Code, t.problem.Target), count-t.report.Tally.Mutants) {
		if err := u.trySlip(ctx, slip); err != nil {
			return err
		}
	}
	return nil
}

// mutator tries the mutants of one solution.
type mutator struct {
	*problemCheck
	original spec.Solution
	grading  grading
	// probes is nil if nothing can show that a survivor is wrong.
	probes kind.Probes
	// askedForRules says that the author has been told to declare the valid inputs.
	askedForRules bool
}

// tryOversight passes over a mutant that no valid input shows to be wrong.
func (u *mutator) tryOversight(ctx context.Context, o oversight) error {
	code, advice := o.apply(u.original.Code), o.remedy
	if advice == "" {
		if u.probes == nil || u.askedForRules {
			return nil
		}
		call, err := u.probes.Refute(ctx, code)
		if call == "" {
			return err
		}
		advice = u.adviceOn(call)
	}
	result, err := u.submit(ctx, code, u.grading)
	if err != nil {
		return err
	}
	survives, err := u.count(ctx, code, result)
	if survives {
		u.askedForRules = u.askedForRules || o.remedy == "" && len(u.problem.Valid) == 0
		u.warnAt(o.mutation, "a mutant survives that "+o.does+"; "+advice)
	}
	return err
}

func (u *mutator) trySlip(ctx context.Context, slip mutation) error {
	code, advice := slip.apply(u.original.Code), "if that is wrong, add a case that shows it"
	result, err := u.submit(ctx, code, u.grading)
	if err != nil {
		return err
	}
	if result.Verdict == model.Accepted && u.probes != nil && len(u.problem.Valid) > 0 {
		call, err := u.probes.Refute(ctx, code)
		if call == "" && (err != nil || u.problem.Generate != "" && u.problem.Random == nil) {
			return err // It is right at every edge too, so the slip all but surely makes no difference.
		} else if call != "" {
			advice = u.adviceOn(call)
		}
	}
	survives, err := u.count(ctx, code, result)
	if survives {
		change := fmt.Sprintf("%s in place of %s", slip.new, slip.old)
		if slip.new == "" {
			change = "no " + slip.old
		}
		_, _, text := slip.position(u.original.Code)
		u.warnAt(slip, fmt.Sprintf("a mutant survives, with %s in `%s`; %s", change, plaintext.Shorten(text, 80), advice))
	}
	return err
}

func (u *mutator) adviceOn(call string) string {
	if len(u.problem.Valid) == 0 {
		return "it is wrong on " + call + ", so add such a case, or say under valid which inputs there are"
	}
	return "it is wrong on " + call + ", so add such a case"
}

// count adds a mutant to the tally, once it has met any large cases too.
func (u *mutator) count(ctx context.Context, code string, result model.Result) (survives bool, err error) {
	if result.LargeCasesLeft > 0 {
		if result, err = u.submit(ctx, code, final); err != nil || result.LargeCasesLeft > 0 {
			return false, err
		}
	}
	if kind.Tested(result.Verdict) {
		u.report.Tally.Mutants++
	}
	return result.Verdict == model.Accepted, nil
}

func (u *mutator) warnAt(m mutation, message string) {
	u.report.Tally.Survivors++
	line, column, _ := m.position(u.original.Code)
	u.report.add(Warning, u.problem.FaultInCode(u.original.Key, line, column, message))
}

// gradingForMutants finds the cheapest grading that the original passes. Under
// any other, every mutant would fail for nothing.
func (t *problemCheck) gradingForMutants(ctx context.Context, original string) (grading, int, error) {
	briefly := final
	briefly.cpu = 500 * time.Millisecond
	for _, m := range []grading{quick, briefly, final} {
		result, err := t.submit(ctx, original, m)
		if err != nil {
			return m, 0, err
		}
		if result.Verdict == model.Accepted && m == quick {
			return m, t.Mutants, nil
		}
		if result.Verdict == model.Accepted {
			return m, max(1, t.Mutants/compiledMutants), nil
		}
	}
	t.warn("solutions.accepted", "no mutants were tried, since that needs a solution that passes on this host")
	return grading{}, 0, nil
}
