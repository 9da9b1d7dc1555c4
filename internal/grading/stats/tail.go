package stats

import "math"

// negligible is where a sum of falling terms no longer changes a float64.
const negligible = 1e-17

// binomialTail returns P(X >= k) if k lies above the mean of X ~ Binomial(n, p),
// and otherwise P(X <= k).
func binomialTail(k, n int, p float64) float64 {
	if float64(k) > float64(n)*p {
		return binomialLower(n-k, n, math.Log1p(-p), math.Log(p))
	}
	return binomialLower(k, n, math.Log(p), math.Log1p(-p))
}

// binomialCDF returns P(X <= k) for X ~ Binomial(n, p).
func binomialCDF(k, n int, p float64) float64 {
	if float64(k) <= float64(n)*p {
		return binomialTail(k, n, p)
	}
	return 1 - binomialTail(k+1, n, p)
}

// binomialLower sums the terms from k, which is not above the mean, down to 0.
// It takes the logarithms of p and 1-p so that neither loses its digits.
func binomialLower(k, n int, logP, logQ float64) float64 {
	switch {
	case k < 0:
		return 0
	case k >= n || math.IsInf(logP, -1):
		return 1
	case math.IsInf(logQ, -1):
		return 0
	}
	first := logChoose(n, k) + float64(k)*logP + float64(n-k)*logQ
	odds := math.Exp(logQ - logP)
	return sumDown(k, first, func(i float64) float64 { return i / (float64(n) - i + 1) * odds })
}

// hypergeometricTail is binomialTail for the number of marked items among
// those drawn, without replacement, from a total.
func hypergeometricTail(k, total, marked, drawn int) float64 {
	if float64(k)*float64(total) > float64(marked)*float64(drawn) {
		k, marked = drawn-k, total-marked
	}
	first := logChoose(marked, k) + logChoose(total-marked, drawn-k) - logChoose(total, drawn)
	return sumDown(k, first, func(i float64) float64 {
		return i * (float64(total-marked-drawn) + i) / ((float64(marked) - i + 1) * (float64(drawn) - i + 1))
	})
}

// sumDown adds terms k, k-1, ... 0, given the logarithm of term k and the ratio
// of term i-1 to term i.
func sumDown(k int, logFirst float64, ratio func(i float64) float64) float64 {
	sum, term := 1.0, 1.0
	for i := k; i > 0 && term > negligible*sum; i-- {
		term *= ratio(float64(i))
		sum += term
	}
	return min(1, math.Exp(logFirst+math.Log(sum)))
}

func logChoose(n, k int) float64 {
	return logGamma(float64(n+1)) - logGamma(float64(k+1)) - logGamma(float64(n-k+1))
}

func logGamma(x float64) float64 {
	result, _ := math.Lgamma(x)
	return result
}

// Overlap returns the chances that two independent subsets of the same size, out
// of a total, share 0, 1, ... size members.
func Overlap(total, size int) []float64 {
	chances := make([]float64, size+1)
	for shared := max(0, 2*size-total); shared <= size; shared++ {
		chances[shared] = math.Exp(logChoose(size, shared) + logChoose(total-size, size-shared) - logChoose(total, size))
	}
	return chances
}
