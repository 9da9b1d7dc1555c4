package calls

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/shrink"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// The processor time of one run during a search. Code that was stopped by a limit uses all of it at each step.
const (
	searchCPU        = 400 * time.Millisecond
	searchCPUAtLimit = 50 * time.Millisecond
)

// shrinker is the shrink.Subject of one failed case.
type shrinker struct {
	*solution
	author     Author
	attempt    kind.Attempt
	executable *sandbox.Executable
	// failed is the case whose arguments each candidate replaces.
	failed Case
	// verdict is how a candidate must fail, and line where it must crash.
	verdict model.Verdict
	line    int
}

// Shrink implements kind.Shrinker.
func (j *solution) Shrink(ctx context.Context, a kind.Attempt, request kind.ShrinkRequest) (none model.Result, err error) {
	var seed uint64
	if !scans(request.Case, generatedID, &seed) || !j.tools.has(generateKey) {
		return none, nil
	}
	s := shrinker{solution: j, author: Author{Suite: j.Suite, effort: a.Effort()}, attempt: a, failed: j.generated(seed, nil), verdict: request.Verdict}
	if s.attempt.CPU = searchCPU; atLimit(s.verdict) {
		s.attempt.CPU = searchCPUAtLimit
	}
	if s.executable, _, err = j.program.Load(ctx, a); s.executable == nil {
		return none, err
	}
	start, err := s.Generate(ctx, [][]uint64{nil})
	if err != nil || len(start) == 0 {
		return none, err
	}
	if fails, err := s.reproduce(ctx, start[0]); !fails {
		return none, err
	}
	searching, cancel := subprocess.WithTimeout(ctx, request.Budget, context.DeadlineExceeded)
	defer cancel()
	best, err := shrink.Search(searching, &s, start[0])
	if err != nil && searching.Err() == nil || shrink.Same(best.Args, start[0].Args) {
		return none, err
	}
	// What is shown comes of a run like any other, with the problem's own limits.
	s.attempt = a
	last, err := s.runAlone(ctx, best)
	if err != nil || last.verdict() != s.verdict {
		return none, err
	}
	result := j.report(a, last).Result
	if len(result.Tests) == 0 { // It stopped only after the call had returned.
		return none, nil
	}
	result.Tests[0].Case, result.Tests[0].ShrunkFrom = "", j.CallText(j.generated(seed, start[0].Args))
	return result, nil
}

func atLimit(v model.Verdict) bool {
	return v == model.TimeLimit || v == model.OutputLimit || v == model.MemoryLimit
}

// reproduce reports whether the case fails by itself. If it does so with the random numbers of a
// typed case too, the search uses those, so that the solver can type what it finds.
func (s *shrinker) reproduce(ctx context.Context, start shrink.Input) (bool, error) {
	for _, s.failed.Seed = range []uint64{typedSeed, s.failed.Seed} {
		alone, err := s.runAlone(ctx, start)
		if err != nil {
			return false, err
		}
		if alone.Stop != nil {
			s.line = alone.Stop.Line
		}
		if s.failsAt(alone, 0) {
			return true, nil
		}
	}
	return false, nil
}

// Generate implements shrink.Subject.
func (s *shrinker) Generate(ctx context.Context, choices [][]uint64) ([]shrink.Input, error) {
	return s.replay(ctx, s.failed.generatedFrom, choices, s.author.effort)
}

// FirstFailing implements shrink.Subject. A case counts only if it fails in a process of its own too.
func (s *shrinker) FirstFailing(ctx context.Context, inputs []shrink.Input) (int, error) {
	cases, err := s.cases(ctx, inputs)
	for err == nil && len(cases) > 0 {
		var together, alone run
		if together, err = s.run(ctx, cases); err != nil {
			break
		}
		next := 0
		for next < len(together.decisions) && !s.failsAt(together, next) {
			next++
		}
		if next < len(cases) && s.failsAt(together, next) {
			if alone, err = s.run(ctx, cases[next:next+1]); err == nil && s.failsAt(alone, 0) {
				return cases[next].place, nil
			}
		}
		cases = cases[min(next+1, len(cases)):]
	}
	// The author's code need not cope with inputs that chance would all but never give.
	if _, authors := errors.AsType[spec.Faults](err); authors {
		err = nil
	}
	return -1, err
}

// cases returns those of the inputs that are valid, with their answers.
func (s *shrinker) cases(ctx context.Context, inputs []shrink.Input) ([]Case, error) {
	cases := make([]Case, len(inputs))
	for i, input := range inputs {
		cases[i] = s.failed
		cases[i].Args, cases[i].place = input.Args, i
	}
	cases, _, err := s.author.screen(ctx, cases)
	if err == nil {
		err = s.author.answer(ctx, cases)
	}
	return cases, err
}

func (s *shrinker) run(ctx context.Context, cases []Case) (run, error) {
	s.spent = 0
	return s.runCases(ctx, s.attempt, s.executable, &CaseSet{Seed: typedSeed, Cases: cases, Load: 1}, casesAlpha)
}

// runAlone gives a run of no cases, which passes, for an input that is not valid.
func (s *shrinker) runAlone(ctx context.Context, input shrink.Input) (run, error) {
	cases, err := s.cases(ctx, []shrink.Input{input})
	if err != nil || len(cases) == 0 {
		return run{}, err
	}
	return s.run(ctx, cases)
}

// failsAt reports whether a case failed as the first did, and not by some other mistake. With so
// little time, any limit may be the one that endless code meets.
func (s *shrinker) failsAt(r run, index int) bool {
	if index < len(r.decisions) {
		return s.verdict == model.WrongAnswer && !r.decisions[index].Passed
	}
	if r.Stop == nil {
		return false
	}
	verdict := kind.VerdictOf(r.Stop)
	return atLimit(verdict) && atLimit(s.verdict) || verdict == s.verdict && r.Stop.Line == s.line
}
