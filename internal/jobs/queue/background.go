package queue

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

const (
	// pollInterval finds jobs that fall due by the clock, or that another process added.
	pollInterval = 500 * time.Millisecond
	// errorPause keeps a failing database from filling the log.
	errorPause = 5 * time.Second
	// announceInterval finds what a worker with no compiler has judged beside one that has.
	announceInterval = time.Minute
)

// drain works through the stored jobs of some priorities until Close.
func (q *Queue) drain(c class, first, last store.Priority) {
	for q.background.Err() == nil {
		changed := q.changed.next()
		switch err := q.startNext(c, first, last); {
		case err == nil:
		case errors.Is(err, model.ErrNotFound):
			pause(q.background, pollInterval, changed)
		case q.background.Err() == nil:
			q.log.Error("cannot start a stored job", "error", err)
			pause(q.background, errorPause, nil)
		}
	}
}

// startNext waits for a slot and starts a job in it. It returns model.ErrNotFound if none is due.
func (q *Queue) startNext(c class, first, last store.Priority) error {
	if q.runner.Capacity().Compiler.awaited() {
		// Anything but a first verdict would only sit in its slot.
		last = store.Judging
	}
	find := func(held []int64) (store.Job, error) { return q.store.NextJob(q.background, first, last, held) }
	if _, err := find(q.claims.list()); err != nil {
		return err
	}
	t, err := q.scheduler.admit(c.String(), c, false)
	if err != nil {
		return err
	}
	if err := q.wait(q.background, t); err != nil {
		q.scheduler.release(t)
		return err
	}
	// Look again, as something more pressing may have come during the wait.
	return q.start(t, find)
}

// start claims a job and does it in the background. It takes over the ticket.
func (q *Queue) start(t *ticket, find func(held []int64) (store.Job, error)) error {
	job, err := q.claims.take(find)
	if err != nil {
		q.scheduler.release(t)
		return err
	}
	go q.workClaimed(t, job)
	return nil
}

// workClaimed does a job in its turn, and then gives up the claim and the ticket.
func (q *Queue) workClaimed(t *ticket, job store.Job) {
	defer q.scheduler.release(t)
	defer q.releaseClaim(job.SubmissionID)
	err := q.scheduler.wait(q.background, t)
	if err == nil {
		err = q.workInOrder(q.scheduler.terms(q.background, t), job)
	}
	// A submission is not found if its account was deleted meanwhile.
	if err != nil && q.background.Err() == nil && !errors.Is(err, model.ErrNotFound) {
		q.log.Error("a stored job failed", "submission", job.SubmissionID, "error", err)
		pause(q.background, errorPause, nil)
	}
}

// announceCompiler makes due what has waited for the native engine, each time that it comes or comes back.
func (q *Queue) announceCompiler() {
	var announced time.Time
	_, remote := q.runner.(RemoteRunner)
	for missed := false; q.background.Err() == nil; pause(q.background, pollInterval, nil) {
		if state := q.runner.Capacity().Compiler; state != CompilerReady {
			announced, missed = time.Time{}, missed || state != CompilerPreparing
			continue
		}
		if !announced.IsZero() && (!remote || time.Since(announced) < announceInterval) {
			continue
		}
		err := q.store.UseCompiler(q.background)
		if err == nil && missed {
			err = q.store.ResumeJobs(q.background)
		}
		if err == nil {
			announced, missed = time.Now(), false
			q.changed.fire()
		} else if q.background.Err() == nil {
			q.log.Error("cannot queue confirmations", "error", err)
			pause(q.background, errorPause, nil)
		}
	}
}

// pause sleeps until the time is up, ctx ends or wake closes.
func pause(ctx context.Context, d time.Duration, wake <-chan struct{}) {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
	case <-ctx.Done():
	case <-wake:
	}
}
