package queue

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

// QuickSubmit is Submit, but does not wait for the compiler to check the interpreter's rejection.
// The submission is then Unconfirmed, and the compiler gives its first verdict.
func (q *Queue) QuickSubmit(ctx context.Context, userID int64, p *spec.Problem, code string) (model.Outcome, error) {
	return q.submit(ctx, userID, p, code, true)
}

// checkSoon gives the check of a quick rejection a turn of its user's. If there is no room, it is routine work.
func (q *Queue) checkSoon(sub model.Submission) {
	if t, refusal := q.scheduler.admit(User(sub.UserID), checking, false); refusal == nil {
		q.claims.hold(sub.ID)
		go q.workClaimed(t, store.Job{SubmissionID: sub.ID, Priority: store.Confirming})
	}
}

// workInOrder does a stored job after the checks of the same solver's earlier submissions,
// since they decide which cases this one must pass.
func (q *Queue) workInOrder(ctx context.Context, job store.Job) error {
	sub, err := q.store.Submission(ctx, job.SubmissionID)
	if err == nil {
		err = q.checkEarlier(ctx, sub)
	}
	if err != nil {
		return err
	}
	return q.workOnce(ctx, job)
}

// checkEarlier makes those checks in the caller's slot. Waiting for whoever has claimed
// them could last for ever, as they may be in line for that slot.
func (q *Queue) checkEarlier(ctx context.Context, sub model.Submission) error {
	owed, err := q.store.ChecksBefore(ctx, sub)
	if err != nil {
		return err
	}
	// The checks take the compiler, and one that is under way may be held back.
	if long := subprocess.TermsOf(ctx).Long; long != nil && len(owed) > 0 {
		long()
	}
	for _, job := range owed {
		q.claims.hold(job.SubmissionID)
		err := q.workOnce(ctx, job)
		q.releaseClaim(job.SubmissionID)
		if err != nil && !errors.Is(err, model.ErrNotFound) {
			return err
		}
	}
	return nil
}

// workOnce does a job, or waits for it if it is under way.
func (q *Queue) workOnce(ctx context.Context, job store.Job) error {
	_, err, _ := q.underWay.Do(strconv.FormatInt(job.SubmissionID, 10), func() (any, error) { return nil, q.work(ctx, job) })
	return err
}

// gradeNew gives a new submission's first report. One that is final must rest on what the
// compiler made of the submissions before, so it is made again if that changes the cases.
func (q *Queue) gradeNew(ctx context.Context, sub model.Submission, p *spec.Problem, quick bool) (model.Report, error) {
	request, err := q.requestFor(ctx, sub, p, model.Judge)
	if err != nil {
		return model.Report{}, err
	}
	request.Quick = quick
	report, err := q.gradeFor(ctx, request, sub, model.Judge)
	if err != nil || !restsOnEarlier(report) {
		return report, err
	}
	if err := q.checkEarlier(ctx, sub); err != nil {
		return report, err
	}
	earlier, err := q.store.EarlierFailures(ctx, sub)
	if err != nil || slices.Equal(earlier, request.Earlier) {
		return report, err
	}
	request.Earlier, request.Seed = earlier, &report.Result.Seed
	return q.gradeFor(ctx, request, sub, model.Judge)
}

// restsOnEarlier reports whether a report is the last word on code that met some cases.
func restsOnEarlier(report model.Report) bool {
	r := report.Result
	return !r.Checking && !report.ConfirmationOwed && r.Verdict != model.CompileError && r.Verdict != model.Forbidden && r.Verdict != model.JudgeError
}

// checkRequest turns a submission's request into the check of its quick rejection.
func checkRequest(request grade.Request, quick model.Report) grade.Request {
	request = request.CheckOf(quick.Result)
	if quick.Version != request.Problem.Version {
		// On other tests, another verdict is no disagreement.
		request.Prior, request.PriorEvidence = "", ""
	}
	return request
}
