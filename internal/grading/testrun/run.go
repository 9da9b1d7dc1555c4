// Package testrun runs a program of Go tests and reads its report, for the kinds
// of problem in which tests meet code inside the jail.
package testrun

import (
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// reportBytes has room for the events of about 200,000 subtests.
const reportBytes = 16 << 20

// Options say how a program's tests are run.
type Options struct {
	Limits spec.Limits
	Seed   uint64
	// Only holds patterns, as in a group, for the tests to run. With none, all are.
	Only []string
	// FailFast ends the run at the first failure.
	FailFast bool
}

// Run is what came of running a program's tests in one process.
type Run struct {
	sandbox.Outcome
	// due are the functions that had to report.
	due []snippet.Test
}

// Start runs the tests of a program that was assembled with snippet.Testing.
func Start(ctx context.Context, program *kind.Program, a kind.Attempt, o Options) (Run, error) {
	r := Run{due: slices.DeleteFunc(slices.Clone(program.Tests), func(t snippet.Test) bool { return !Reaches(o.Only, t.Name) })}
	executable, stop, err := program.Load(ctx, a)
	if r.Stop = stop; executable == nil {
		return r, err
	}
	limits := a.Limits(o.Limits, 1)
	limits.Results = reportBytes
	var only []value.Value
	for _, pattern := range o.Only {
		only = append(only, value.OfString(pattern))
	}
	call := sandbox.Call{Args: []value.Value{value.OfList(only...), value.OfBool(o.FailFast)}, Seed: o.Seed, KeepOutput: true}
	if r.Outcome, err = executable.Run(ctx, sandbox.Batch{Calls: []sandbox.Call{call}, Seed: o.Seed, Limits: limits}); err != nil {
		return r, err
	}
	r.judgeExamples()
	if r.Stop == nil && (!o.FailFast || r.FirstFailure() < 0) {
		r.Stop = r.missingReport()
	}
	return r, nil
}

// Reaches reports whether the patterns, if there are any, could cover a test or one of its subtests.
func Reaches(patterns []string, name string) bool {
	depth := strings.Count(name, "/") + 1
	return len(patterns) == 0 || slices.ContainsFunc(patterns, func(pattern string) bool {
		parts := strings.Split(pattern, "/")
		return spec.Matches(strings.Join(parts[:min(depth, len(parts))], "/"), name)
	})
}

// missingReport stops a run that ended well without every test's word.
func (r Run) missingReport() *sandbox.Stop {
	unended := slices.ContainsFunc(r.Tests, func(t sandbox.Test) bool { return !t.Ended })
	switch {
	case r.TestsStatus == nil || unended || len(r.unbegun()) > 0:
		return &sandbox.Stop{Reason: sandbox.Crashed, Message: "the program ended before every test had reported"}
	case *r.TestsStatus != 0 && r.FirstFailure() < 0:
		return &sandbox.Stop{Reason: sandbox.Crashed, Message: "TestMain ended with a status other than 0"}
	}
	return nil
}

func (r Run) unbegun() []snippet.Test {
	begun := map[string]bool{}
	for _, test := range r.Tests {
		begun[test.Name] = true
	}
	return slices.DeleteFunc(slices.Clone(r.due), func(t snippet.Test) bool { return begun[t.Name] })
}

// FirstFailure returns the index of the first test that failed, or -1.
func (r Run) FirstFailure() int {
	return slices.IndexFunc(r.Tests, func(t sandbox.Test) bool { return t.Failed })
}

// Verdict is Accepted only if every test reported, and none failed.
func (r Run) Verdict() model.Verdict {
	switch {
	case r.Stop != nil:
		return kind.VerdictOf(r.Stop)
	case r.FirstFailure() >= 0:
		return model.WrongAnswer
	}
	return model.Accepted
}

// Running returns the indexes of the innermost tests that were under way when the run stopped.
func (r Run) Running() (indexes []int) {
	waits := map[int]bool{}
	for i, test := range slices.Backward(r.Tests) {
		if !test.Ended && !test.Paused {
			if waits[test.Parent] = true; !waits[i] {
				indexes = append(indexes, i)
			}
		}
	}
	slices.Reverse(indexes)
	return indexes
}

// Culprit names the Test function that first failed or was stopped, or nothing.
func (r Run) Culprit() string {
	index := r.FirstFailure()
	if running := r.Running(); r.Stop != nil && len(running) > 0 {
		index = running[0]
	}
	if index < 0 {
		return ""
	}
	return FunctionOf(r.Tests[index])
}

// FunctionOf names the Test function that a test is, or is a subtest of.
func FunctionOf(test sandbox.Test) string {
	function, _, _ := strings.Cut(test.Name, "/")
	return function
}
