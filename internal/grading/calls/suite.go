// Package calls is a problem made ready for grading: its Go is compiled and its
// values have their types. A Suite draws case sets of cases with their answers,
// and decisions what a solver's code returned. It never runs the solver's code.
//
// Errors of type spec.Faults are the author's, and all others the judge's.
package calls

import (
	"context"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Suite is safe for concurrent use. Its exported fields are read-only.
type Suite struct {
	Problem *spec.Problem
	// Faults are those found without running anything. With any, the Suite is
	// good only for Verify.
	Faults spec.Faults
	// Contract is what a solver's code is prepared against, and Entries are the
	// types that its entries must have.
	Contract snippet.Contract
	Entries  []value.Signature
	// Target holds the types of the problem's target, if any case calls it.
	Target  value.Signature
	Starter string

	box *sandbox.Sandbox

	visible, edges, sets []Case
	// reference is nil if the problem has none that works.
	reference answerer
	tools     tools

	examples, steps kept
	ahead           chan *CaseSet
}

// bind compiles a problem's Go and fits its values. It runs nothing.
func bind(ctx context.Context, analyzer *analysis.Pool, box *sandbox.Sandbox, p *spec.Problem) (*Suite, error) {
	e := &Suite{Problem: p, Contract: solverContract(p), box: box, ahead: make(chan *CaseSet, setsAhead)}
	b := binder{Suite: e, analyzer: analyzer, broken: map[string]bool{}}
	if err := b.bind(ctx); err != nil {
		return nil, err
	}
	return e, nil
}

func (e *Suite) close() {
	if e.reference != nil {
		e.reference.close()
	}
	if e.tools.program != nil {
		e.tools.close()
	}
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
