package analysis

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/assist"
	"github.com/fore-judge/fore/internal/lang/golf"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

const (
	minEditorWorkers = 8
	// The bounds of one question. An honest one takes a few milliseconds.
	questionCPU      = 500 * time.Millisecond
	questionWall     = 2 * time.Second
	questionResident = 128 << 20
	// tenure is how long a question may keep its worker from one that finds none free.
	tenure = 250 * time.Millisecond
	// maxQuestionWait bounds the wait behind the asker's own questions.
	maxQuestionWait = 10 * time.Second
	// editorLull outlasts a pause for thought.
	editorLull = 30 * time.Second
)

// ErrBusy says that a question was not answered, to let others be.
var ErrBusy = errors.New("the analysis processes are busy")

// Asker is whose question it is. A Client is an account or an address, and Browser tells apart those who share one.
type Asker struct{ Client, Browser string }

// Assist answers an editor's question. It uses none of the workers that verdicts
// need, and an asker's questions wait only for one another. An error is ErrBusy, the judge's fault, or ctx's.
func (p *Pool) Assist(ctx context.Context, asker Asker, question assist.Question) (assist.Answer, error) {
	done, err := p.editors.do(ctx, asker, task{Question: &question})
	switch {
	case err != nil:
		return assist.Answer{}, err
	case done.Answer == nil:
		return assist.Answer{Refusal: done.Prepared.Diagnostics[0].Message}, nil
	}
	return *done.Answer, nil
}

// ScoreFor is Score for code that is being typed, on the terms of Assist.
func (p *Pool) ScoreFor(ctx context.Context, asker Asker, code string) (golf.Score, []snippet.Diagnostic, error) {
	done, err := p.editors.do(ctx, asker, task{Operation: opScore, Request: Request{Code: code}})
	return done.Prepared.Score, done.Prepared.Diagnostics, err
}

// editors shares some workers out: one to an asker, and at most half to a client.
type editors struct {
	pool    *Pool
	workers int
	tenure  time.Duration

	mu sync.Mutex
	// turns are under way, oldest first.
	turns []*turn
	// freed is closed, and replaced, when one of them ends.
	freed chan struct{}
}

type turn struct {
	asker Asker
	began time.Time
	stop  context.CancelCauseFunc
}

func newEditors(workers int) *editors {
	budget := subprocess.Budget{CPU: questionCPU, Wall: questionWall, Resident: questionResident}
	pool := newPool(workers, terms{role: workerRole, budget: budget, lull: editorLull, spares: 2, yielding: true})
	return &editors{pool: pool, workers: workers, tenure: tenure, freed: make(chan struct{})}
}

func (e *editors) do(ctx context.Context, asker Asker, t task) (done reply, err error) {
	err = e.inTurn(ctx, asker, func(ctx context.Context) (err error) {
		done, err = e.pool.do(ctx, t)
		return err
	})
	return done, err
}

// inTurn calls work, whose context ends if it must give way.
func (e *editors) inTurn(ctx context.Context, asker Asker, work func(context.Context) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	t := &turn{asker: asker, stop: stop}
	patience := time.After(maxQuestionWait)
	for freed := e.begin(t); freed != nil; freed = e.begin(t) {
		select {
		case <-freed:
		case <-time.After(tenure / 5):
		case <-patience:
			return ErrBusy
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	defer e.end(t)
	err := work(ctx)
	if err != nil && errors.Is(context.Cause(ctx), ErrBusy) {
		return ErrBusy
	}
	return err
}

// begin returns nil if the turn has begun, and otherwise what to wait for. It stops
// the oldest turn of someone else that is in the way, once that has had its tenure.
func (e *editors) begin(t *turn) <-chan struct{} {
	e.mu.Lock()
	defer e.mu.Unlock()
	var inTheWay []*turn
	for _, other := range e.turns {
		if other.asker == t.asker {
			return e.freed
		}
		if other.asker.Client == t.asker.Client {
			inTheWay = append(inTheWay, other)
		}
	}
	switch {
	case len(inTheWay) >= e.workers/2:
	case len(e.turns) >= e.workers:
		inTheWay = e.turns
	default:
		t.began, e.turns = time.Now(), append(e.turns, t)
		return nil
	}
	if oldest := inTheWay[0]; time.Since(oldest.began) >= e.tenure {
		oldest.stop(ErrBusy)
	}
	return e.freed
}

func (e *editors) end(t *turn) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.turns = slices.DeleteFunc(e.turns, func(other *turn) bool { return other == t })
	close(e.freed)
	e.freed = make(chan struct{})
}
