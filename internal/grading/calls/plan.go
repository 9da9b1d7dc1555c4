package calls

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Plan is what one kind of problem says about grading by calls.
type Plan struct {
	// Faults are those that the kind found while it made the Plan.
	Faults spec.Faults
	// Expression says that a solution is one expression, and not declarations.
	Expression bool
	// Streams is nil unless a solution is a whole program.
	Streams *Streams
	// Starter is the editor's first text. With StarterHasGaps it need not compile.
	Starter        string
	StarterHasGaps bool
	// StandIns can take the place of a solver's code, and so give the cases
	// their types. The first that compiles is used. With Streams, the last does nothing.
	StandIns []StandIn
	// Cheats returns the solutions that judge check must see fail.
	Cheats func(kind.Description) []Cheat
	// Statistics is nil unless the same call can rightly give different results.
	Statistics Statistics
}

// StandIn is some of the author's Go, with its key in the problem file.
type StandIn struct{ Key, Code string }

// ReferenceStandIn holds the problem's reference, if that is written in Go.
func ReferenceStandIn(p *spec.Problem) []StandIn {
	if p.Reference.Source == "" {
		return nil
	}
	return []StandIn{{referenceKey, p.Reference.Source}}
}

// Statistics decides the cases whose Rule is ByProperties or ByStatistics.
type Statistics interface {
	// Key is its place in the problem file, and Noun what its calls are, in the plural.
	Key() string
	Noun() string
	// Entries are the author's expressions, to be compiled among the tools.
	Entries(target value.Signature) []snippet.Entry
	// Bind checks the types of those entries, and adds the sample sets.
	Bind(b *Binder)
	// Expect fills in the Tests of the sample sets among the cases.
	Expect(ctx context.Context, author *Author, cases []Case) error
	// Decide fails the cases whose samples are wrong. A right solution's fail
	// each of a case's Tests with probability at most alpha.
	Decide(ctx context.Context, d *Decider, alpha float64) error
	// Attack tries samples that obey every rule, but have the chance taken out of them.
	Attack(ctx context.Context, e *Suite, check kind.Check) error
	// Checker declares a func Check of what can be told from one sample.
	Checker(target value.Signature) string
}

// SampleTest decides on one value from each sample of a case.
type SampleTest func(observed []value.Value, alpha float64) Decision
