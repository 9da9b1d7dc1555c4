package calls

import (
	"cmp"
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/sandbox"
)

// stepsCases is how many generated cases the steps are counted on.
const stepsCases = 32

// CaseSet is the cases of one run: the visible ones, then the hidden ones from
// small to large, so that the first to fail is the smallest, then the sample sets.
type CaseSet struct {
	Seed  uint64
	Cases []Case
	// Load is the work of the cases over that which the problem's limits allow for.
	Load float64
	// interpreted says that the interpreter had a hand in the cases or answers.
	interpreted bool
	// unwatched is how many calls a trace leaves out at the start.
	unwatched int
}

// Batch is all that the solver's child is told: no answers.
func (p *CaseSet) Batch(limits sandbox.Limits) sandbox.Batch {
	batch := sandbox.Batch{Calls: make([]sandbox.Call, len(p.Cases)), Seed: derive(p.Seed, "init", 0), Limits: limits, Unwatched: p.unwatched}
	for i, c := range p.Cases {
		batch.Calls[i] = c.call()
	}
	return batch
}

// Interpreted reports whether drawing the case set with the native engine could change it.
func (p *CaseSet) Interpreted() bool { return p.interpreted }

// Examples returns the visible cases alone.
func (e *Suite) Examples(ctx context.Context, seed uint64, effort kind.Effort) (*CaseSet, error) {
	answered, err := e.examples.get(e.goodFor(effort), func() (*CaseSet, error) {
		return e.draw(ctx, 0, e.visible, nil, effort)
	})
	if err != nil {
		return nil, err
	}
	set := *answered
	set.Seed, set.Cases = seed, seeded(answered.Cases, seed)
	return &set, nil
}

// Full returns the visible and hidden cases of a seed, with those that the caseIDs recall.
func (e *Suite) Full(ctx context.Context, seed uint64, caseIDs []string, effort kind.Effort) (*CaseSet, error) {
	set, err := e.drawFull(ctx, seed, effort)
	if err != nil {
		return nil, err
	}
	return set, e.recall(ctx, set, caseIDs, effort)
}

// Fresh is Full for any seed that nobody has seen: one drawn ahead, or else the one given.
func (e *Suite) Fresh(ctx context.Context, seed uint64, caseIDs []string, effort kind.Effort) (*CaseSet, error) {
	if set := e.takeAhead(e.goodFor(effort)); set != nil {
		return set, e.recall(ctx, set, caseIDs, effort)
	}
	return e.Full(ctx, seed, caseIDs, effort)
}

// Steps returns the cases on which steps are counted, which the first slug and the secret fix.
// They are generated if they can be, since the fixed ones can be tabled.
func (e *Suite) Steps(ctx context.Context, firstSlug, secret string, effort kind.Effort) (*CaseSet, error) {
	seed := digest("steps/" + cmp.Or(firstSlug, e.Problem.Slug) + "/" + secret)
	suits := func(p *CaseSet) bool { return p.Seed == seed && e.goodFor(effort)(p) }
	return e.steps.get(suits, func() (*CaseSet, error) {
		most := stepsCases
		if e.plan.Streams != nil {
			most = streamStepsCases
		}
		generated := e.generatorSeeds(seed, most)
		fixed := slices.Clone(e.sets[:min(1, len(e.sets))])
		if len(generated)+len(fixed) == 0 {
			fixed = slices.Concat(e.visible, e.edges)
		}
		for i := range fixed {
			fixed[i].Visible = false
		}
		if e.plan.Streams != nil {
			fixed = spreadBySize(fixed, most)
		}
		return e.draw(ctx, seed, fixed, generated, effort)
	})
}

// goodFor tells whether a case set drawn earlier is as good as one drawn now.
func (e *Suite) goodFor(effort kind.Effort) func(*CaseSet) bool {
	return func(p *CaseSet) bool {
		return effort == kind.Quick || !p.interpreted || !e.engines.Sandbox.NativeReady()
	}
}

func (e *Suite) drawFull(ctx context.Context, seed uint64, effort kind.Effort) (*CaseSet, error) {
	witnesses, err := e.witnessSet(ctx, effort)
	if err != nil {
		return nil, err
	}
	set, err := e.draw(ctx, seed, slices.Concat(e.visible, e.edges, witnesses.Cases, e.sets), e.generatorSeeds(seed, e.Problem.Cases), effort)
	if err == nil {
		set.interpreted = set.interpreted || witnesses.interpreted
	}
	return set, err
}

// generatorSeeds gives each generated case a seed of its own, by which it can
// be recalled alone.
func (e *Suite) generatorSeeds(seed uint64, most int) (seeds []uint64) {
	if e.tools.has(generateKey) {
		for i := range min(most, e.Problem.Cases) {
			seeds = append(seeds, derive(seed, generateKey, i))
		}
	}
	return seeds
}

func (e *Suite) draw(ctx context.Context, seed uint64, fixed []Case, generatorSeeds []uint64, effort kind.Effort) (*CaseSet, error) {
	s := Author{Suite: e, effort: effort}
	cases, err := s.complete(ctx, seeded(fixed, seed), generatorSeeds)
	if err != nil {
		return nil, err
	}
	return &CaseSet{Seed: seed, Cases: inOrder(cases), Load: 1, interpreted: s.interpreted}, nil
}

// seeded copies fixed cases, giving each its seed on this case set.
func seeded(fixed []Case, seed uint64) []Case {
	cases := slices.Clone(fixed)
	for i, c := range cases {
		if !c.pinned {
			cases[i].Seed = derive(seed, c.key, 0)
		}
	}
	return cases
}

func inOrder(cases []Case) []Case {
	type ranked struct {
		index, part int
		size        float64
	}
	ranks := make([]ranked, len(cases))
	for i, c := range cases {
		switch {
		case c.Visible:
			ranks[i] = ranked{i, 0, 0}
		case c.Rule == ByStatistics:
			ranks[i] = ranked{i, 2, 0}
		default:
			ranks[i] = ranked{i, 1, compare.Size(c.Args...) + float64(len(c.Expr))}
		}
	}
	slices.SortStableFunc(ranks, func(a, b ranked) int { return cmp.Or(cmp.Compare(a.part, b.part), cmp.Compare(a.size, b.size)) })
	ordered := make([]Case, len(cases))
	for i, rank := range ranks {
		ordered[i] = cases[rank.index]
	}
	return ordered
}
