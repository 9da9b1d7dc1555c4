package grade

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// restAfterFailure keeps a broken or huge generator from being run without end.
const restAfterFailure = time.Minute

// warm makes a problem's Suite and lets it work ahead, in the background.
func (c *suiteCache) warm(p *spec.Problem) {
	s := c.acquire(p)
	defer c.release(s)
	c.mu.Lock()
	defer c.mu.Unlock()
	if s.warming || time.Now().Before(s.restUntil) || c.background.Err() != nil {
		return
	}
	s.warming = true
	s.users++
	c.working.Go(func() {
		defer c.release(s)
		done := c.workAhead(c.background, s, p)
		c.mu.Lock()
		defer c.mu.Unlock()
		if s.warming = false; !done {
			s.restUntil = time.Now().Add(restAfterFailure)
		}
	})
}

// workAhead need not say why it failed: a request that finds nothing ready meets the same fault.
func (c *suiteCache) workAhead(ctx context.Context, s *slot, p *spec.Problem) (done bool) {
	suite, err := c.bound(ctx, s, p)
	if err != nil || len(suite.Faults()) > 0 {
		return false
	}
	for more := true; more && err == nil; {
		select {
		case c.turn <- struct{}{}:
			more, err = suite.WorkAhead(ctx)
			<-c.turn
		case <-ctx.Done():
			return false
		}
	}
	return err == nil
}
