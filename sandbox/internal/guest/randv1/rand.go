// Package rand stands in for math/rand in snippets. It has the same names, but
// its top-level functions draw from the run's seed.
package rand

import (
	"math/rand"

	"github.com/fore-judge/fore/sandbox/internal/guest/seeded"
)

var shared = rand.New(seeded.Source{})

type (
	Rand     = rand.Rand
	Source   = rand.Source
	Source64 = rand.Source64
	Zipf     = rand.Zipf
)

func New(src Source) *Rand                             { return rand.New(src) }
func NewSource(seed int64) Source                      { return rand.NewSource(seed) }
func NewZipf(r *Rand, s, v float64, imax uint64) *Zipf { return rand.NewZipf(r, s, v, imax) }

func ExpFloat64() float64                { return shared.ExpFloat64() }
func Float32() float32                   { return shared.Float32() }
func Float64() float64                   { return shared.Float64() }
func Int() int                           { return shared.Int() }
func Int31() int32                       { return shared.Int31() }
func Int31n(n int32) int32               { return shared.Int31n(n) }
func Int63() int64                       { return shared.Int63() }
func Int63n(n int64) int64               { return shared.Int63n(n) }
func Intn(n int) int                     { return shared.Intn(n) }
func NormFloat64() float64               { return shared.NormFloat64() }
func Perm(n int) []int                   { return shared.Perm(n) }
func Shuffle(n int, swap func(i, j int)) { shared.Shuffle(n, swap) }
func Uint32() uint32                     { return shared.Uint32() }
func Uint64() uint64                     { return shared.Uint64() }

// Seed does nothing, as in math/rand since Go 1.24.
func Seed(int64) {}

// Read keeps no spare bytes between calls, so it is safe for concurrent use.
func Read(p []byte) (n int, err error) { return rand.New(seeded.Source{}).Read(p) }
