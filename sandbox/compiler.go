package sandbox

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"github.com/fore-judge/fore/sandbox/internal/native"
)

// ErrNoNative reports that the host has no usable Go toolchain.
var ErrNoNative = errors.New("the native engine is not available")

// prepareTimeout allows for building the standard library on a slow host.
const prepareTimeout = 15 * time.Minute

// guestSource is compiled into every native snippet.
//
//go:embed internal/wire internal/confine internal/guest
var guestSource embed.FS

// PrepareNative starts preparing the native engine in the background.
func (s *Sandbox) PrepareNative() { s.compiler.current() }

// WaitNative returns nil once the native engine is ready. Its error wraps
// ErrNoNative, with the reason, if that will never be.
func (s *Sandbox) WaitNative(ctx context.Context) error {
	_, err := s.compiler.current().wait(ctx)
	return err
}

// NativeReady reports whether the native engine can compile without waiting.
func (s *Sandbox) NativeReady() bool {
	p := s.compiler.finished()
	return p != nil && p.err == nil
}

// NativeAbsent reports whether the host is known by now to have no usable toolchain.
func (s *Sandbox) NativeAbsent() bool {
	p := s.compiler.finished()
	return p != nil && p.err != nil
}

// compiler prepares the native engine on first use, and again if its cache is emptied.
type compiler struct {
	prepare func(context.Context, fs.FS) (*native.Engine, error)
	// absent is what a failure to prepare wraps.
	absent  error
	closing context.Context
	cancel  context.CancelFunc
	mu      sync.Mutex
	latest  *preparation
}

type preparation struct {
	done   chan struct{}
	engine *native.Engine
	err    error
}

func newCompiler(prepare func(context.Context, fs.FS) (*native.Engine, error), absent error) *compiler {
	ctx, cancel := context.WithCancel(context.Background())
	return &compiler{prepare: prepare, absent: absent, closing: ctx, cancel: cancel}
}

// newRaceCompiler leaves the processors to the ordinary compiler until that is ready.
func newRaceCompiler(ordinary *compiler) *compiler {
	return newCompiler(func(ctx context.Context, support fs.FS) (*native.Engine, error) {
		if _, err := ordinary.current().wait(ctx); err != nil {
			return nil, err
		}
		return native.PrepareRace(ctx, support)
	}, ErrNoRaceDetector)
}

func (c *compiler) current() *preparation { return c.after(nil) }

// finished returns the latest preparation if it has ended, or else nil.
func (c *compiler) finished() *preparation {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.latest != nil {
		select {
		case <-c.latest.done:
			return c.latest
		default:
		}
	}
	return nil
}

// after returns the latest preparation, starting a new one if that is stale.
func (c *compiler) after(stale *preparation) *preparation {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.latest == stale {
		c.latest = &preparation{done: make(chan struct{})}
		go c.latest.run(c)
	}
	return c.latest
}

func (p *preparation) run(c *compiler) {
	defer close(p.done)
	ctx, cancel := context.WithTimeout(c.closing, prepareTimeout)
	defer cancel()
	support, err := fs.Sub(guestSource, "internal")
	if err == nil {
		p.engine, err = c.prepare(ctx, support)
	}
	if err != nil {
		p.err = fmt.Errorf("%w: %w", c.absent, err)
	}
}

func (p *preparation) wait(ctx context.Context) (*native.Engine, error) {
	select {
	case <-p.done:
		return p.engine, p.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *compiler) compile(ctx context.Context, files []string) (*native.Binary, error) {
	prepared := c.current()
	engine, err := prepared.wait(ctx)
	if err != nil {
		return nil, err
	}
	binary, err := engine.Compile(ctx, files)
	if err == nil || ctx.Err() != nil || engine.Intact() {
		return binary, err
	}
	if engine, err = c.after(prepared).wait(ctx); err != nil {
		return nil, err
	}
	return engine.Compile(ctx, files)
}

func (c *compiler) close() {
	c.cancel()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.latest != nil {
		<-c.latest.done
	}
}
