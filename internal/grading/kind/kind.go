// Package kind says what a kind of problem must provide: how it is loaded,
// assembled, run, compared, checked and described. The grader, judge check and
// the site know problems only through these interfaces. The kinds themselves
// are under internal/grading/kinds.
//
// Errors of type spec.Faults are the author's, and all others the judge's.
package kind

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Kind is one kind of problem.
type Kind interface {
	spec.Kind
	// NewSuite compiles the problem's Go and runs none of it. What is wrong
	// with that Go is no error, but the Suite's Faults.
	NewSuite(ctx context.Context, engines Engines, p *spec.Problem) (Suite, error)
}

// Engines check and run untrusted Go.
type Engines struct {
	Analyzer *analysis.Pool
	Sandbox  *sandbox.Sandbox
}

// Suite is one problem, ready to grade with. It is safe for concurrent use.
type Suite interface {
	// Faults are those found without running anything. With any, the Suite is
	// good only for Verify.
	Faults() spec.Faults
	// Verify runs the author's code against itself. It returns the faults that
	// this shows, with the Suite's own.
	Verify(ctx context.Context, effort Effort) (spec.Faults, error)
	// Describe gives the starter and the visible tests.
	Describe(ctx context.Context) (Description, error)
	// Assemble joins a solver's code to the problem's. Code that cannot be run
	// at all gives a *Refusal.
	Assemble(ctx context.Context, submission *Submission) (Solution, error)
	// Attack tries the cheats that suit the kind, for judge check.
	Attack(ctx context.Context, check Check) error
	// WorkAhead does a piece of what a later submission would otherwise wait
	// for, and reports whether more is left. It is never called twice at once.
	WorkAhead(ctx context.Context) (more bool, err error)
	Close()
}

// Effort says whether the author's programs are worth compiling for a job.
type Effort bool

const (
	// Quick interprets a program unless it is compiled already, or must be.
	Quick Effort = false
	// Thorough compiles it, if the native engine is ready.
	Thorough Effort = true
)
