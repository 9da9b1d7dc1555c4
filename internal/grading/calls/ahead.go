package calls

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	// setsAhead is how many unseen case sets a Suite keeps ready.
	setsAhead = 2
	// maxSizeAhead bounds a stocked case set, in characters; it takes some 20 bytes for each.
	maxSizeAhead = 100_000
	// restAfterFailure keeps a broken or huge generator from being run without end.
	restAfterFailure = time.Minute
)

// takeAhead takes a case set that suits, if one is ready. No case set is given out twice.
func (e *Suite) takeAhead(suits func(*CaseSet) bool) *CaseSet {
	for {
		select {
		case set := <-e.ahead:
			if suits(set) {
				return set
			}
		default:
			return nil
		}
	}
}

// Warm binds a problem and fills its stock, in the background.
func (c *Cache) Warm(p *spec.Problem) {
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
		filled := c.fill(c.background, s, p)
		c.mu.Lock()
		defer c.mu.Unlock()
		if s.warming = false; !filled {
			s.restUntil = time.Now().Add(restAfterFailure)
		}
	})
}

// fill need not say why it failed: a request that finds no stock meets the same fault.
func (c *Cache) fill(ctx context.Context, s *slot, p *spec.Problem) bool {
	e, err := c.bound(ctx, s, p)
	if err != nil || len(e.Faults) > 0 {
		return false
	}
	for len(e.ahead) < setsAhead {
		set, err := c.drawInTurn(ctx, e)
		if err != nil || size(set) > maxSizeAhead {
			return false
		}
		e.ahead <- set // Nothing else sends, so there is room.
	}
	return true
}

func (c *Cache) drawInTurn(ctx context.Context, e *Suite) (*CaseSet, error) {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
		return e.drawFull(ctx, uint64(model.NewSeed()), Thorough)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func size(set *CaseSet) (total float64) {
	for _, c := range set.Cases {
		total += compare.Size(c.Args...) + compare.Size(c.Want...)
	}
	return total
}
