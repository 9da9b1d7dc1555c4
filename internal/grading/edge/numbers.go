package edge

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// Int draws from lo to hi, both included. Half the time it is an edge: a bound,
// 0, a power of two, or a neighbour of one of those.
func Int(r *rand.Rand, lo, hi int) int {
	n := 0
	switch r.IntN(8) {
	case 0:
		n = lo
	case 1:
		n = hi
	case 2:
		n = Pick(r, 0, 0, 1, -1, 2, lo+1, hi-1)
	case 3:
		n = Pick(r, 1, -1)*(1<<powerWithin(r, lo, hi)) + r.IntN(3) - 1
	case 4, 5:
		n = min(max(0, lo), hi) + r.IntN(21) - 10
	case 6:
		n = Uniform(r, lo, hi) >> r.IntN(1+magnitude(lo, hi))
	default:
		return Uniform(r, lo, hi)
	}
	if n < lo || n > hi {
		return Uniform(r, lo, hi)
	}
	return n
}

// powerWithin favours the powers of two at which a narrower type gives out.
func powerWithin(r *rand.Rand, lo, hi int) int {
	most := min(magnitude(lo, hi), 62)
	if power := Pick(r, 7, 8, 15, 16, 24, 31, 31, 32, 53, 53); power <= most {
		return power
	}
	return r.IntN(most + 1)
}

// magnitude is the number of bits in the larger bound.
func magnitude(lo, hi int) int { return bits.Len64(uint64(max(lo, ^lo, hi, ^hi))) }

// Uniform draws evenly from lo to hi, both included.
func Uniform(r *rand.Rand, lo, hi int) int {
	if lo > hi {
		panic("the lower bound is above the upper one")
	}
	if span := uint64(hi) - uint64(lo); span < math.MaxUint64 {
		return lo + int(r.Uint64N(span+1))
	}
	return int(r.Uint64())
}

// Size draws a length from lo to hi. It is mostly small, which keeps cases quick
// and readable, and is hi once in 25 draws.
func Size(r *rand.Rand, lo, hi int) int {
	switch kind := r.IntN(25); {
	case kind == 0:
		return hi
	case kind < 3:
		return lo
	case kind < 6:
		return lo + Uniform(r, 0, hi-lo)>>r.IntN(4)
	}
	return lo + Uniform(r, 0, min(hi-lo, 10))
}

// Float draws from lo to hi, both included. Over half the time it is a bound,
// close to one, tiny, close to 1 or whole.
func Float(r *rand.Rand, lo, hi float64) float64 {
	share, small := r.Float64(), math.Pow10(-Pick(r, 3, 6, 9, 12, 15))
	even := min(max(float64(lo*(1-share))+float64(hi*share), lo), hi)
	x := even
	switch r.IntN(12) {
	case 0:
		x = lo
	case 1:
		x = hi
	case 2:
		x = Pick(r, lo+small, hi-small)
	case 3:
		x = Pick(r, 1.0, 1, -1) * Pick(r, small, small, 1e-18, 1e-100)
	case 4:
		x = Pick(r, 1-small, 1+small)
	case 5:
		x = Pick(r, 0, 1, -1, 0.5)
	case 6:
		x = math.Floor(even)
	}
	if x < lo || x > hi {
		return even
	}
	return x
}

// Pick draws one of the choices.
func Pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }
