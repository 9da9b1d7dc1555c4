package stats

import (
	"math"
	"math/big"
	"testing"
)

func choose(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

// exactTail adds ways[k:] or ways[:k+1] as a fraction of all the ways.
func exactTail(ways []*big.Int, k int, upper bool) float64 {
	tail, all := new(big.Int), new(big.Int)
	for i, w := range ways {
		all.Add(all, w)
		if i == k || (i > k) == upper {
			tail.Add(tail, w)
		}
	}
	f, _ := new(big.Rat).SetFrac(tail, all).Float64()
	return f
}

func TestBinomialTailMatchesExactArithmetic(t *testing.T) {
	const n = 301
	var ways []*big.Int
	for k := range n + 1 {
		ways = append(ways, new(big.Int).Mul(choose(n, k), power(5, n-k)))
	}
	for k := range n + 1 {
		got, want := binomialTail(k, n, 1.0/6), exactTail(ways, k, 6*k > n)
		if math.Abs(got-want) > 1e-10*want {
			t.Fatalf("tail at %d = %g, want %g", k, got, want)
		}
	}
}

func TestHypergeometricTailMatchesExactArithmetic(t *testing.T) {
	for _, c := range []struct{ total, marked, drawn int }{{400, 90, 150}, {400, 350, 301}, {10, 10, 4}} {
		lowest, highest := max(0, c.marked+c.drawn-c.total), min(c.marked, c.drawn)
		var ways []*big.Int
		for k := lowest; k <= highest; k++ {
			ways = append(ways, new(big.Int).Mul(choose(c.marked, k), choose(c.total-c.marked, c.drawn-k)))
		}
		for k := lowest; k <= highest; k++ {
			got := hypergeometricTail(k, c.total, c.marked, c.drawn)
			want := exactTail(ways, k-lowest, k*c.total > c.marked*c.drawn)
			if math.Abs(got-want) > 1e-10*want {
				t.Fatalf("%+v: tail at %d = %g, want %g", c, k, got, want)
			}
		}
	}
}

func TestCertainAndImpossibleEvents(t *testing.T) {
	for _, c := range []struct {
		k    int
		p    float64
		want bool
	}{{0, 0, false}, {1, 0, true}, {100, 0, true}, {100, 1, false}, {99, 1, true}, {0, 1, true}} {
		if got := Unlikely(c.k, 100, c.p, 1e-9); got != c.want {
			t.Errorf("Unlikely(%d of 100 at %g) = %t", c.k, c.p, got)
		}
	}
}
