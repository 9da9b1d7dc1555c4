// Package check proves that a problem is sound: its parts agree, its listed
// solutions get their verdicts, and it withstands the usual cheats.
package check

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// The settings of a new Checker.
const (
	DefaultBudget  = 100 * time.Second
	DefaultMutants = 12
)

// Checker checks problems. It is safe for concurrent use.
type Checker struct {
	grader *grade.Grader
	// Budget bounds the time for one problem. A problem that needs more fails.
	Budget time.Duration
	// Mutants is the most that are tried for one problem.
	Mutants int
	// Seed decides the hidden cases. It is fixed, so that a check repeats.
	Seed model.Seed
}

// New returns a Checker that runs code through the grader.
func New(grader *grade.Grader) *Checker {
	return &Checker{grader: grader, Budget: DefaultBudget, Mutants: DefaultMutants, Seed: 1}
}

// CheckFile loads and checks a problem file, going on past faults where it can.
// An error is the judge's own, or ctx's.
func (c *Checker) CheckFile(ctx context.Context, file string, data []byte) (Report, error) {
	return c.CheckFileIn(ctx, nil, file, data)
}

// CheckFileIn is CheckFile for a problem that may use the files of a folder.
func (c *Checker) CheckFileIn(ctx context.Context, folder fs.FS, file string, data []byte) (Report, error) {
	p, faults := kinds.Format().ParsePartly(folder, file, data)
	t := &problemCheck{Checker: c, problem: p}
	if p == nil {
		t.report.add(Error, faults...)
		return t.report, nil
	}
	if len(faults) > 0 {
		t.setAside(faults)
	}
	return t.runInBudget(ctx, p.Warnings)
}

// CheckProblem checks a loaded problem. An error is the judge's own, or ctx's.
func (c *Checker) CheckProblem(ctx context.Context, p *spec.Problem) (Report, error) {
	return (&problemCheck{Checker: c, problem: p}).runInBudget(ctx, p.Warnings)
}

// problemCheck is the check of one problem.
type problemCheck struct {
	*Checker
	// problem loses its faulty parts as they are found, and is nil once too little is left.
	problem *spec.Problem
	// partial says that some of its cases are lost.
	partial bool
	report  Report
	// best is the best score so far, and unproved says that some right answer could not be run here.
	best     bestScore
	unproved bool
	// mutating says that all that can fail the check is done.
	mutating bool
}

func (t *problemCheck) runInBudget(ctx context.Context, warnings spec.Faults) (Report, error) {
	t.report.add(Warning, warnings...)
	t.warnOfPartialBans()
	budgeted, cancel := context.WithTimeout(ctx, t.Budget)
	defer cancel()
	err := t.run(budgeted)
	faults, isAuthors := errors.AsType[spec.Faults](err)
	switch {
	case err == nil:
	case ctx.Err() != nil:
		return Report{}, ctx.Err()
	case budgeted.Err() != nil && t.mutating:
		t.warn("", "there was time for only %d mutants in %v", t.report.Tally.Mutants, t.Budget)
	case budgeted.Err() != nil:
		t.fail("", "the check did not finish in %v; use fewer cases, samples or slow solutions", t.Budget)
	case isAuthors:
		t.report.add(Error, faults...)
	default:
		return Report{}, err
	}
	return t.report, nil
}

func (t *problemCheck) run(ctx context.Context) error {
	if err := t.verify(ctx); err != nil || t.problem == nil {
		return err
	}
	steps := []func(context.Context) error{t.proveAccepted, t.provePar, t.proveRejected}
	if !t.partial {
		steps = append(steps, t.attack, t.mutate)
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// verify sets faulty parts aside until the rest agree, since one fault can hide another.
func (t *problemCheck) verify(ctx context.Context) error {
	for t.problem != nil {
		before := t.problem.Version
		err := t.grader.Verify(ctx, t.problem)
		faults, isAuthors := errors.AsType[spec.Faults](err)
		if !isAuthors {
			return err
		}
		if t.setAside(faults); t.problem != nil && t.problem.Version == before {
			t.problem = nil
		}
	}
	return nil
}

func (t *problemCheck) setAside(faults spec.Faults) {
	t.report.add(Error, faults...)
	rest := t.problem.Without(faults)
	t.partial = t.partial || rest == nil || rest.Version != t.problem.Version
	t.problem = rest
}

func (t *problemCheck) fail(key, format string, args ...any) {
	t.report.add(Error, t.problem.Fault(key, fmt.Sprintf(format, args...)))
}

func (t *problemCheck) warn(key, format string, args ...any) {
	t.report.add(Warning, t.problem.Fault(key, fmt.Sprintf(format, args...)))
}
