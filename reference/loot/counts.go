package loot

import "math"

// LastKills returns the chance that the last drops kills drop and no others do.
func LastKills(kills, drops int, p float64) float64 {
	return math.Exp(logOneOrder(kills, drops, p))
}

// Exactly returns the chance of exactly drops drops.
func Exactly(kills, drops int, p float64) float64 {
	return math.Exp(logChoose(kills, drops) + logOneOrder(kills, drops, p))
}

// FewerThan returns the chance of fewer than drops drops.
func FewerThan(kills, drops int, p float64) float64 {
	fewer, _ := Tails(kills, drops, p)
	return fewer
}

// AtLeast returns the chance of drops drops or more.
func AtLeast(kills, drops int, p float64) float64 {
	_, atLeast := Tails(kills, drops, p)
	return atLeast
}

// Tails returns FewerThan and AtLeast together. Each keeps its digits even when
// the other rounds to 1.
func Tails(kills, drops int, p float64) (fewer, atLeast float64) {
	return split(kills, drops, func(count int) float64 { return Exactly(kills, count, p) })
}

// AtLeastDefective returns the chance that a sample, drawn without replacement,
// holds want or more of the defective parts.
func AtLeastDefective(parts, defective, sample, want int) float64 {
	samples := logChoose(parts, sample)
	_, atLeast := split(sample, want, func(count int) float64 {
		return math.Exp(logChoose(defective, count) + logChoose(parts-defective, sample-count) - samples)
	})
	return atLeast
}

// split sums the chances of the counts 0 to most on each side of cut. Dividing
// by the total makes a certainty exactly 1.
func split(most, cut int, chance func(count int) float64) (below, rest float64) {
	for count := 0; count <= most; count++ {
		if count < cut {
			below += chance(count)
		} else {
			rest += chance(count)
		}
	}
	total := below + rest
	return below / total, rest / total
}

// logOneOrder is the logarithm of the chance of one given order of drops and
// misses. The chance itself can underflow where Exactly does not.
func logOneOrder(kills, drops int, p float64) float64 {
	if drops < 0 || drops > kills {
		return math.Inf(-1)
	}
	return times(drops, math.Log(p)) + times(kills-drops, math.Log1p(-p))
}

// times takes 0 × -Inf as 0, because 0⁰ is 1.
func times(n int, logarithm float64) float64 {
	if n == 0 {
		return 0
	}
	return float64(n) * logarithm
}

func logChoose(n, k int) float64 {
	if k < 0 || k > n {
		return math.Inf(-1)
	}
	return logFactorial(n) - logFactorial(k) - logFactorial(n-k)
}

func logFactorial(n int) float64 {
	logarithm, _ := math.Lgamma(float64(n + 1))
	return logarithm
}
