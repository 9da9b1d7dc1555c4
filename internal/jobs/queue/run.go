package queue

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// How long a job that is not stored may wait in line before it is refused.
const (
	maxWait     = 30 * time.Second
	maxLiveWait = 2 * time.Second
)

// Live runs the visible tests on the interpreter, if a core is free for it.
func (q *Queue) Live(ctx context.Context, client string, p *spec.Problem, code string) (model.Result, error) {
	return q.LiveWith(ctx, client, p, code, model.OwnTests{})
}

// LiveWith is Live with the solver's own tests too.
func (q *Queue) LiveWith(ctx context.Context, client string, p *spec.Problem, code string, own model.OwnTests) (model.Result, error) {
	q.checks.supersede(client, code)
	return q.try(ctx, client, live, grade.Request{Problem: p, Code: code, Mode: grade.Live, OwnTests: own})
}

// Run runs the visible tests.
func (q *Queue) Run(ctx context.Context, client string, p *spec.Problem, code string) (model.Result, error) {
	return q.RunWith(ctx, client, p, code, model.OwnTests{})
}

// RunWith is Run with the solver's own tests too.
func (q *Queue) RunWith(ctx context.Context, client string, p *spec.Problem, code string, own model.OwnTests) (model.Result, error) {
	q.checks.supersede(client, code)
	return q.try(ctx, client, interactive, grade.Request{Problem: p, Code: code, Mode: grade.Run, OwnTests: own})
}

func (q *Queue) try(ctx context.Context, client string, c class, request grade.Request) (model.Result, error) {
	var report model.Report
	err := q.inTurn(ctx, client, c, func(ctx context.Context) (err error) {
		report, err = q.grade(ctx, request, 0)
		return err
	})
	return report.Result, err
}

// Eval runs a whole program on an input.
func (q *Queue) Eval(ctx context.Context, client, code, stdin string) (execution model.Execution, err error) {
	err = q.inTurn(ctx, client, interactive, func(ctx context.Context) (err error) {
		started := time.Now()
		if execution, err = q.runner.Eval(ctx, grade.EvalRequest{Code: code, Stdin: []byte(stdin)}); err == nil {
			q.metrics.verdict("eval", execution.Verdict, execution.Engine, started)
		}
		return err
	})
	return execution, err
}

// Do calls work in one of the client's slots. It is for other heavy work, such as checking a proposed problem.
func (q *Queue) Do(ctx context.Context, client string, work func(context.Context) error) error {
	return q.inTurn(ctx, client, interactive, work)
}

// inTurn calls work when its turn comes, unless the caller has left by then.
func (q *Queue) inTurn(ctx context.Context, client string, c class, work func(context.Context) error) error {
	t, err := q.admit(client, c, false)
	if err != nil {
		return err
	}
	defer q.scheduler.release(t)

	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(q.requests, func() { cancel(errRestarting()) })()

	limit := maxWait
	if c == live {
		limit = maxLiveWait
	}
	inLine, stop := context.WithTimeoutCause(ctx, limit, errBusy())
	defer stop()
	if c == checking { // No request is kept open for it, and newer code drops it.
		inLine = ctx
	}
	if err := q.wait(inLine, t); err != nil {
		return err
	}
	if err = work(q.scheduler.terms(ctx, t)); err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (q *Queue) admit(client string, c class, exclusive bool) (*ticket, error) {
	t, err := q.scheduler.admit(client, c, exclusive)
	if err != nil {
		q.metrics.refused.WithLabelValues(c.String()).Inc()
	}
	return t, err
}

func (q *Queue) wait(ctx context.Context, t *ticket) error {
	err := q.scheduler.wait(ctx, t)
	q.metrics.waited.WithLabelValues(t.class.String()).Observe(time.Since(t.admitted).Seconds())
	return err
}

// grade runs a request, and logs and counts what came of it. userID is 0 unless it is a submission.
func (q *Queue) grade(ctx context.Context, request grade.Request, userID int64) (model.Report, error) {
	started := time.Now()
	request.Locate = true
	report, err := q.runner.Grade(ctx, request)
	if err != nil {
		return report, err
	}
	result, slug := report.Result, request.Problem.Slug
	mode := string(request.Mode)
	if request.Trace != nil {
		mode = "trace"
	}
	q.metrics.verdict(mode, result.Verdict, result.Engine, started)
	if result.Verdict == model.JudgeError {
		q.log.Error("judge error", "problem", slug, "mode", request.Mode, "seed", result.Seed.String(), "cause", report.Detail)
	}
	if d := report.Disagreement; d != nil {
		q.metrics.disagreements.Inc()
		q.log.Warn("the engines disagree", "problem", slug, "interp", d.Interp, "native", d.Native)
		err := q.store.AddDisagreement(context.WithoutCancel(ctx), model.StoredDisagreement{
			Disagreement: *d, UserID: userID, Problem: slug, Code: request.Code, Seed: result.Seed,
		})
		if err != nil {
			q.log.Error("cannot record a disagreement", "error", err)
		}
	}
	return report, nil
}
