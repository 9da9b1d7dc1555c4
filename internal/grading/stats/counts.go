package stats

import (
	"cmp"
	"math"
	"slices"
)

// Unlikely reports whether k successes in n independent trials contradict the
// chance p. It is the exact two-sided binomial test.
func Unlikely(k, n int, p, alpha float64) bool { return binomialTail(k, n, p) <= alpha/2 }

// UnlikelyCounts tests, for each i, that an event of chance chances[i] happened
// observed[i] times in n trials. The events may overlap. It returns the indexes
// of the counts that chance cannot explain, the most striking first.
func UnlikelyCounts(observed []int, chances []float64, n int, alpha float64) []int {
	var unlikely []int
	for i, count := range observed {
		if Unlikely(count, n, chances[i], alpha/float64(len(observed))) {
			unlikely = append(unlikely, i)
		}
	}
	// Tails underflow to zero, so rank by the exponent that bounds them.
	surprise := func(i int) float64 { return divergence(float64(observed[i])/float64(n), chances[i]) }
	slices.SortStableFunc(unlikely, func(a, b int) int { return cmp.Compare(surprise(b), surprise(a)) })
	return unlikely
}

// Fit tests the counts of outcomes of which each trial has exactly one; the
// chances add up to 1. It can fail with no unlikely count to show, when many
// counts are each a little off.
func Fit(observed []int, chances []float64, alpha float64) (unlikely []int, ok bool) {
	n := 0
	for _, count := range observed {
		n += count
	}
	unlikely = UnlikelyCounts(observed, chances, n, alpha/2)
	return unlikely, len(unlikely) == 0 && logEvidence(observed, chances, n) < -math.Log(alpha/2)
}

// logEvidence is the logarithm of a likelihood ratio: the samples' probability
// under a mixture of nearby distributions, over that under the declared one.
// The ratio has mean 1 if the declared one is true, so by Markov's inequality it
// reaches 1/alpha with probability at most alpha.
func logEvidence(observed []int, chances []float64, n int) float64 {
	if n == 0 {
		return 0
	}
	// Dirichlet priors around the declared chances, from wide to narrow.
	weights := [...]float64{1.0 / 64, 1.0 / 16, 1.0 / 4, 1, 4}
	var logs [len(weights)]float64
	for j, weight := range weights {
		prior := weight * float64(n)
		logs[j] = logGamma(prior) - logGamma(prior+float64(n))
		for i, count := range observed {
			if p := chances[i]; count > 0 && p > 0 {
				logs[j] += logGamma(prior*p+float64(count)) - logGamma(prior*p) - float64(count)*math.Log(p)
			}
		}
	}
	largest, sum := slices.Max(logs[:]), 0.0
	for _, l := range logs {
		sum += math.Exp(l - largest)
	}
	return largest + math.Log(sum/float64(len(logs)))
}

// divergence is the Kullback-Leibler divergence of a coin of chance q from one
// of chance p.
func divergence(q, p float64) float64 {
	part := func(a, b float64) float64 {
		if a <= 0 {
			return 0
		}
		return a * math.Log(a/b)
	}
	return part(q, p) + part(1-q, 1-p)
}
