package queue

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

const (
	// maxAttempts bounds the tries at a job that takes the server down with it.
	maxAttempts = 10
	// maxRetries bounds those at a job that ends with a doubtful result.
	maxRetries = 4
	// firstRetry doubles with each attempt.
	firstRetry = time.Second
)

// work does one stored job.
func (q *Queue) work(ctx context.Context, job store.Job) error {
	sub, err := q.store.Submission(ctx, job.SubmissionID)
	if err != nil {
		return err
	}
	if left, err := q.leaveForCompiler(ctx, job, sub); left {
		return err
	}
	if job.Attempts >= maxAttempts {
		return q.giveUp(ctx, sub, "The judge failed several times on this submission. That is not a verdict on your code.")
	}
	p, err := q.lookup(ctx, sub.Problem)
	if errors.Is(err, model.ErrNotFound) {
		return q.giveUp(ctx, sub, "The problem was removed before this submission could be judged.")
	} else if err != nil {
		return errors.Join(err, q.store.PostponeJob(ctx, sub.ID, time.Minute, true))
	}
	switch task := job.Priority.Task(); {
	case sub.Unconfirmed != nil:
		return q.attempt(ctx, job, sub, p, model.Judge)
	case job.Priority == store.Challenged && sub.Version == p.Version:
		return q.meetCases(ctx, job, sub, p)
	case task == model.Rejudge && sub.Version == p.Version && !job.Forced:
		return q.store.FinishJob(ctx, sub)
	case task == model.Confirm && sub.Version != p.Version:
		return q.attempt(ctx, job, sub, p, model.Rejudge)
	default:
		return q.attempt(ctx, job, sub, p, task)
	}
}

func (q *Queue) attempt(ctx context.Context, job store.Job, sub model.Submission, p *spec.Problem, task model.Task) error {
	if err := q.store.StartJob(ctx, sub.ID); err != nil {
		return err
	}
	report, err := q.gradeSubmission(ctx, sub, p, task)
	shuttingDown := ctx.Err() != nil
	ctx = context.WithoutCancel(ctx)
	switch {
	case err != nil:
		return errors.Join(err, q.store.PostponeJob(ctx, sub.ID, firstRetry<<job.Attempts, !shuttingDown))
	case report.CompilerAway && answered(sub):
		return q.store.PostponeJob(ctx, sub.ID, firstRetry, false)
	case !report.Result.Checking && q.deservesRetry(job, sub, report):
		return q.store.PostponeJob(ctx, sub.ID, firstRetry<<job.Attempts, true)
	case task != model.Judge && !conclusive(sub, report.Result):
		return q.store.SetJobAside(ctx, sub, p.Version)
	}
	if _, err = q.record(sub, task, report); errors.Is(err, store.ErrDiskFull) {
		// However long the disk stays full, that must not use up the job's attempts.
		return errors.Join(err, q.store.PostponeJob(ctx, sub.ID, errorPause, false))
	}
	return err
}

// deservesRetry reports whether a result may owe more to the moment than to
// the code. The seed stays the same, so a retry is no second chance.
func (q *Queue) deservesRetry(job store.Job, sub model.Submission, report model.Report) bool {
	switch result := report.Result; {
	case job.Attempts >= maxRetries:
		return false
	case result.Verdict == model.JudgeError:
		return !report.ProblemAtFault
	case sub.Result.Verdict != model.Accepted && sub.Result.Challenge == 0:
		return false
	case result.Verdict == model.TimeLimit:
		return job.Attempts == 0
	default:
		return q.wantsCompiler(report)
	}
}

// conclusive reports whether a result may replace sub's verdict. What the
// interpreter cannot run, or runs too slowly, says nothing against the compiler.
func conclusive(sub model.Submission, result model.Result) bool {
	switch result.Verdict {
	case model.JudgeError, model.Unsupported:
		return false
	case model.TimeLimit, model.MemoryLimit:
		return result.Engine == model.Native || sub.Result.Engine != model.Native
	}
	return true
}

// giveUp sets a job aside. A submission with no verdict gets JudgeError, so that nobody waits for ever.
func (q *Queue) giveUp(ctx context.Context, sub model.Submission, message string) error {
	q.log.Warn("a stored job is set aside", "submission", sub.ID, "problem", sub.Problem, "reason", message)
	if sub.Judged() {
		return q.store.SetJobAside(ctx, sub, "")
	}
	_, err := q.record(sub, model.Judge, model.Report{Result: model.Result{Verdict: model.JudgeError, Message: message}})
	return err
}
