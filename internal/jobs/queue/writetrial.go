package queue

import (
	"errors"
	"sync"
	"time"
)

const (
	// trialLifetime is how long the outcome of a trial write stands, however often it is asked for.
	trialLifetime = 2 * time.Second
	// trialWait is how long a caller waits for a trial, which may be behind other writes, before taking the last outcome.
	trialWait = 500 * time.Millisecond
	// trialStuck is when an unfinished trial counts as a failure.
	trialStuck = 20 * time.Second
)

var errWriteStuck = errors.New("the trial write has not finished")

// writeTrial is the latest try at writing to the database.
type writeTrial struct {
	mu    sync.Mutex
	began time.Time
	// running is nil between trials.
	running chan struct{}
	err     error
}

// tryWrite returns why the database cannot be written. All who ask share one trial.
func (q *Queue) tryWrite() error {
	t := &q.writeTrial
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.running == nil && time.Since(t.began) > trialLifetime {
		t.began, t.running = time.Now(), make(chan struct{})
		go q.finishWriteTrial()
	}
	if running, left := t.running, trialWait-time.Since(t.began); running != nil {
		t.mu.Unlock()
		pause(q.requests, left, running)
		t.mu.Lock()
	}
	if t.running != nil && time.Since(t.began) > trialStuck {
		return errWriteStuck
	}
	return t.err
}

func (q *Queue) finishWriteTrial() {
	err := q.store.TryWrite(q.requests)
	t := &q.writeTrial
	t.mu.Lock()
	defer t.mu.Unlock()
	if err != nil && t.err == nil && q.requests.Err() == nil {
		q.log.Error("the database cannot be written", "error", err)
	}
	close(t.running)
	t.running, t.err = nil, err
}
