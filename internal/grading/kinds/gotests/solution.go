package gotests

import (
	"context"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/model"
)

// solution is a solver's code with the visible tests and, for a submission, also with the hidden ones.
type solution struct {
	*suite
	*kind.Submission
	programs []*kind.Program
}

// Assemble implements kind.Suite.
func (s *suite) Assemble(ctx context.Context, submission *kind.Submission) (kind.Solution, error) {
	programs, err := s.prepare(ctx, submission, true)
	if err != nil {
		return nil, err
	}
	last := programs[len(programs)-1]
	if len(last.Diagnostics) == 0 {
		return s.newSolution(submission, programs), nil
	}
	if len(programs) > 1 && !last.Forbidden {
		// The compiler's own words would quote them.
		last.Diagnostics = []snippet.Diagnostic{{Message: "the code compiles with the visible tests, but not with the hidden ones: declare all that the statement asks for, with the types that it gives"}}
	}
	// A missing function would otherwise be reported for every call of it.
	var distinct []snippet.Diagnostic
	for _, d := range last.Diagnostics {
		if d.Origin == "" || !slices.ContainsFunc(distinct, func(other snippet.Diagnostic) bool { return other.Message == d.Message }) {
			if d.Origin != "" && d.Origin != snippet.OriginProvided {
				d.Origin = fmt.Sprintf("%s, line %d", d.Origin, d.Line)
			}
			distinct = append(distinct, d)
		}
	}
	last.Diagnostics = distinct
	return nil, kind.Refuse(last, func(origin string) string {
		if origin == snippet.OriginProvided {
			return "the provided code"
		}
		return origin
	})
}

func (s *suite) newSolution(submission *kind.Submission, programs []analysis.Prepared) *solution {
	j := &solution{suite: s, Submission: submission}
	for _, prepared := range programs {
		j.programs = append(j.programs, s.engines.NewProgram(prepared))
	}
	return j
}

// Close implements kind.Solution.
func (j *solution) Close() {
	for _, program := range j.programs {
		program.Close()
	}
}

func (j *solution) run(ctx context.Context, a kind.Attempt, program int, seed uint64, only ...string) (testrun.Run, error) {
	return testrun.Start(ctx, j.programs[program], a, testrun.Options{Limits: j.problem.Limits, Seed: seed, Only: only})
}

// runAll runs each program in turn. Without groups, the first to fail is the last.
func (j *solution) runAll(ctx context.Context, a kind.Attempt, seed uint64) (all runs, _ error) {
	for i := range j.programs {
		run, err := j.run(ctx, a, i, seed)
		if err != nil {
			return nil, err
		}
		if all = append(all, run); run.Verdict() != model.Accepted && len(j.problem.Groups) == 0 {
			break
		}
	}
	return all, nil
}

// Try implements kind.Solution.
func (j *solution) Try(ctx context.Context, a kind.Attempt) (model.Report, error) {
	seed := uint64(j.Seed)
	all, err := j.runAll(ctx, a, seed)
	if err != nil {
		return model.Report{}, err
	}
	report := j.report(a, all)
	if j.CountsSteps() && all.passed() && a.Inspection == 0 {
		err = testrun.CountSteps(a, j.StepsSecret, all.steps(), &report, func(fixed uint64) (uint64, bool, error) {
			again, err := j.runAll(ctx, a, fixed)
			if err == nil && !again.passed() {
				all, seed, report = again, fixed, j.report(a, again)
				report.Result.Message = "The code passed once, but not when it was run again. " + report.Result.Message
			}
			return again.steps(), err == nil && again.passed(), err
		})
	}
	if err == nil && all[0].Stop != nil {
		err = j.addUnreached(ctx, &report.Result)
	}
	if err == nil && j.Hidden && !all.passed() && len(j.problem.Groups) > 0 && a.Inspection == 0 {
		var groups kind.Groups
		groups, err = j.scoreGroups(ctx, a, all, seed)
		report.Result.SetGroups(groups)
	}
	report.Result.Tests = testrun.Fit(report.Result.Tests)
	return report, err
}

// runs are those of the visible tests and, if it was made, of the hidden ones.
type runs []testrun.Run

func (all runs) passed() bool {
	return !slices.ContainsFunc(all, func(run testrun.Run) bool { return run.Verdict() != model.Accepted })
}

func (all runs) steps() (sum uint64) {
	for _, run := range all {
		sum += run.Steps
	}
	return sum
}
