package analysis

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/lang/snippet"
)

// lull is how long the pool is left alone before it shrinks to one worker.
const lull = time.Second

var errClosed = errors.New("the analysis process is closed")

// Pool is a set of workers, started as they are needed. It is safe for concurrent use.
type Pool struct {
	// busy holds a token for each task under way.
	busy   chan struct{}
	shrink *time.Timer
	role   string
	lull   time.Duration

	mu     sync.Mutex
	idle   []*process
	closed bool
}

// New returns a Pool, which must be closed. It has one worker more than there
// are processors, so that source which stalls some still leaves one free.
func New() *Pool { return newPool(workerRole, runtime.GOMAXPROCS(0)+1, lull, 1) }

// newPool returns a Pool that keeps so many idle workers after a lull.
func newPool(role string, workers int, lull time.Duration, kept int) *Pool {
	p := &Pool{busy: make(chan struct{}, workers), role: role, lull: lull}
	p.shrink = time.AfterFunc(lull, func() { p.keepIdle(kept) })
	return p
}

// Close ends the idle workers, and each of the others when its task is done.
func (p *Pool) Close() {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.keepIdle(0)
}

// keepIdle ends all but the idle workers used last.
func (p *Pool) keepIdle(count int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for ; len(p.idle) > count; p.idle = p.idle[1:] {
		p.idle[0].end()
	}
}

func (p *Pool) do(ctx context.Context, t task) (reply, error) {
	t.Request.Code = t.Request.Code[:min(len(t.Request.Code), snippet.MaxFileBytes)]
	select {
	case p.busy <- struct{}{}:
		defer func() { <-p.busy }()
	case <-ctx.Done():
		return reply{}, ctx.Err()
	}
	worker, err := p.take()
	if err != nil {
		return reply{}, err
	}
	defer p.release(worker)
	return worker.perform(ctx, t)
}

// take prefers the worker used last, whose caches are warm.
func (p *Pool) take() (*process, error) {
	p.mu.Lock()
	closed := p.closed
	var worker *process
	if last := len(p.idle) - 1; last >= 0 {
		worker, p.idle = p.idle[last], p.idle[:last]
	}
	p.mu.Unlock()
	switch {
	case closed:
		return nil, errClosed
	case worker == nil:
		return startProcess(p.role)
	case !worker.fit():
		worker.end()
		return p.take()
	}
	return worker, nil
}

func (p *Pool) release(worker *process) {
	fit := worker.fit()
	p.mu.Lock()
	defer p.mu.Unlock()
	if fit && !p.closed {
		p.idle = append(p.idle, worker)
		p.shrink.Reset(p.lull)
	} else {
		worker.end()
	}
}
