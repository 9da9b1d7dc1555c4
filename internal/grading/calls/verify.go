package calls

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

const (
	// verifySeed is fixed, so that a problem which verifies once always does.
	verifySeed = 1
	// verifyAlpha makes it all but certain that a fault is not bad luck.
	verifyAlpha = 1e-9
)

// Verify runs the author's programs against each other. It returns the faults
// that this shows, with the Suite's own.
func (e *Suite) Verify(ctx context.Context, effort kind.Effort) (spec.Faults, error) {
	s := &Author{Suite: e, effort: effort}
	all := slices.Clone(e.faults)
	for _, step := range []func(context.Context) error{s.verifyTests, s.verifyExamples, s.verifyGenerator, s.verifySets, e.verifyInputs} {
		var faults spec.Faults
		if err := step(ctx); errors.As(err, &faults) {
			all = append(all, faults...)
		} else if err != nil {
			return nil, err
		}
	}
	return slices.Compact(all), nil
}

func (s *Author) verifyTests(ctx context.Context) error {
	return s.verifyReference(ctx, seeded(slices.Concat(s.visible, s.edges), verifySeed))
}

func (s *Author) verifySets(ctx context.Context) error {
	sets := seeded(s.sets, verifySeed)
	if err := s.expect(ctx, sets); err != nil {
		return err
	}
	return s.verifyReference(ctx, sets)
}

// verifyExamples puts each want to the checker, which alone decides its case.
func (s *Author) verifyExamples(ctx context.Context) error {
	cases := slices.DeleteFunc(slices.Concat(s.visible, s.edges), func(c Case) bool { return c.Rule != ByChecker || c.Want == nil })
	results := make([]sandbox.CallResult, len(cases))
	for i, c := range cases {
		results[i].Samples = [][]value.Value{c.Want}
	}
	return s.blame(ctx, "the want", cases, results)
}

// verifyGenerator asks for the same cases twice, since seeds must replay.
func (s *Author) verifyGenerator(ctx context.Context) error {
	seeds := s.generatorSeeds(verifySeed, s.Problem.Cases)
	cases, err := s.generate(ctx, seeds)
	if err != nil {
		return err
	}
	slices.Reverse(seeds)
	again, err := s.generate(ctx, seeds)
	if err != nil {
		return err
	}
	slices.Reverse(again)
	if !slices.EqualFunc(cases, again, func(a, b Case) bool {
		return compare.Key(value.OfList(a.Args...)) == compare.Key(value.OfList(b.Args...))
	}) {
		return spec.Faults{s.Problem.Fault(generateKey,
			"gives different cases for the same seed: it must depend on r alone, not on a map's order, the time or its earlier calls")}
	}
	return s.verifyReference(ctx, inOrder(cases))
}

// verifyReference decisions the reference as if it were a solver. Where it gives
// the answer itself, that shows only that it gives the same one twice.
func (s *Author) verifyReference(ctx context.Context, cases []Case) error {
	if s.reference == nil {
		return nil
	}
	cases = slices.DeleteFunc(cases, func(c Case) bool { return !s.reference.answers(c) })
	results, err := s.consult(ctx, cases)
	if err == nil {
		err = s.answer(ctx, cases)
	}
	if err != nil {
		return err
	}
	return s.blame(ctx, "the reference", cases, results)
}

// blame gives a fault for each fixed case that fails, and for one generated case.
func (s *Author) blame(ctx context.Context, who string, cases []Case, results []sandbox.CallResult) error {
	decisions, err := s.Decide(ctx, &CaseSet{Cases: cases}, results, verifyAlpha, s.effort)
	if err != nil {
		return err
	}
	var faults spec.Faults
	for i, decision := range decisions {
		if decision.Passed {
			continue
		}
		c := cases[i]
		key, message := c.key, fmt.Sprintf("%s fails on %s", who, s.CallText(c))
		if decision.Sample != AllSamples {
			message = fmt.Sprintf("%s gives %s for %s", who, s.ResultText(c, results[i].Samples[decision.Sample]), s.CallText(c))
		}
		if c.Rule == ByAnswer {
			key, message = key+".want", message+", not "+s.ResultText(c, c.Want)
		}
		if s.plan.Streams != nil {
			// The texts may be long, and one key may stand for many files.
			key, message = c.key, fmt.Sprintf("%s fails on %s", who, cmp.Or(c.Name, s.CallText(c)))
		}
		if c.key == generateKey {
			key = referenceKey
		}
		faults = append(faults, s.Problem.Fault(key, strings.TrimSuffix(message+": "+decision.Message, ": ")))
		if c.key == generateKey {
			break
		}
	}
	return faults.Err()
}
