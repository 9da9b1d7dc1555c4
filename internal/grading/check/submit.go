package check

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// grading is a way of grading code.
type grading struct {
	mode   grade.Mode
	engine model.Engine
	cpu    time.Duration
}

var (
	// quick suits code that is probably wrong, and may never end.
	quick       = grading{grade.Submit, model.Interp, 100 * time.Millisecond}
	interpreted = grading{grade.Submit, model.Interp, 0}
	// final gives the verdict that a solver would be left with.
	final = grading{grade.Confirm, model.Auto, 0}
)

// submit grades code on all cases. A JudgeError comes back as an error.
func (t *problemCheck) submit(ctx context.Context, code string, m grading) (model.Result, error) {
	report, err := t.grader.Grade(ctx, grade.Request{
		Problem: t.problem, Code: code, Mode: m.mode, Engine: m.engine, CPU: m.cpu, Seed: &t.Seed,
	})
	switch {
	case err != nil:
		return model.Result{}, err
	case report.ProblemAtFault:
		detail := strings.TrimLeft(strings.TrimPrefix(report.Detail, t.problem.File), ": ")
		return model.Result{}, spec.Faults{t.problem.Fault("", "the problem breaks while code is graded, at "+detail)}
	case report.Result.Verdict == model.JudgeError:
		return model.Result{}, errors.New(report.Detail)
	}
	return report.Result, nil
}

// isSettled reports whether a verdict is a rejection that more time or the compiler would not lift.
func isSettled(v model.Verdict) bool {
	return v == model.WrongAnswer || v == model.RuntimeError || !kind.Tested(v) && v != model.Unsupported
}
