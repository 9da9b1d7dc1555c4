package gotests

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/model"
)

// Trace implements kind.Tracer. It shows the calls that one visible test makes of the solver's code.
func (j *solution) Trace(ctx context.Context, a kind.Attempt, target kind.TraceTarget) (model.Trace, error) {
	if _, err := (kind.Callable{}).Read(target.Typed.Args); err != nil {
		return model.Trace{}, err
	}
	rows, err := j.plainRows(ctx, a)
	switch {
	case err != nil:
		return model.Trace{}, err
	case rows.Verdict == model.Unsupported || a.Brief && rows.Verdict == model.TimeLimit:
		return model.Trace{Verdict: rows.Verdict, Message: rows.Message, Engine: a.Engine, Diagnostics: rows.Diagnostics}, nil
	case target.Test >= len(rows.Tests) && target.Revealed != nil:
		return model.Trace{}, fault.New(fault.Invalid, "A hidden Go test cannot be stepped through, since what it does stays hidden.")
	case target.Test < 0 || target.Test >= len(rows.Tests):
		return model.Trace{}, kind.NoSuchTest(target.Test, len(rows.Tests))
	case rows.Tests[target.Test].Count > 0:
		return model.Trace{}, fault.New(fault.Invalid, "That row stands for several tests. Choose one.")
	}
	test := rows.Tests[target.Test]
	run, err := j.run(ctx, a, 0, uint64(j.Seed), test.Call)
	if err != nil {
		return model.Trace{}, err
	}
	traced := testrun.Fit(run.Rows())
	if i := slices.IndexFunc(traced, func(row model.Test) bool { return row.Call == test.Call }); i >= 0 {
		test = traced[i]
	}
	return kind.NewTrace(a, run.Outcome, run.Verdict(), &test), nil
}

// plainRows is the result of a Run. Only running the tests tells which subtest a row's index stands for.
func (j *solution) plainRows(ctx context.Context, a kind.Attempt) (model.Result, error) {
	submission := *j.Submission
	submission.Trace = false
	plain, err := j.Assemble(ctx, &submission)
	if err != nil {
		return model.Result{}, err
	}
	defer plain.Close()
	report, err := plain.Try(ctx, a)
	return report.Result, err
}
