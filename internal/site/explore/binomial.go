package explore

import (
	"math"
	"math/rand/v2"
)

// binomial draws the number of successes in n trials of chance p, in time proportional to log n.
// A trial succeeds if a uniform number is below p. The median of n such numbers has a beta
// distribution, so drawing it settles half of the trials at once.
//
// gonum has such a sampler, but linking its package would slow the first build and every jailed child.
func binomial(r *rand.Rand, n int, p float64) (successes int) {
	for n > 0 {
		rank := (n + 1) / 2
		below := gamma(r, float64(rank))
		median := below / (below + gamma(r, float64(n+1-rank)))
		if median < p {
			successes += rank
			n, p = n-rank, (p-median)/(1-median)
		} else {
			n, p = rank-1, p/median
		}
	}
	return successes
}

// gamma draws from the gamma distribution of a shape of at least 1, by Marsaglia and Tsang's method.
func gamma(r *rand.Rand, shape float64) float64 {
	d := shape - 1.0/3
	for {
		x := r.NormFloat64()
		root := 1 + x/math.Sqrt(9*d)
		if v := root * root * root; v > 0 && math.Log(r.Float64()) < x*x/2+d*(1-v+math.Log(v)) {
			return d * v
		}
	}
}
