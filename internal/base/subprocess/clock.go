package subprocess

import (
	"context"
	"sync/atomic"
	"time"
)

// A Delay adds up the time for which a job is held back, so that its limits can leave that out.
type Delay struct{ total atomic.Int64 }

// Add counts more time.
func (d *Delay) Add(held time.Duration) { d.total.Add(int64(held)) }

// Total returns the time counted so far.
func (d *Delay) Total() time.Duration { return time.Duration(d.total.Load()) }

// WithTimeout is context.WithTimeoutCause, put off by all that is added from now on.
func (d *Delay) WithTimeout(ctx context.Context, limit time.Duration, cause error) (context.Context, context.CancelFunc) {
	return timeoutBy(ctx, clockWithout(d.Total), limit, cause)
}

// Clock returns a function that gives the time since now, less that for which ctx's job was held back.
func Clock(ctx context.Context) func() time.Duration {
	j := jobOf(ctx)
	return clockWithout(func() time.Duration {
		if j == nil {
			return 0
		}
		j.cores.mu.Lock()
		defer j.cores.mu.Unlock()
		j.cores.countTime()
		return j.waited
	})
}

// WithTimeout is context.WithTimeoutCause by ctx's Clock.
func WithTimeout(ctx context.Context, limit time.Duration, cause error) (context.Context, context.CancelFunc) {
	if jobOf(ctx) == nil {
		return context.WithTimeoutCause(ctx, limit, cause)
	}
	return timeoutBy(ctx, Clock(ctx), limit, cause)
}

func clockWithout(held func() time.Duration) func() time.Duration {
	began, before := time.Now(), held()
	return func() time.Duration {
		passed := time.Since(began)
		return max(0, passed-(held()-before))
	}
}

func timeoutBy(ctx context.Context, elapsed func() time.Duration, limit time.Duration, cause error) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		for left := limit; left > 0; left = limit - elapsed() {
			select {
			case <-time.After(max(left, pollInterval)):
			case <-ctx.Done():
				return
			}
		}
		cancel(cause)
	}()
	return ctx, func() { cancel(nil) }
}
