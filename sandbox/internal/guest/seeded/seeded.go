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
func Reseed(seed uint64) {
	mu.Lock()
	state.Seed(seed, stream)
	mu.Unlock()
}

// Source draws from the stream, for math/rand and math/rand/v2 alike.
type Source struct{}

// Uint64 returns 64 random bits.
func (Source) Uint64() uint64 {
	mu.Lock()
	bits := state.Uint64()
	mu.Unlock()
	return bits
}

// Int63 returns 63 random bits.
func (s Source) Int63() int64 { return int64(s.Uint64() >> 1) }

// Seed does nothing, like the top-level Seed of math/rand.
func (Source) Seed(int64) {}
