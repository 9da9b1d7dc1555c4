package analysis

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

// lull is how long the pool is left alone before it shrinks to one worker.
const lull = time.Second

var errClosed = errors.New("the analysis process is closed")

// terms are those on which a Pool's workers work.
type terms struct {
	role   string
	budget subprocess.Budget
	// After the lull, only the spare workers are kept.
	lull   time.Duration
	spares int
	// yielding workers give way to all other processes.
	yielding bool
}

// Pool is a set of workers, started as they are needed. It is safe for concurrent use.
type Pool struct {
	// busy holds a token for each task under way.
	busy   chan struct{}
	shrink *time.Timer
	terms  terms
	// editors answers Assist, with workers of its own.
	editors *editors

	mu     sync.Mutex
	idle   []*process
	closed bool
}

// New returns a Pool, which must be closed. It has one worker more than there
// are processors, so that source which stalls some still leaves one free.
func New() *Pool {
	p := newPool(runtime.GOMAXPROCS(0)+1, terms{role: workerRole, budget: taskBudget(), lull: lull, spares: 1})
	p.editors = newEditors(max(minEditorWorkers, runtime.GOMAXPROCS(0)))
	return p
}

func newPool(workers int, t terms) *Pool {
	p := &Pool{busy: make(chan struct{}, workers), terms: t}
	p.shrink = time.AfterFunc(t.lull, func() { p.keepIdle(t.spares) })
	return p
}

// Close ends the idle workers, and each of the others when its task is done.
func (p *Pool) Close() {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.keepIdle(0)
	if p.editors != nil {
		p.editors.pool.Close()
	}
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
		return startProcess(p.terms)
	case !worker.alive():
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
		p.shrink.Reset(p.terms.lull)
	} else {
		worker.end()
	}
}
