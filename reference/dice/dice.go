// Package dice counts and rolls dice.
package dice

import "math/rand/v2"

// HandSize is the number of dice in a hand.
const HandSize = 5

// Choose returns the number of ways to pick k of n things, or 0 when k < 0 or
// k > n. It is exact while k times the answer fits in an int: for every k when
// n ≤ 60.
func Choose(n, k int) int {
	if k < 0 || k > n {
		return 0
	}
	ways := 1
	for i := range min(k, n-k) {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// Sequences returns the number of ordered rolls of some dice.
func Sequences(dice, sides int) int {
	rolls := 1
	for range dice {
		rolls *= sides
	}
	return rolls
}

// Histogram returns how often each face from 1 to sides shows.
func Histogram(dice []int, sides int) []int {
	counts := make([]int, sides)
	for _, face := range dice {
		counts[face-1]++
	}
	return counts
}

// RollFiveDice rolls five fair six-sided dice.
func RollFiveDice(r *rand.Rand) []int {
	dice := make([]int, HandSize)
	for i := range dice {
		dice[i] = 1 + r.IntN(6)
	}
	return dice
}

// HasTwoPair reports whether five dice show two values twice and a third once.
func HasTwoPair(dice []int) bool {
	counts := map[int]int{}
	for _, face := range dice {
		counts[face]++
	}
	pairs := 0
	for _, count := range counts {
		if count == 2 {
			pairs++
		}
	}
	return pairs == 2
}

// TwoPairWays returns the number of ordered rolls of five dice that are two pair.
func TwoPairWays(sides int) int {
	faces := Choose(sides, 2) * (sides - 2)
	places := Choose(HandSize, 2) * Choose(HandSize-2, 2)
	return faces * places
}

// TwoPairProbability returns the chance that five fair dice show two pair.
func TwoPairProbability(sides int) float64 {
	return float64(TwoPairWays(sides)) / float64(Sequences(HandSize, sides))
}
