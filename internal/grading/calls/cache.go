package calls

import (
	"context"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// cacheSize bounds the Suites kept, and with them the executables and stocks.
const cacheSize = 48

// Cache binds each problem once, and keeps the Suites that were last used.
type Cache struct {
	analyzer *analysis.Pool
	box      *sandbox.Sandbox

	// Stocks are filled in the background, one case set at a time.
	background context.Context
	stop       context.CancelFunc
	working    sync.WaitGroup
	turn       chan struct{}

	mu    sync.Mutex
	slots map[cacheKey]*slot
	clock uint64
}

// cacheKey has the text as well as the version, which leaves out the wording.
type cacheKey struct {
	slug, file, version, text string
	untrusted                 bool
}

type slot struct {
	binding chan struct{} // a lock on suite
	suite   *Suite
	// The Cache's mutex guards the rest.
	users     int
	lastUsed  uint64
	warming   bool
	restUntil time.Time
}

// NewCache returns an empty Cache, which must be closed before the pool and the sandbox.
func NewCache(analyzer *analysis.Pool, box *sandbox.Sandbox) *Cache {
	c := &Cache{analyzer: analyzer, box: box, turn: make(chan struct{}, 1), slots: map[cacheKey]*slot{}}
	c.background, c.stop = context.WithCancel(context.Background())
	return c
}

// Use calls f with the problem's Suite, which stays open until f returns.
func (c *Cache) Use(ctx context.Context, p *spec.Problem, f func(*Suite) error) error {
	s := c.acquire(p)
	defer c.release(s)
	e, err := c.bound(ctx, s, p)
	if err != nil {
		return err
	}
	return f(e)
}

func (c *Cache) bound(ctx context.Context, s *slot, p *spec.Problem) (_ *Suite, err error) {
	select {
	case s.binding <- struct{}{}:
		defer func() { <-s.binding }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s.suite == nil {
		s.suite, err = bind(ctx, c.analyzer, c.box, p)
	}
	return s.suite, err
}

func (c *Cache) acquire(p *spec.Problem) *slot {
	key := cacheKey{p.Slug, p.File, p.Version, p.Text, p.Untrusted}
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

func (c *Cache) release(s *slot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.users--
	c.shrink()
}

// shrink closes the idle Suites that were used longest ago, until the rest fit.
func (c *Cache) shrink() {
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
			oldest.suite.close()
		}
	}
}

// Close ends the background work and frees the executables.
func (c *Cache) Close() {
	c.mu.Lock()
	c.stop()
	c.mu.Unlock()
	c.working.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.shrink()
}
