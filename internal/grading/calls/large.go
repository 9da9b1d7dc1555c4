package calls

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// A large case is made, answered, run and dropped before the next, so that only
// one is ever in memory. It has a process to itself, with the problem's whole limits.

const (
	// largeSeed is r's for every large case, so that judge check sees the inputs that solvers meet.
	largeSeed = 1
	// largeResults leaves room for any answer that the reference can give.
	largeResults = 2 * authorResults
	// maxLargeValue bounds the text of one argument or result of a large case.
	maxLargeValue = 160
)

func (b *Binder) bindLarge() {
	p := b.Problem
	for _, clause := range p.Large {
		if b.tools.has(clause.Key) {
			b.large = append(b.large, Case{
				Name: clause.Name, Repeat: 1, Rule: b.ruleForCalls(false),
				key: clause.Key, groups: p.GroupsOfLarge(clause.Name), large: true,
			})
		}
	}
	if len(b.large) > spec.MaxLarge {
		b.fail("hidden", fmt.Sprintf("there are %d large cases; the limit is %d", len(b.large), spec.MaxLarge))
	}
}

// makeLarge gives a large case its seed and, if Go makes them, its arguments.
func (s *Author) makeLarge(ctx context.Context, c Case, seed uint64) ([]Case, error) {
	if s.tools.has(c.key) {
		replies, err := s.Ask(ctx, []Question{{Key: c.key, Seed: largeSeed}})
		if err != nil {
			return nil, err
		}
		c.Args = replies[0]
	}
	return seeded([]Case{c}, seed), nil
}

func (c *coverage) verifyLarge(ctx context.Context, large Case) error {
	cases, err := c.makeLarge(ctx, large, verifySeed)
	if err != nil {
		return err
	}
	again, err := c.makeLarge(ctx, large, verifySeed)
	if err != nil {
		return err
	}
	if keyOf(cases[0].Args) != keyOf(again[0].Args) {
		return spec.Faults{c.Problem.Fault(large.key, "gives another input each time: it must depend on r alone, not on a map's order or the time")}
	}
	valid, faults, err := c.validFaults(ctx, withArguments(cases))
	if err == nil {
		err = faults.Err()
	}
	if err == nil {
		_, err = c.meet(ctx, valid)
	}
	if err != nil {
		return err
	}
	return c.verifyReference(ctx, cases)
}

// runLarge makes a large case, and runs the code on it.
func (j *solution) runLarge(ctx context.Context, a kind.Attempt, executable *sandbox.Executable, c Case) (run, error) {
	s := Author{Suite: j.Suite, effort: kind.Thorough}
	cases, err := s.makeLarge(ctx, c, j.set.Seed)
	if err == nil {
		err = s.answer(ctx, cases)
	}
	if err != nil {
		return run{}, err
	}
	return j.runCases(ctx, a, executable, &CaseSet{Seed: j.set.Seed, Cases: cases, Load: 1}, casesAlpha)
}

// tryLarge runs the large cases after the others, whose run and report are given.
// Code that has failed meets only those whose groups can still pass.
func (j *solution) tryLarge(ctx context.Context, a kind.Attempt, executable *sandbox.Executable, others run, report *model.Report) error {
	result := &report.Result
	if a.Engine != model.Native || j.Preliminary && result.Verdict == model.Accepted {
		j.leaveLarge(a, result)
		return nil
	}
	groups := kind.Groups(result.Groups)
	if result.Verdict == model.Accepted {
		groups = kind.NewGroups(j.Problem, model.Accepted)
	}
	for i, c := range j.large {
		if result.Verdict != model.Accepted && (len(groups) == 0 || !groups.AnyPassing(c.groups)) {
			continue
		}
		s, err := j.runLarge(ctx, a, executable, c)
		if err != nil {
			return err
		}
		if s.verdict() == model.Accepted {
			continue
		}
		if result.Verdict == model.Accepted {
			*report = j.report(a, others.followedBy(s))
			result.HiddenCases += i
		}
		groups.Fail(c.groups, s.verdict())
		result.SetGroups(groups)
	}
	if result.Verdict == model.Accepted {
		result.HiddenCases += len(j.large)
		result.Message += " It also passes " + words.Count(len(j.large), "large case") + "."
	}
	return nil
}

// leaveLarge spares the interpreter the large cases, on which right code could run out of time or stack.
func (j *solution) leaveLarge(a kind.Attempt, result *model.Result) {
	if result.Verdict != model.Accepted {
		return
	}
	result.LargeCasesLeft = len(j.large)
	if !a.Brief && !j.Preliminary {
		result.Message += " It was not run on " + words.Count(len(j.large), "large case") + ", because that takes the Go compiler."
	}
}

// followedBy joins a run that went to its end and a later one.
func (s run) followedBy(later run) run {
	later.set = &CaseSet{Seed: s.set.Seed, Cases: slices.Concat(s.set.Cases, later.set.Cases)}
	later.Calls, later.decisions = slices.Concat(s.Calls, later.Calls), slices.Concat(s.decisions, later.decisions)
	return later
}

// abridge writes the start of a long value, and says how long it is.
func abridge(v value.Value, t value.Type) string {
	text := value.Format(v, t)
	if len(text) <= maxLargeValue {
		return text
	}
	text = plaintext.Shorten(text, maxLargeValue)
	switch t.Form() {
	case value.StringForm:
		return text + `" /* ` + words.Count(len(v.Text), "byte") + " */"
	case value.SliceForm, value.ArrayForm:
		return text + "} /* " + words.Count(len(v.Items), "element") + " */"
	case value.MapForm:
		return text + "} /* " + words.Count(len(v.Items)/2, "key") + " */"
	}
	return text
}

func (e *Suite) largeCallText(c Case) string {
	args := make([]string, len(c.Args))
	for i, arg := range c.Args {
		args[i] = abridge(arg, e.Target.Params[i].Type)
	}
	if e.Target.Variadic {
		args[len(args)-1] += "..."
	}
	return plaintext.Shorten(e.Problem.Target+"("+strings.Join(args, ", ")+")", maxText)
}
