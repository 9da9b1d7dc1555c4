package queue

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

// TakesChallenges fails with Unavailable unless there is a compiler to decide one.
func (q *Queue) TakesChallenges() error {
	switch capacity := q.runner.Capacity(); {
	case capacity.Cores == 0:
		return unavailable("No worker is connected to run code. Try again in a moment.")
	case capacity.Compiler == NoCompiler:
		return fault.New(fault.Unavailable, "Only compiled code can decide a challenge, and this server has no Go toolchain.")
	case capacity.Compiler == CompilerAway:
		return unavailable("Only compiled code can decide a challenge, and the Go compiler is away for the moment. Try again later.")
	}
	return nil
}

// Challenge puts a typed input to another's code, in the challenger's own turn. Nothing is recorded.
// The report has a Trial.
func (q *Queue) Challenge(ctx context.Context, challengerID int64, p *spec.Problem, code, input string) (report model.Report, err error) {
	if err := q.TakesChallenges(); err != nil {
		return report, err
	}
	err = q.inTurn(ctx, User(challengerID), interactive, func(ctx context.Context) (err error) {
		report, err = q.grade(ctx, grade.ChallengeRequest(p, code, input), 0)
		return err
	})
	if err == nil && (report.Trial == nil || report.Result.Verdict != model.Accepted) {
		err = unavailable("The judge could not run that solution, so the challenge was not decided. Try again later.")
	}
	return report, err
}

// Wake starts on the jobs that another part of the site has just stored.
func (q *Queue) Wake() { q.changed.fire() }

// meetCases does a job of priority Challenged. The problem's own cases are not run again, so
// neither chance nor a busy host can cost the code its verdict or its steps.
func (q *Queue) meetCases(ctx context.Context, job store.Job, sub model.Submission, p *spec.Problem) error {
	owed, err := q.store.OwedCases(ctx, sub.ID)
	if err != nil {
		return err
	} else if len(owed) == 0 {
		return q.store.RecordCases(ctx, sub.ID, nil, p.Version)
	} else if q.runner.Capacity().Compiler == NoCompiler {
		// A verdict that is due to be restored need not wait for one.
		return errors.Join(q.store.RecordCases(ctx, sub.ID, nil, p.Version), q.store.SetJobAside(ctx, sub, p.Version))
	}
	if err := q.store.StartJob(ctx, sub.ID); err != nil {
		return err
	}
	report, err := q.grade(ctx, grade.MeetRequest(p, sub.Code, owed), sub.UserID)
	shuttingDown := ctx.Err() != nil
	ctx = context.WithoutCancel(ctx)
	switch {
	case err != nil:
		return errors.Join(err, q.store.PostponeJob(ctx, sub.ID, firstRetry<<job.Attempts, !shuttingDown))
	case report.CompilerAway:
		return q.store.PostponeJob(ctx, sub.ID, firstRetry, false)
	case len(report.Added) == 0 && job.Attempts < maxRetries && !report.ProblemAtFault:
		return q.store.PostponeJob(ctx, sub.ID, firstRetry<<job.Attempts, true)
	case len(report.Added) == 0:
		return q.store.SetJobAside(ctx, sub, p.Version)
	}
	if err = q.store.RecordCases(ctx, sub.ID, report.Added, report.Version); errors.Is(err, store.ErrDiskFull) {
		return errors.Join(err, q.store.PostponeJob(ctx, sub.ID, errorPause, false))
	}
	return err
}
