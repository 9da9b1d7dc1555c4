// Package analysis parses, type-checks, lowers, scores and formats untrusted
// source in separate processes. None of that work can be cancelled, and a few
// lines can make it take any time or memory, so it happens where it can be
// killed. The processes run no user code, and so they live long. They are
// confined as a run is, and what they send back is bounded.
package analysis

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/golf"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// Request asks for a snippet to be made ready for the sandbox.
type Request struct {
	Code string
	// Contract is nil for a whole package main.
	Contract   *snippet.Contract
	CountSteps bool
	// Trace asks for a program that records its runs. The Contract's Require is then not enforced.
	Trace bool
	// Interpret asks for a program that the interpreter can load too.
	Interpret bool
	// Uninterpreted are the indexes of the Contract's entries that the interpreter will not call.
	Uninterpreted []int
}

// Prepared is a snippet ready to run, unless it has Diagnostics.
type Prepared struct {
	Diagnostics []snippet.Diagnostic
	// Forbidden says that a rule of the judge rejects the snippet, rather than Go's.
	Forbidden bool
	Program   sandbox.Program
	Entries   []value.Signature
	Tests     []snippet.Test
	// Watched are the required constructs that must be seen to run, by the numbers of their marks.
	Watched []string
	Score   golf.Score
	// Fingerprint is the same for snippets that differ only in names and layout.
	Fingerprint string
}

// compilersShare is how much of a job's time for building is never spent on lowering.
const compilersShare = 24 * time.Second

// Prepare checks and builds a snippet. An error is the judge's fault, or ctx's.
func (p *Pool) Prepare(ctx context.Context, request Request) (Prepared, error) {
	if !request.Interpret || subprocess.Left(ctx).Building > compilersShare {
		done, err := p.do(ctx, task{Operation: opPrepare, Request: request})
		if !errors.Is(err, errStalledLowering) {
			return done.Prepared, err
		}
	}
	// The code is valid, so the compiler can still run it.
	request.Interpret = false
	prepared, err := p.Prepare(ctx, request)
	prepared.Program.Declined = &sandbox.Stop{Reason: sandbox.Declined, Message: "the interpreter cannot run a program this complex"}
	return prepared, err
}

// WithCounters is sandbox.WithCounters. The program has no Sites if it is too complex.
func (p *Pool) WithCounters(ctx context.Context, program sandbox.Program, interpret bool) (sandbox.Program, error) {
	program.Lowered = ""
	done, err := p.do(ctx, task{Operation: opCounters, Request: Request{Interpret: interpret}, Program: &program})
	return done.Prepared.Program, err
}

// Score measures declarations or one expression, which need only parse.
func (p *Pool) Score(ctx context.Context, code string) (golf.Score, []snippet.Diagnostic, error) {
	done, err := p.do(ctx, task{Operation: opScore, Request: Request{Code: code}})
	return done.Prepared.Score, done.Prepared.Diagnostics, err
}

// Format lays code out as gofmt does.
func (p *Pool) Format(ctx context.Context, code string) (string, []snippet.Diagnostic, error) {
	done, err := p.do(ctx, task{Operation: opFormat, Request: Request{Code: code}})
	return done.Formatted, done.Prepared.Diagnostics, err
}

// Starter returns code that declares a signature and does nothing yet.
func (p *Pool) Starter(ctx context.Context, signature string) (string, []snippet.Diagnostic, error) {
	done, err := p.do(ctx, task{Operation: opStarter, Request: Request{Code: signature}})
	return done.Formatted, done.Prepared.Diagnostics, err
}

// ListTests finds the tests in an author's test files, which need only parse.
func (p *Pool) ListTests(ctx context.Context, files []snippet.Source) ([]snippet.Test, []snippet.Diagnostic, error) {
	done, err := p.do(ctx, task{Operation: opListTests, Request: Request{Contract: &snippet.Contract{Testing: &snippet.Testing{Files: files}}}})
	return done.Prepared.Tests, done.Prepared.Diagnostics, err
}
