// Package ratelimit limits how often each of many clients may act, in bounded memory.
package ratelimit

import (
	"hash/maphash"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// generationSize is how many clients each of a limiter's two tables holds.
const generationSize = 8192

// Limiter keeps a token bucket for each recently seen key. A nil Limiter allows everything.
type Limiter struct {
	refill rate.Limit
	burst  int
	seed   maphash.Seed

	mu sync.Mutex
	// When recent is full it becomes older, and whoever was only in older is
	// forgotten. A client that keeps asking is therefore never forgotten.
	recent, older map[uint64]*rate.Limiter
}

// New allows each key n actions at once, and n more in every period.
// If n is not positive it returns nil, which allows everything.
func New(n int, period time.Duration) *Limiter {
	if n <= 0 {
		return nil
	}
	return &Limiter{
		refill: rate.Limit(float64(n) / period.Seconds()),
		burst:  n,
		seed:   maphash.MakeSeed(),
		recent: map[uint64]*rate.Limiter{},
	}
}

// Take spends one of key's actions and returns zero. If none is left it spends
// nothing, and returns how long it is until there will be one.
func (l *Limiter) Take(key string, now time.Time) time.Duration {
	if l == nil {
		return 0
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket := l.bucket(maphash.String(l.seed, key))
	if bucket.AllowN(now, 1) {
		return 0
	}
	seconds := (1 - bucket.TokensAt(now)) / float64(l.refill)
	return max(time.Duration(seconds*float64(time.Second)), time.Millisecond)
}

// Refund gives key back one action that it has taken.
func (l *Limiter) Refund(key string, now time.Time) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.bucket(maphash.String(l.seed, key)).AllowN(now, -1)
}

// Reset gives key its full allowance back.
func (l *Limiter) Reset(key string) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	id := maphash.String(l.seed, key)
	delete(l.recent, id)
	delete(l.older, id)
}

func (l *Limiter) bucket(id uint64) *rate.Limiter {
	if bucket, ok := l.recent[id]; ok {
		return bucket
	}
	bucket, ok := l.older[id]
	if !ok {
		bucket = rate.NewLimiter(l.refill, l.burst)
	}
	if len(l.recent) >= generationSize {
		l.older, l.recent = l.recent, map[uint64]*rate.Limiter{}
	}
	l.recent[id] = bucket
	return bucket
}
