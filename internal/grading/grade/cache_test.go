package grade

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

func newCache(t *testing.T) *suiteCache {
	analyzer, box := analysis.New(), sandbox.New(sandbox.Options{Unjailed: sandbox.Probe() != nil})
	c := newSuiteCache(kind.Engines{Analyzer: analyzer, Sandbox: box})
	t.Cleanup(func() {
		c.Close()
		box.Close()
		analyzer.Close()
	})
	return c
}

func multiply(t *testing.T, factor int) *spec.Problem {
	t.Helper()
	p, err := kinds.Format().Parse("multiply.yaml", fmt.Appendf(nil, `
title: Multiply
difficulty: easy
statement: Multiply it.
signature: func Multiply(n int) int
tests: [{args: [0], want: 0}]
generate: func Generate(r *rand.Rand) int { return r.IntN(1e9) }
reference: func Multiply(n int) int { return %d * n }
`, factor))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func use(t *testing.T, c *suiteCache, p *spec.Problem, f func(kind.Suite)) (used kind.Suite) {
	t.Helper()
	err := c.use(t.Context(), p, func(e kind.Suite) error {
		used = e
		f(e)
		return e.Faults().Err()
	})
	if err != nil {
		t.Fatal(err)
	}
	return used
}

func TestCasesDrawnAheadAreGivenOutOnceAndReplay(t *testing.T) {
	const fallback, setsAhead = 7, 2
	c, p := newCache(t), multiply(t, 2)
	c.warm(p)
	c.working.Wait()
	use(t, c, p, func(suite kind.Suite) {
		e := suite.(*calls.Suite)
		seen := map[uint64]bool{}
		for i := range setsAhead + 1 {
			set, err := e.Fresh(t.Context(), fallback, nil, kind.Quick)
			if err != nil {
				t.Fatal(err)
			}
			if ahead := i < setsAhead; seen[set.Seed] || ahead == (set.Seed == fallback) {
				t.Errorf("set %d has seed %d", i, set.Seed)
			}
			seen[set.Seed] = true
			if replay, err := e.Full(t.Context(), set.Seed, nil, kind.Quick); err != nil || !reflect.DeepEqual(replay, set) {
				t.Errorf("seed %d does not replay: %v", set.Seed, err)
			}
		}
	})
}

func TestTheCacheIsBoundedAndSparesWhatIsInUse(t *testing.T) {
	c, nothing := newCache(t), func(kind.Suite) {}
	idle := use(t, c, multiply(t, 2), nothing)
	if use(t, c, multiply(t, 2), nothing) != idle {
		t.Error("the same problem was bound twice")
	}
	use(t, c, multiply(t, 3), func(busy kind.Suite) {
		for i := range cacheSize {
			use(t, c, multiply(t, 4+i), nothing)
		}
		if use(t, c, multiply(t, 3), nothing) != busy {
			t.Error("a Suite was dropped while in use")
		}
	})
	if len(c.slots) > cacheSize || use(t, c, multiply(t, 2), nothing) == idle {
		t.Errorf("the cache holds %d Suites, the oldest among them", len(c.slots))
	}
}
