package queue

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

// AwaitConfirmation returns a submission, as its author sees it, once the compiler has had its word, or as it stands after limit.
func (q *Queue) AwaitConfirmation(ctx context.Context, submissionID int64, limit time.Duration) (sub model.Submission, err error) {
	err = q.await(ctx, limit, func() (done bool, err error) {
		sub, err = q.store.Submission(ctx, submissionID)
		if sub = sub.ForSolver(); err != nil || !sub.Confirming {
			return sub.Judged(), err
		}
		if sub.Result.Checking {
			// Every page that shows one waits for it, so it must not take the slots of fresh runs.
			return false, nil
		}
		return false, q.prioritize(ctx, sub.UserID, sub.Problem, sub.ID)
	})
	return sub, err
}

// AwaitUnlock reports whether a user may read others' solutions to a problem.
// It waits, up to limit, only if that hangs on a confirmation.
func (q *Queue) AwaitUnlock(ctx context.Context, userID int64, slug string, limit time.Duration) (bool, error) {
	var progress model.Progress
	err := q.await(ctx, limit, func() (done bool, err error) {
		if progress, err = q.store.Progress(ctx, userID, slug); err != nil || progress != model.Solved {
			return true, err
		}
		return false, q.prioritize(ctx, userID, slug, 0)
	})
	return progress == model.Unlocked, err
}

// shortBacklog is the most confirmations that it is worth waiting behind.
const shortBacklog = 8

// AwaitListings waits, up to limit, for the solutions to a problem that have just
// been accepted to be confirmed, so that a list read next has them. It does not
// wait for later ones, behind a backlog, or for the compiler to be prepared.
func (q *Queue) AwaitListings(ctx context.Context, slug string, limit time.Duration) error {
	awaited, err := q.store.DueUnlockings(ctx, slug, shortBacklog)
	if err != nil || len(awaited) == 0 || q.runner.Capacity().Compiler != CompilerReady {
		return err
	}
	return q.await(ctx, limit, func() (done bool, err error) {
		due, err := q.store.DueUnlockings(ctx, slug, shortBacklog)
		return !slices.ContainsFunc(due, func(id int64) bool { return slices.Contains(awaited, id) }), err
	})
}

// await calls check whenever a job ends, until it is done or the time is up.
func (q *Queue) await(ctx context.Context, limit time.Duration, check func() (done bool, err error)) error {
	deadline := time.Now().Add(limit)
	for {
		changed := q.changed.next()
		done, err := check()
		left := time.Until(deadline)
		if done || err != nil || left <= 0 || q.background.Err() != nil {
			return err
		}
		pause(ctx, min(left, pollInterval), changed)
	}
}

// prioritize moves a confirmation out of the background and into its user's own turn, since they are waiting for it.
func (q *Queue) prioritize(ctx context.Context, userID int64, slug string, submissionID int64) error {
	if q.runner.Capacity().Compiler.awaited() {
		return nil
	}
	t, refusal := q.scheduler.admit(User(userID), interactive, false)
	if refusal == nil {
		err := q.start(t, func([]int64) (store.Job, error) { return q.store.DueConfirmation(ctx, userID, slug, submissionID) })
		if !errors.Is(err, model.ErrNotFound) {
			return err
		}
	}
	// It is under way already, or there is no room and the background will see to it.
	return nil
}
