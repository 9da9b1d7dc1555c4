package sandbox

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/fore-judge/fore/sandbox/internal/native"
)

const (
	// prepareTimeout allows for building the standard library on a slow host.
	prepareTimeout = 15 * time.Minute
	// patience is how long jobs wait for a lost toolchain to be prepared again, before the interpreter carries on.
	patience = 5 * time.Second
	// After a failure the next try waits a growing multiple of the time that it took, so that trying costs little.
	restStep, maxRestFactor = 10, 60
	minRest, maxRest        = time.Second, 5 * time.Minute
)

// compiler prepares an engine on first use, and again whenever it has none that works.
type compiler struct {
	// suspect tells prepare that something has failed before.
	prepare func(ctx context.Context, suspect bool) (*native.Engine, error)
	// A failure to prepare wraps absent, or away, if that is set, once an engine has been lost.
	absent, away error
	closing      context.Context
	cancel       context.CancelFunc
	preparing    sync.WaitGroup

	mu     sync.Mutex
	latest *preparation
	lost   bool
}

// A preparation is one try at getting an engine.
type preparation struct {
	done   chan struct{}
	engine *native.Engine
	err    error
	// retryAt is when a failed one may be followed by another.
	retryAt time.Time
	// failures counts those in a row before it.
	failures int
	// If meanwhile is set, it is the answer from answerAt until the preparation is done.
	meanwhile error
	answerAt  time.Time
}

func newCompiler(absent, away error, prepare func(context.Context, bool) (*native.Engine, error)) *compiler {
	ctx, cancel := context.WithCancel(context.Background())
	return &compiler{prepare: prepare, absent: absent, away: away, closing: ctx, cancel: cancel}
}

// current returns the latest preparation, having started one if it is time to.
func (c *compiler) current() *preparation {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch p := c.latest; {
	case p == nil:
		c.start(&preparation{})
	case !p.finished() || p.err == nil:
	case c.away == nil && errors.Is(p.err, ErrNativeAway):
		// It failed only for want of the ordinary compiler, which may be back.
		c.start(&preparation{})
	case time.Now().After(p.retryAt):
		c.start(&preparation{meanwhile: p.err, failures: p.failures + 1})
	}
	return c.latest
}

// lose replaces a preparation whose engine has stopped working, unless another caller has.
func (c *compiler) lose(broken *preparation, why error) *preparation {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.latest == broken {
		next := &preparation{}
		if c.lost = true; c.away != nil {
			next.meanwhile, next.answerAt = fmt.Errorf("%w: %w", c.away, why), time.Now().Add(patience)
		}
		c.start(next)
	}
	return c.latest
}

func (c *compiler) start(p *preparation) {
	suspect, kind := c.latest != nil, c.absent
	if c.lost && c.away != nil {
		kind = c.away
	}
	c.latest, p.done = p, make(chan struct{})
	if p.err = c.closing.Err(); p.err != nil {
		p.err = fmt.Errorf("%w: %w", kind, p.err)
		close(p.done)
		return
	}
	c.preparing.Go(func() {
		defer close(p.done)
		ctx, cancel := context.WithTimeout(c.closing, prepareTimeout)
		defer cancel()
		began := time.Now()
		switch engine, err := c.prepare(ctx, suspect); {
		case err == nil:
			p.engine = engine
		case errors.Is(err, ErrNativeAway):
			p.err = err
		default:
			p.err = fmt.Errorf("%w: %w", kind, err)
		}
		rest := time.Duration(min(restStep*(p.failures+1), maxRestFactor)) * time.Since(began)
		p.retryAt = time.Now().Add(min(max(rest, minRest), maxRest))
	})
}

// state is that of the latest preparation. It starts none.
func (c *compiler) state() (*native.Engine, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.latest == nil {
		return nil, nil
	}
	return c.latest.state()
}

func (c *compiler) close() {
	c.mu.Lock()
	c.cancel()
	c.mu.Unlock()
	c.preparing.Wait()
}

func (p *preparation) finished() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// state gives neither an engine nor an error while the preparation is worth waiting for.
func (p *preparation) state() (*native.Engine, error) {
	switch {
	case p.finished():
		return p.engine, p.err
	case time.Now().Before(p.answerAt):
		return nil, nil
	}
	return nil, p.meanwhile
}

func (p *preparation) wait(ctx context.Context) (*native.Engine, error) {
	var impatient <-chan time.Time
	if p.meanwhile != nil {
		impatient = time.After(time.Until(p.answerAt))
	}
	select {
	case <-p.done:
	case <-impatient:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	return p.state()
}
