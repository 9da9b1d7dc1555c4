// Package calls grades a problem by calling the solver's code on cases and
// judging the values that come back, outside the jail. The kinds that work this
// way share it, and say in a Plan where they differ.
//
// The author's own programs (generator, inline reference, checker, statistics)
// run in other children than the solver's, so a hidden answer is never within
// the solver's reach. docs/grading.md gives the rules.
package calls

import (
	"context"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Suite is a kind.Suite: a problem whose Go is compiled and whose values have
// their types. Its exported fields are read-only.
type Suite struct {
	Problem *spec.Problem
	// Target holds the types of the problem's target, if any case calls it.
	Target value.Signature

	plan    Plan
	engines kind.Engines
	faults  spec.Faults
	// contract is what a solver's code is assembled against, and entries are
	// the types that its entries must have.
	contract snippet.Contract
	entries  []value.Signature
	// changed names the arguments that the target changes.
	changed   []string
	unchanged []guarded

	visible, edges, sets, large []Case
	// reference is nil if the problem has none that works.
	reference answerer
	tools     tools
	replayer  replayer

	examples, steps, witnesses kept
	ahead                      chan *CaseSet
	added                      vettedCases
}

// NewSuite compiles a problem's Go and fits its values. It runs nothing.
func NewSuite(ctx context.Context, engines kind.Engines, p *spec.Problem, plan Plan) (kind.Suite, error) {
	e := &Suite{Problem: p, plan: plan, engines: engines, faults: plan.Faults, ahead: make(chan *CaseSet, setsAhead)}
	e.contract = e.solverContract()
	b := Binder{Suite: e, standIns: plan.StandIns, broken: map[string]bool{}}
	if err := b.bind(ctx); err != nil {
		return nil, err
	}
	return e, nil
}

// Faults are those found without running anything.
func (e *Suite) Faults() spec.Faults { return e.faults }

// Close frees the author's compiled programs.
func (e *Suite) Close() {
	if e.reference != nil {
		e.reference.close()
	}
	if e.tools.program != nil {
		e.tools.close()
	}
	e.replayer.close()
}

// usesCaseRand reports whether the right answers may depend on a case's seed.
func usesCaseRand(p *spec.Problem) bool {
	texts := []string{p.Provided, p.Helpers, p.Driver, p.Reference.Source}
	for _, test := range allTests(p) {
		texts = append(texts, test.Expr)
	}
	return strings.Contains(strings.Join(texts, "\n"), "caseRand")
}

// kept remembers the last case set of its kind, which every request shares.
type kept struct {
	mu  sync.Mutex
	set *CaseSet
}

// get returns the kept case set if it suits, and otherwise draws and keeps another.
// Two requests may both draw, which is better than one waiting on the other's context.
func (k *kept) get(suits func(*CaseSet) bool, draw func() (*CaseSet, error)) (*CaseSet, error) {
	k.mu.Lock()
	set := k.set
	k.mu.Unlock()
	if set != nil && suits(set) {
		return set, nil
	}
	set, err := draw()
	if err == nil {
		k.mu.Lock()
		k.set = set
		k.mu.Unlock()
	}
	return set, err
}
