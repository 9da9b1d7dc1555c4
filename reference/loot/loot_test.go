package loot

import (
	"fmt"
	"math"
	"math/big"
	"testing"
)

// check demands relative accuracy all the way down to where floats underflow.
func check(t *testing.T, name string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-11*want+1e-300) {
		t.Errorf("%s = %v, want %v", name, got, want)
	}
}

func TestKnownValues(t *testing.T) {
	check(t, "NoDrop", NoDrop(0.2), 0.8)
	check(t, "Both", Both(0.1, 0.1), 0.01)
	check(t, "Either", Either(0.1, 0.2), 0.3)
	check(t, "LastKills", LastKills(10, 2, 0.2), 0.0067108864)
	check(t, "Exactly", Exactly(10, 2, 0.2), 0.301989888)
	check(t, "FewerThan", FewerThan(10, 4, 0.2), 0.8791261184)
	check(t, "AtLeastOnce", AtLeastOnce(5, 0.1), 0.40951)
	check(t, "AtLeast", AtLeast(10, 2, 0.2), 0.6241903616)
	check(t, "ExpectedKills", ExpectedKills(0.2, 10), 4.463129088)
	check(t, "AtLeastDefective", AtLeastDefective(60, 12, 10, 2), 0.646311565559267)
	check(t, "LuckyPass", LuckyPass(3, 10), 0.7369244238361716)
}

func TestBoundaries(t *testing.T) {
	check(t, "more drops than kills", LastKills(3, 4, 0.5), 0)
	check(t, "only pity drops", ExpectedKills(0, 90), 90)
	check(t, "a certain drop", ExpectedKills(1, 90), 1)
	check(t, "no tests", LuckyPass(0, 1), 1)
	check(t, "no submissions", LuckyPass(0, 0), 0)
	check(t, "sixty tests", LuckyPass(60, 2), 0x1p-59)
	if got := AtLeast(1000, 0, 0.3); got != 1 {
		t.Errorf("a certainty is %v", got)
	}
}

func precise(f float64) *big.Float { return big.NewFloat(f).SetPrec(256) }

func sum(terms []*big.Float) float64 {
	total := precise(0)
	for _, term := range terms {
		total.Add(total, term)
	}
	rounded, _ := total.Float64()
	return rounded
}

// distribution follows the kills one at a time, so it shares no formula with Exactly.
func distribution(kills int, p float64) []*big.Float {
	drop, miss := precise(p), precise(1)
	miss.Sub(miss, drop)
	chances, gained := []*big.Float{precise(1)}, precise(0)
	for range kills {
		chances = append(chances, precise(0))
		for i := len(chances) - 1; i >= 0; i-- {
			chances[i].Mul(chances[i], miss)
			if i > 0 {
				chances[i].Add(chances[i], gained.Mul(chances[i-1], drop))
			}
		}
	}
	return chances
}

func TestCountsMatchHighPrecision(t *testing.T) {
	for _, kills := range []int{0, 1, 7, 171, 1000} {
		for _, p := range []float64{0, 1e-9, 0.2, 0.999, 1} {
			chances := distribution(kills, p)
			name := fmt.Sprintf("(%d kills, p = %v)", kills, p)
			check(t, "AtLeastOnce"+name, AtLeastOnce(kills, p), sum(chances[1:]))
			for _, drops := range []int{0, 1, kills / 5, kills / 2, kills, kills + 1} {
				name := fmt.Sprintf("%s for %d", name, drops)
				check(t, "Exactly"+name, Exactly(kills, drops, p), sum(chances[drops:min(drops+1, kills+1)]))
				check(t, "FewerThan"+name, FewerThan(kills, drops, p), sum(chances[:drops]))
				check(t, "AtLeast"+name, AtLeast(kills, drops, p), sum(chances[drops:]))
			}
		}
	}
}

func TestExpectedKillsIsTheSumOfSurvivalChances(t *testing.T) {
	for _, p := range []float64{1e-12, 0.006, 0.5} {
		want, survives := 0.0, 1.0
		for pity := 1; pity <= 1000; pity++ {
			want += survives
			survives *= 1 - p
			check(t, fmt.Sprintf("ExpectedKills(%v, %d)", p, pity), ExpectedKills(p, pity), want)
		}
	}
}

func TestAtLeastDefectiveMatchesExactFractions(t *testing.T) {
	choose := func(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }
	for _, c := range [][3]int{{1, 0, 0}, {5, 5, 5}, {10, 8, 6}, {60, 12, 10}, {1000, 3, 990}, {1000, 500, 400}} {
		parts, defective, sample := c[0], c[1], c[2]
		ways := new(big.Int)
		for want := sample + 1; want >= 0; want-- {
			if want <= sample {
				ways.Add(ways, new(big.Int).Mul(choose(defective, want), choose(parts-defective, sample-want)))
			}
			exact, _ := new(big.Rat).SetFrac(ways, choose(parts, sample)).Float64()
			check(t, fmt.Sprint(c, want), AtLeastDefective(parts, defective, sample, want), exact)
		}
	}
}
