// Package shrink looks for the smallest input on which code still fails. It changes the random choices
// that a generator made, and never the input itself, so each input is one that the generator could give.
package shrink

import (
	"context"
	"iter"
	"slices"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
)

// A batch has at most so many candidates, and about so many choices in all. Each costs a few processes.
const (
	batchCandidates = 256
	batchChoices    = 40_000
)

// Input is what a generator made of some choices.
type Input struct {
	Args []value.Value
	// Choices are those that it used, and Bounds what each was below, or 0 for no bound.
	Choices, Bounds []uint64
}

// Subject is a generator, with code that fails on one of its inputs.
type Subject interface {
	// Generate makes the input of each list of choices. It may leave off the last ones.
	Generate(ctx context.Context, choices [][]uint64) ([]Input, error)
	// FirstFailing returns the index of the first valid input on which the code fails in the same way, or -1.
	FirstFailing(ctx context.Context, inputs []Input) (int, error)
}

// Search returns the smallest failing input that it finds from a failing one. When ctx ends, or on
// another error, that is the smallest so far.
func Search(ctx context.Context, subject Subject, start Input) (Input, error) {
	s := search{subject: subject, best: measure(start), passed: map[uint64]bool{}}
	passes := []func() iter.Seq[[]uint64]{
		func() iter.Seq[[]uint64] { return zeroed(s.best.Choices) },
		func() iter.Seq[[]uint64] { return shortened(s.best.Choices, s.lengths(ctx)) },
		func() iter.Seq[[]uint64] { return lowered(s.best.Choices) },
		func() iter.Seq[[]uint64] { return loweredTogether(s.best.Input) },
		func() iter.Seq[[]uint64] { return moved(s.best.Choices) },
		func() iter.Seq[[]uint64] { return deleted(s.best.Choices) },
		func() iter.Seq[[]uint64] { return mutated(s.best.Input) },
	}
	for pass, idle := 0, 0; idle < len(passes) && s.err == nil && len(s.best.Choices) > 0; {
		if s.improve(ctx, passes[pass]()) {
			idle = 0
		} else {
			pass, idle = (pass+1)%len(passes), idle+1
		}
	}
	return s.best.Input, s.err
}

type search struct {
	subject Subject
	best    candidate
	// passed holds the inputs that are known not to fail.
	passed map[uint64]bool
	err    error
}

// improve tries candidates until a batch has a better one.
func (s *search) improve(ctx context.Context, candidates iter.Seq[[]uint64]) bool {
	var batch [][]uint64
	for choices := range candidates {
		if batch = append(batch, choices); len(batch) < s.batchSize() {
			continue
		}
		if better := s.try(ctx, batch); better || s.err != nil {
			return better
		}
		batch = nil
	}
	return len(batch) > 0 && s.try(ctx, batch)
}

func (s *search) batchSize() int { return min(batchCandidates, 4+batchChoices/len(s.best.Choices)) }

// try runs only those inputs that would be better, the best first.
func (s *search) try(ctx context.Context, batch [][]uint64) (better bool) {
	var hopeful []candidate
	for _, input := range s.generate(ctx, batch) {
		if c := measure(input); !s.passed[c.key] && order(c, s.best) < 0 {
			hopeful = append(hopeful, c)
		}
	}
	slices.SortFunc(hopeful, order)
	hopeful = slices.CompactFunc(hopeful, func(a, b candidate) bool { return a.key == b.key })
	// The same input from plainer choices needs no run, and is easier to go on from.
	known := slices.IndexFunc(hopeful, func(c candidate) bool { return c.key == s.best.key })
	var inputs []Input
	for i := 0; i < len(hopeful) && i != known; i++ {
		inputs = append(inputs, hopeful[i].Input)
	}
	first := -1
	if len(inputs) > 0 && s.err == nil {
		first, s.err = s.subject.FirstFailing(ctx, inputs)
	}
	if first < 0 || s.err != nil {
		first = known
	}
	for i := 0; i < len(inputs) && i != first; i++ {
		s.passed[hopeful[i].key] = true
	}
	if first >= 0 {
		s.best = hopeful[first]
	}
	return first >= 0
}

func (s *search) generate(ctx context.Context, batch [][]uint64) (inputs []Input) {
	if s.err == nil {
		s.err = ctx.Err()
	}
	if s.err == nil {
		inputs, s.err = s.subject.Generate(ctx, batch)
	}
	return inputs
}

// lengths finds the choices that say how long something is: with one less, fewer choices are used.
func (s *search) lengths(ctx context.Context) (found []length) {
	var places []int
	var batch [][]uint64
	for i, n := range s.best.Choices {
		if n > 0 && n <= uint64(len(s.best.Choices)-i) && len(batch) < s.batchSize() {
			places, batch = append(places, i), append(batch, with(s.best.Choices, i, n-1))
		}
	}
	for i, input := range s.generate(ctx, batch) {
		if spared := len(s.best.Choices) - len(input.Choices); spared > 0 || measure(input).parts < s.best.parts {
			found = append(found, length{places[i], spared})
		}
	}
	return found
}

// Same reports whether two inputs have the same arguments.
func Same(a, b []value.Value) bool {
	return compare.Key(value.OfList(a...)) == compare.Key(value.OfList(b...))
}
