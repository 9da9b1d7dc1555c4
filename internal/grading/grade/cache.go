package grade

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// cacheSize bounds the Suites kept, and with them the executables and cases.
const cacheSize = 48

// suiteCache binds each problem once, and keeps the Suites that were last used.
type suiteCache struct {
	engines kind.Engines

	// Suites work ahead in the background, one at a time.
	background context.Context
	stop       context.CancelFunc
	working    sync.WaitGroup
	turn       chan struct{}

	mu    sync.Mutex
	slots map[cacheKey]*slot
	clock uint64
}

// cacheKey has the text and files as well as the version, which leaves out the wording.
type cacheKey struct {
	slug, file, version, text, files string
	untrusted                        bool
}

type slot struct {
	binding chan struct{} // a lock on suite
	suite   kind.Suite
	// The suiteCache's mutex guards the rest.
	users     int
	lastUsed  uint64
	warming   bool
	restUntil time.Time
}

// newSuiteCache returns an empty suiteCache, which must be closed before the pool and the sandbox.
func newSuiteCache(engines kind.Engines) *suiteCache {
	c := &suiteCache{engines: engines, turn: make(chan struct{}, 1), slots: map[cacheKey]*slot{}}
	c.background, c.stop = context.WithCancel(context.Background())
	return c
}

// use calls f with the problem's Suite, which stays open until f returns.
func (c *suiteCache) use(ctx context.Context, p *spec.Problem, f func(kind.Suite) error) error {
	s := c.acquire(p)
	defer c.release(s)
	e, err := c.bound(ctx, s, p)
	if err != nil {
		return err
	}
	return f(e)
}

func (c *suiteCache) bound(ctx context.Context, s *slot, p *spec.Problem) (_ kind.Suite, err error) {
	select {
	case s.binding <- struct{}{}:
		defer func() { <-s.binding }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s.suite == nil {
		k, ok := p.Kind.(kind.Kind)
		if !ok {
			return nil, fmt.Errorf("the problem %s was loaded without its kind", p.Slug)
		}
		s.suite, err = k.NewSuite(subprocess.Shared(ctx), c.engines, p)
	}
	return s.suite, err
}

func (c *suiteCache) acquire(p *spec.Problem) *slot {
	key := cacheKey{p.Slug, p.File, p.Version, p.Text, p.FilesDigest, p.Untrusted}
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.slots[key]
	if s == nil {
		s = &slot{binding: make(chan struct{}, 1)}
		c.slots[key] = s
	}
	c.clock++
	s.users, s.lastUsed = s.users+1, c.clock
	return s
}

func (c *suiteCache) release(s *slot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.users--
	c.shrink()
}

// shrink closes the idle Suites that were used longest ago, until the rest fit.
func (c *suiteCache) shrink() {
	size := cacheSize
	if c.background.Err() != nil {
		size = 0
	}
	for len(c.slots) > size {
		var oldest *slot
		var oldestKey cacheKey
		for key, s := range c.slots {
			if s.users == 0 && (oldest == nil || s.lastUsed < oldest.lastUsed) {
				oldest, oldestKey = s, key
			}
		}
		if oldest == nil {
			return
		}
		delete(c.slots, oldestKey)
		if oldest.suite != nil {
			oldest.suite.Close()
		}
	}
}

// Close ends the background work and frees the executables.
func (c *suiteCache) Close() {
	c.mu.Lock()
	c.stop()
	c.mu.Unlock()
	c.working.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.shrink()
}
