package queue

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

// maxSubmitWait is how long a caller waits before being told to look later.
const maxSubmitWait = 2 * time.Minute

// Submit stores code, judges it on all tests and records the verdict. If there
// is no room it refuses before storing anything. Once stored, a submission is
// judged even if the caller leaves or the server dies.
func (q *Queue) Submit(ctx context.Context, userID int64, p *spec.Problem, code string) (model.Outcome, error) {
	return q.submit(ctx, userID, p, code, false)
}

func (q *Queue) submit(ctx context.Context, userID int64, p *spec.Problem, code string, quick bool) (model.Outcome, error) {
	// One at a time, so that each meets the cases that the one before it failed.
	t, err := q.admit(User(userID), interactive, true)
	if err != nil {
		return model.Outcome{}, err
	}
	sub, err := q.store.AddSubmission(ctx, userID, p.Slug, code)
	if err != nil {
		q.scheduler.release(t)
		return model.Outcome{}, err
	}
	q.claims.hold(sub.ID)
	q.checks.supersede(User(userID), code)

	judged := make(chan model.Outcome, 1)
	go func() {
		defer q.scheduler.release(t)
		defer close(judged)
		defer q.releaseClaim(sub.ID)
		if outcome, err := q.judgeNew(t, sub, p, quick); err == nil {
			outcome.Submission = outcome.ForSolver()
			if judged <- outcome; outcome.Result.Checking {
				q.checkSoon(sub)
			}
		} else if !errors.Is(err, model.ErrNotFound) {
			q.log.Warn("a submission is put off", "submission", sub.ID, "error", err)
		}
	}()
	select {
	case outcome, ok := <-judged:
		if ok {
			return outcome, nil
		}
	case <-time.After(maxSubmitWait):
	case <-ctx.Done():
		return model.Outcome{}, ctx.Err()
	}
	return model.Outcome{}, unavailable(fmt.Sprintf(
		"Your code is saved as submission %d and will be judged as soon as possible. Look for it in your history.", sub.ID))
}

// judgeNew gives a first verdict. If it fails, the job stays for the background.
func (q *Queue) judgeNew(t *ticket, sub model.Submission, p *spec.Problem, quick bool) (model.Outcome, error) {
	if err := q.wait(q.requests, t); err != nil {
		return model.Outcome{}, err
	}
	report, err := q.gradeNew(q.scheduler.terms(q.requests, t), sub, p, quick)
	if err != nil {
		return model.Outcome{}, err
	}
	outcome, err := q.record(sub, model.Judge, report)
	if err == nil && !report.Result.Checking && q.deservesRetry(store.Job{}, sub, report) {
		// If this fails, the job stays set aside until the next start.
		_ = q.store.PostponeJob(context.WithoutCancel(q.requests), sub.ID, firstRetry, true)
	}
	return outcome, err
}

func (q *Queue) gradeSubmission(ctx context.Context, sub model.Submission, p *spec.Problem, task model.Task) (model.Report, error) {
	request, err := q.requestFor(ctx, sub, p, task)
	if err != nil {
		return model.Report{}, err
	}
	return q.gradeFor(ctx, request, sub, task)
}

// requestFor replays the submission's seed, if it has been run before.
func (q *Queue) requestFor(ctx context.Context, sub model.Submission, p *spec.Problem, task model.Task) (grade.Request, error) {
	earlier, err := q.store.EarlierFailures(ctx, sub)
	if err != nil {
		return grade.Request{}, err
	}
	firstSlug, err := q.store.FirstSlug(ctx, p.Slug)
	if err != nil {
		return grade.Request{}, err
	}
	request := grade.Request{Problem: p, Code: sub.Code, Mode: grade.Submit, StepsSecret: q.stepsSecret, FirstSlug: firstSlug, Earlier: earlier}
	if request.Added, err = q.store.AddedCases(ctx, sub); err != nil {
		return grade.Request{}, err
	}
	if sub.Unconfirmed != nil {
		return checkRequest(request, *sub.Unconfirmed), nil
	}
	if task != model.Judge {
		request.Mode, request.Seed = grade.Confirm, &sub.Result.Seed
	}
	if task == model.Confirm && sub.Result.Engine == model.Interp {
		request.Prior, request.PriorUncounted = sub.Result.Verdict, sub.Result.Score != nil && sub.Result.Score.StepsPending
	}
	return request, nil
}

// gradeFor grades a submission's request, and settles whether a confirmation is owed.
func (q *Queue) gradeFor(ctx context.Context, request grade.Request, sub model.Submission, task model.Task) (model.Report, error) {
	report, err := q.grade(ctx, request, sub.UserID)
	q.holdRejection(sub, &report)
	if task != model.Judge {
		report.ConfirmationOwed = false
	} else if q.wantsCompiler(report) {
		report.ConfirmationOwed = true
		if r := &report.Result; r.Pending == "" && (r.LargeCasesLeft > 0 || r.Unchecked || len(request.Added) > 0) {
			r.Pending, r.Concurrency = "the checks that take the compiler", ""
		}
	}
	return report, err
}

// wantsCompiler reports whether an acceptance lacks a confirmation that could be had.
func (q *Queue) wantsCompiler(report model.Report) bool {
	return report.Result.Verdict == model.Accepted && !report.Result.Confirmed && q.expectsCompiler(report)
}

// record saves a verdict even during shutdown, since the work is done.
func (q *Queue) record(sub model.Submission, task model.Task, report model.Report) (model.Outcome, error) {
	outcome, err := q.store.Record(context.WithoutCancel(q.requests), sub.ID, task, report)
	if err != nil || report.Result.Checking {
		return outcome, err
	}
	result := outcome.Result
	q.log.Info("judged", "submission", sub.ID, "task", task, "user", sub.UserID, "problem", sub.Problem,
		"verdict", result.Verdict, "engine", result.Engine)
	if outcome.Overturned && !sub.Overturned {
		q.metrics.overturned.WithLabelValues(string(task)).Inc()
	}
	return outcome, nil
}

func (q *Queue) releaseClaim(submissionID int64) {
	q.claims.release(submissionID)
	q.changed.fire()
}
