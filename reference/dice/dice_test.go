package dice

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestKnownValues(t *testing.T) {
	if got := Choose(59, 5); got != 5006386 {
		t.Errorf("Choose(59, 5) = %d", got)
	}
	if got := Sequences(5, 6); got != 7776 {
		t.Errorf("Sequences(5, 6) = %d", got)
	}
	if got := Histogram([]int{1, 4, 4, 2}, 5); !slices.Equal(got, []int{1, 1, 0, 2, 0}) {
		t.Errorf("Histogram = %v", got)
	}
	if got := TwoPairWays(6); got != 1800 {
		t.Errorf("TwoPairWays(6) = %d", got)
	}
	if got := TwoPairProbability(6); got != 25.0/108 {
		t.Errorf("TwoPairProbability(6) = %v", got)
	}
}

func TestChooseMatchesBigIntegers(t *testing.T) {
	for n := range 61 {
		for k := -2; k <= n+2; k++ {
			want := new(big.Int)
			if k >= 0 {
				want.Binomial(int64(n), int64(k))
			}
			if got := Choose(n, k); int64(got) != want.Int64() {
				t.Errorf("Choose(%d, %d) = %d, want %d", n, k, got, want)
			}
		}
	}
}

func TestTwoPairOnEveryRoll(t *testing.T) {
	for sides := 1; sides <= 7; sides++ {
		ways := 0
		for number := range Sequences(HandSize, sides) {
			roll := nthRoll(number, sides)
			counts := Histogram(roll, sides)
			slices.Sort(counts)
			want := sides >= 3 && slices.Equal(counts[sides-3:], []int{1, 2, 2})
			if HasTwoPair(roll) != want {
				t.Fatalf("HasTwoPair(%v) = %v", roll, !want)
			}
			if want {
				ways++
			}
		}
		if got := TwoPairWays(sides); got != ways {
			t.Errorf("TwoPairWays(%d) = %d, want %d", sides, got, ways)
		}
	}
}

func nthRoll(number, sides int) []int {
	roll := make([]int, HandSize)
	for i := range roll {
		roll[i] = 1 + number%sides
		number /= sides
	}
	return roll
}

func TestRollFiveDiceReachesEveryRoll(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	seen := map[[HandSize]int]bool{}
	for range 200_000 {
		seen[[HandSize]int(RollFiveDice(r))] = true
	}
	for number := range 7776 {
		if roll := nthRoll(number, 6); !seen[[HandSize]int(roll)] {
			t.Fatalf("%v was never rolled", roll)
		}
	}
	if len(seen) != 7776 {
		t.Errorf("%d different rolls, want 7776", len(seen))
	}
}
