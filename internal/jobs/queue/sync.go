package queue

import (
	"maps"
	"slices"
	"sync"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

// A signal wakes everyone who took its channel before it fired.
type signal struct {
	mu      sync.Mutex
	waiting chan struct{}
}

func (s *signal) next() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting == nil {
		s.waiting = make(chan struct{})
	}
	return s.waiting
}

func (s *signal) fire() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting != nil {
		close(s.waiting)
		s.waiting = nil
	}
}

// claims are the submissions that this process is working on.
type claims struct {
	mu   sync.Mutex
	held map[int64]int
}

func (c *claims) hold(id int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.held[id]++
}

// take claims the job that find returns, or returns model.ErrNotFound if it is
// claimed already. No claim ends while find looks, so the job is still owed.
func (c *claims) take(find func(held []int64) (store.Job, error)) (store.Job, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	job, err := find(slices.Collect(maps.Keys(c.held)))
	if err != nil {
		return job, err
	}
	if c.held[job.SubmissionID] > 0 {
		return job, model.ErrNotFound
	}
	c.held[job.SubmissionID]++
	return job, nil
}

func (c *claims) list() []int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Keys(c.held))
}

func (c *claims) release(id int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[id]--; c.held[id] == 0 {
		delete(c.held, id)
	}
}
