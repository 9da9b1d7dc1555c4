// Package loot answers questions about repeated chances, told as a monster that
// drops an item with probability p on each kill.
//
// Small answers keep their digits: nothing here is computed as one minus a
// number near one.
package loot

import "math"

// NoDrop returns the chance that one kill drops nothing.
func NoDrop(p float64) float64 { return 1 - p }

// Both returns the chance that two independent events both happen.
func Both(p, q float64) float64 { return p * q }

// Either returns the chance that one of two mutually exclusive events happens.
func Either(p, q float64) float64 { return p + q }

// AtLeastOnce returns the chance of one drop or more.
func AtLeastOnce(kills int, p float64) float64 {
	if kills == 0 || p == 0 {
		return 0
	}
	return -math.Expm1(float64(kills) * math.Log1p(-p))
}

// ExpectedKills returns the mean number of kills up to and including the first
// drop, when kill number pity ≥ 1 always drops.
func ExpectedKills(p float64, pity int) float64 {
	if p == 0 {
		return float64(pity)
	}
	return AtLeastOnce(pity, p) / p
}

// LuckyPass returns the chance that guessing passes every one of some yes/no
// tests in at least one of some submissions.
func LuckyPass(tests, submits int) float64 {
	return AtLeastOnce(submits, math.Ldexp(1, -tests))
}
