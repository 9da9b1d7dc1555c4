package queue

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
)

// Trace records the call that a request's Trace names, in the turn of a Run. It fails with Invalid if that cannot be traced.
func (q *Queue) Trace(ctx context.Context, client string, request grade.Request) (model.Trace, error) {
	var report model.Report
	err := q.inTurn(ctx, client, interactive, func(ctx context.Context) (err error) {
		report, err = q.grade(ctx, request, 0)
		return err
	})
	switch result := report.Result; {
	case err != nil:
		return model.Trace{}, err
	case report.Untraceable != "":
		return model.Trace{}, fault.New(fault.Invalid, report.Untraceable)
	case report.Trace == nil:
		return model.Trace{Verdict: result.Verdict, Message: result.Message, Engine: result.Engine, Diagnostics: result.Diagnostics}, nil
	}
	return *report.Trace, nil
}

// TraceProgram records a whole program's run on an input.
func (q *Queue) TraceProgram(ctx context.Context, client, code, stdin string) (model.Trace, error) {
	var e model.Execution
	err := q.inTurn(ctx, client, interactive, func(ctx context.Context) (err error) {
		started := time.Now()
		if e, err = q.runner.Eval(ctx, grade.EvalRequest{Code: code, Stdin: []byte(stdin), Trace: true}); err == nil {
			q.metrics.verdict("trace", e.Verdict, e.Engine, started)
		}
		return err
	})
	if err != nil || e.Trace == nil {
		return model.Trace{Verdict: e.Verdict, Message: e.Message, Engine: e.Engine, Diagnostics: e.Diagnostics}, err
	}
	return *e.Trace, nil
}
