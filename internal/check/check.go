// Package check proves that a problem is sound: its parts agree, its listed
// solutions get their verdicts, and it withstands the usual cheats.
package check

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fore-judge/fore/internal/grade"
	"github.com/fore-judge/fore/internal/spec"
)

// defaultBudget is the longest that the check of one problem may take.
const defaultBudget = 100 * time.Second

// Checker checks problems. It is safe for concurrent use.
type Checker struct {
	grader *grade.Grader
	// Budget bounds the time for one problem. A problem that needs more fails.
	Budget time.Duration
}

// New returns a Checker that runs code through the grader.
func New(grader *grade.Grader) *Checker { return &Checker{grader: grader, Budget: defaultBudget} }

// CheckProblem checks a loaded problem. An error is the judge's own, or ctx's.
func (c *Checker) CheckProblem(ctx context.Context, p *spec.Problem) (Report, error) {
	budgeted, cancel := context.WithTimeout(ctx, c.Budget)
	defer cancel()
	t := &trial{Checker: c, problem: p}
	err := t.run(budgeted)
	if err != nil && budgeted.Err() != nil && ctx.Err() == nil {
		t.fail("", "the check did not finish in %v; use fewer cases, samples or slow solutions", c.Budget)
		return t.report, nil
	}
	return t.report, err
}

// trial is the check of one problem.
type trial struct {
	*Checker
	problem *spec.Problem
	report  Report
}

func (t *trial) run(ctx context.Context) error {
	if err := t.blame(t.grader.Verify(ctx, t.problem)); err != nil || !t.report.OK() {
		return err
	}
	return t.proveSolutions(ctx)
}

// blame records an error that is the author's, and returns any other.
func (t *trial) blame(err error) error {
	if faults, ok := errors.AsType[spec.Faults](err); ok {
		t.report.add(Error, faults...)
		return nil
	}
	return err
}

func (t *trial) fail(key, format string, args ...any) {
	t.report.add(Error, t.problem.Fault(key, fmt.Sprintf(format, args...)))
}

func (t *trial) proveSolutions(ctx context.Context) error {
	for i, s := range append(t.problem.Accepted[:len(t.problem.Accepted):len(t.problem.Accepted)], t.problem.Rejected...) {
		report, err := t.grader.Grade(ctx, grade.Request{Problem: t.problem, Code: s.Code, Mode: grade.Submit})
		if err != nil {
			return err
		}
		if verdict := report.Result.Verdict; (verdict == grade.Accepted) != (i < len(t.problem.Accepted)) {
			t.fail(s.Key, "gets %s", verdict)
		}
	}
	return nil
}
