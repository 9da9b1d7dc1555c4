// Package rand stands in for math/rand/v2 in snippets. It has the same names, but
// its top-level functions draw from the run's seed.
package rand

import (
	"math/rand/v2"

	"github.com/fore-judge/fore/sandbox/internal/guest/seeded"
)

var shared = rand.New(seeded.Source{})

type (
	ChaCha8 = rand.ChaCha8
	PCG     = rand.PCG
	Rand    = rand.Rand
	Source  = rand.Source
	Zipf    = rand.Zipf
)

func New(src Source) *Rand                             { return rand.New(src) }
func NewChaCha8(seed [32]byte) *ChaCha8                { return rand.NewChaCha8(seed) }
func NewPCG(seed1, seed2 uint64) *PCG                  { return rand.NewPCG(seed1, seed2) }
func NewZipf(r *Rand, s, v float64, imax uint64) *Zipf { return rand.NewZipf(r, s, v, imax) }

func ExpFloat64() float64                { return shared.ExpFloat64() }
func Float32() float32                   { return shared.Float32() }
func Float64() float64                   { return shared.Float64() }
func Int() int                           { return shared.Int() }
func Int32() int32                       { return shared.Int32() }
func Int32N(n int32) int32               { return shared.Int32N(n) }
func Int64() int64                       { return shared.Int64() }
func Int64N(n int64) int64               { return shared.Int64N(n) }
func IntN(n int) int                     { return shared.IntN(n) }
func NormFloat64() float64               { return shared.NormFloat64() }
func Perm(n int) []int                   { return shared.Perm(n) }
func Shuffle(n int, swap func(i, j int)) { shared.Shuffle(n, swap) }
func Uint() uint                         { return shared.Uint() }
func Uint32() uint32                     { return shared.Uint32() }
func Uint32N(n uint32) uint32            { return shared.Uint32N(n) }
func Uint64() uint64                     { return shared.Uint64() }
func Uint64N(n uint64) uint64            { return shared.Uint64N(n) }
func UintN(n uint) uint                  { return shared.UintN(n) }

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

func N[T integer](n T) T {
	if n <= 0 {
		panic("invalid argument to N")
	}
	return T(shared.Uint64N(uint64(n)))
}
