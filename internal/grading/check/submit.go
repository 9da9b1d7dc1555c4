package check

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// manner is a way of grading code.
type manner struct {
	mode   grade.Mode
	engine grade.Engine
	cpu    time.Duration
}

var (
	// hastily suits code that is probably wrong, and may never end.
	hastily     = manner{grade.Submit, grade.Interp, 100 * time.Millisecond}
	interpreted = manner{grade.Submit, grade.Interp, 0}
	// finally gives the verdict that a solver would be left with.
	finally = manner{grade.Confirm, grade.Auto, 0}
)

// submit grades code on all cases. A JudgeError comes back as an error.
func (t *trial) submit(ctx context.Context, code string, m manner) (grade.Result, error) {
	report, err := t.grader.Grade(ctx, grade.Request{
		Problem: t.problem, Code: code, Mode: m.mode, Engine: m.engine, CPU: m.cpu, Seed: &t.Seed,
	})
	switch {
	case err != nil:
		return grade.Result{}, err
	case report.ProblemAtFault:
		detail := strings.TrimLeft(strings.TrimPrefix(report.Detail, t.problem.File), ": ")
		return grade.Result{}, spec.Faults{t.problem.Fault("", "the problem breaks while code is graded, at "+detail)}
	case report.Result.Verdict == grade.JudgeError:
		return grade.Result{}, errors.New(report.Detail)
	}
	return report.Result, nil
}

// passes reports whether code that should fail is accepted. The interpreter
// settles most such code, and the compiler the rest.
func (t *trial) passes(ctx context.Context, code string) (grade.Result, bool, error) {
	result, err := t.submit(ctx, code, hastily)
	if err == nil && !isSettled(result.Verdict) {
		result, err = t.submit(ctx, code, finally)
	}
	return result, result.Verdict == grade.Accepted, err
}

// isSettled reports whether a verdict is a rejection that more time or the compiler would not lift.
func isSettled(v grade.Verdict) bool {
	return v == grade.WrongAnswer || v == grade.RuntimeError || !ran(v) && v != grade.Unsupported
}

// ran reports whether the code was put to the tests.
func ran(v grade.Verdict) bool {
	return v != grade.CompileError && v != grade.Forbidden && v != grade.Unsupported
}

// evidence says in one line why code was rejected.
func evidence(r grade.Result) string {
	if len(r.Diagnostics) > 0 {
		return oneLine(r.Diagnostics[0].Message)
	}
	for _, test := range r.Tests {
		switch {
		case test.Passed || test.NotRun:
		case test.Got == "" || test.Chart != nil:
			return oneLine(test.Call + ": " + test.Message)
		default:
			return oneLine(strings.TrimSpace(fmt.Sprintf("%s gives %s, want %s. %s", test.Call, test.Got, test.Want, test.Message)))
		}
	}
	return oneLine(r.Message)
}

func oneLine(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "\n", "; ") }
