package calls

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Every submission meets each situation, because a case that never varies is in
// it: a fixed one, a large one, or a witness. A witness is found among the
// generator's cases for a fixed list of seeds, and then joins every case set.
const (
	witnessDraws = 256
	witnessBatch = 64
)

// coverage is a search for cases that are in the problem's situations.
type coverage struct {
	*Author
	unreached []spec.Clause
}

func (s *Author) newCoverage() *coverage {
	return &coverage{s, slices.DeleteFunc(situations(s.Problem), func(c spec.Clause) bool { return !s.tools.has(c.Key) })}
}

// meet strikes off the situations that some case is in, and returns the first case for each.
func (c *coverage) meet(ctx context.Context, cases []Case) (witnesses []Case, _ error) {
	holds, err := c.holdEach(ctx, c.unreached, cases)
	if err != nil {
		return nil, err
	}
	var left []spec.Clause
	picked := map[int]bool{}
	for i, situation := range c.unreached {
		if first := slices.Index(holds[i], true); first < 0 {
			left = append(left, situation)
		} else if !picked[first] {
			picked[first], witnesses = true, append(witnesses, cases[first])
		}
	}
	c.unreached = left
	return witnesses, nil
}

// search finds witnesses of the situations that the given cases miss.
func (c *coverage) search(ctx context.Context, fixed []Case) (witnesses []Case, _ error) {
	if _, err := c.meet(ctx, fixed); err != nil || !c.tools.has(generateKey) {
		return nil, err
	}
	for seeds := range slices.Chunk(fixedDraws(witnessDraws), witnessBatch) {
		if len(c.unreached) == 0 {
			break
		}
		cases, err := c.generate(ctx, seeds)
		if err == nil {
			cases, err = c.meet(ctx, inOrder(cases))
		}
		if err != nil {
			return nil, err
		}
		witnesses = append(witnesses, cases...)
	}
	return witnesses, nil
}

// withArguments leaves out the cases that are expressions.
func withArguments(lists ...[]Case) []Case {
	return slices.DeleteFunc(slices.Concat(lists...), func(c Case) bool { return c.Expr != "" })
}

// witnessSet returns the witnesses with their answers. They are sought once.
func (e *Suite) witnessSet(ctx context.Context, effort kind.Effort) (*CaseSet, error) {
	return e.witnesses.get(e.goodFor(effort), func() (*CaseSet, error) {
		s := &Author{Suite: e, effort: effort}
		if !e.tools.has(generateKey) {
			return &CaseSet{}, nil
		}
		cases, err := s.newCoverage().search(ctx, withArguments(e.visible, e.edges, e.sets))
		if err == nil {
			err = s.answer(ctx, cases)
		}
		for i := range cases {
			cases[i].pinned = true
		}
		return &CaseSet{Cases: cases, interpreted: s.interpreted}, err
	})
}

// verifyInputs holds every input to the rules, and proves that each situation is reached.
func (e *Suite) verifyInputs(ctx context.Context) error {
	if len(e.Problem.Valid)+len(e.Problem.Cover)+len(e.large) == 0 {
		return nil
	}
	err := e.engines.Sandbox.WaitNative(ctx)
	if err != nil && !errors.Is(err, sandbox.ErrNoNative) {
		return err
	}
	s, compiler := &Author{Suite: e, effort: kind.Thorough}, err == nil
	fixed, faults, err := s.validFaults(ctx, withArguments(e.visible, e.edges, e.sets))
	if err == nil {
		err = s.verifyDraws(ctx)
	}
	if more, isAuthors := errors.AsType[spec.Faults](err); isAuthors {
		return append(faults, more...)
	} else if err != nil {
		return err
	}
	c := s.newCoverage()
	if _, err := c.search(ctx, fixed); err != nil {
		return err
	}
	for i := 0; compiler && i < len(e.large); i++ {
		err := c.verifyLarge(ctx, e.large[i])
		if more, isAuthors := errors.AsType[spec.Faults](err); isAuthors {
			faults = append(faults, more...)
		} else if err != nil {
			return err
		}
	}
	// A case that could not be made, or is at fault, may be the one that was meant to reach a situation.
	if len(faults)+len(e.faults) == 0 && (compiler || len(e.large) == 0) {
		faults = c.faults()
	}
	return faults.Err()
}

func (c *coverage) faults() (faults spec.Faults) {
	advice := "add a hidden or large case that does"
	if c.tools.has(generateKey) {
		advice = fmt.Sprintf("nor do %d of the generator's; %s, or have the generator lean that way", witnessDraws, advice)
	}
	for _, situation := range c.unreached {
		key, _, isBound := strings.Cut(situation.Key, boundMark)
		what := fmt.Sprintf("the situation %q", situation.Name)
		if isBound {
			what = "the bound `" + clauseText(situation) + "`"
		}
		faults = append(faults, c.Problem.Fault(key, "no fixed case reaches "+what+"; "+advice))
	}
	return faults
}
