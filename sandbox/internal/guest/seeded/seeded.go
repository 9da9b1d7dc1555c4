// Package seeded is the one stream behind the top-level functions of both rand
// packages in a snippet, so that a run replays from its seed on either engine.
package seeded

import (
	"math/rand/v2"
	"sync"
)

// stream keeps the snippet's numbers apart from those of the case's generator.
const stream = 0x9e3779b97f4a7c15

var (
	mu    sync.Mutex
	state rand.PCG
)

// Reseed restarts the stream.
//
//go:norace
func Reseed(seed uint64) {
	var fresh rand.PCG
	fresh.Seed(seed, stream)
	lock()
	state = fresh
	unlock()
}

// Source draws from the stream, for math/rand and math/rand/v2 alike.
type Source struct{}

// Uint64 returns 64 random bits. It works on a copy of the state, since the race
// detector sees into package rand and knows nothing of the lock.
//
//go:norace
func (Source) Uint64() uint64 {
	lock()
	next := state
	bits := next.Uint64()
	state = next
	unlock()
	return bits
}

// Int63 returns 63 random bits.
func (s Source) Int63() int64 { return int64(s.Uint64() >> 1) }

// Seed does nothing, like the top-level Seed of math/rand.
func (Source) Seed(int64) {}
