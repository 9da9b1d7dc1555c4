package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func pick(r *rand.Rand, chances []float64) int {
	u := r.Float64()
	for i, p := range chances {
		if u -= p; u < 0 {
			return i
		}
	}
	return len(chances) - 1
}

func draw(r *rand.Rand, chances []float64, n int) []int {
	outcomes := make([]int, n)
	for i := range outcomes {
		outcomes[i] = pick(r, chances)
	}
	return outcomes
}

func tally(outcomes []int, kinds int) []int {
	counts := make([]int, kinds)
	for _, outcome := range outcomes {
		counts[outcome]++
	}
	return counts
}

func uniform(kinds int) []float64 {
	chances := make([]float64, kinds)
	for i := range chances {
		chances[i] = 1 / float64(kinds)
	}
	return chances
}

func successes(r *rand.Rand, p Proportion, n int) []int {
	counts := make([]int, n)
	for i := range counts {
		counts[i] = tally(draw(r, []float64{p.Chance, 1}, p.Trials), 2)[0]
	}
	return counts
}

func floats(n int, next func() float64) []float64 {
	samples := make([]float64, n)
	for i := range samples {
		samples[i] = next()
	}
	return samples
}

func misfits(r *rand.Rand, actual, declared []float64, n int, alpha float64) bool {
	_, ok := Fit(tally(draw(r, actual, n), len(declared)), declared, alpha)
	return !ok
}

func dependent(xs, ys []int, alpha float64) bool {
	_, _, found := Tabulate(xs, ys).Dependent(alpha)
	return found
}

var (
	lopsided = []float64{0.9, 0.09, 0.009, 0.001}
	unit     = Bounded{Mean: 0.5, SD: math.Sqrt(1.0 / 12), Min: 0, Max: 1}
)

// One failure in a million cannot be observed in a quick test, so this checks
// the same code at budgets that can. TestFarTail covers the real one.
func TestCalibration(t *testing.T) {
	const rounds = 4000
	for name, rejects := range map[string]func(*rand.Rand, float64) bool{
		"fair die":      func(r *rand.Rand, a float64) bool { return misfits(r, uniform(6), uniform(6), 200, a) },
		"rare outcomes": func(r *rand.Rand, a float64) bool { return misfits(r, lopsided, lopsided, 200, a) },
		"sparse":        func(r *rand.Rand, a float64) bool { return misfits(r, uniform(59), uniform(59), 40, a) },
		"within a call": func(r *rand.Rand, a float64) bool {
			return dependent(draw(r, uniform(3), 150), draw(r, lopsided, 150), a)
		},
		"between calls": func(r *rand.Rand, a float64) bool {
			rolls := draw(r, uniform(4), 300)
			earlier, later := Lagged(rolls, rolls, 2, 1)
			return dependent(earlier, later, a)
		},
		"proportion": func(r *rand.Rand, a float64) bool {
			p := Proportion{Trials: 10, Chance: 0.3}
			return p.Test(successes(r, p, 30), a) != Sound
		},
		"bounded": func(r *rand.Rand, a float64) bool { return unit.Test(floats(200, r.Float64), a) != Sound },
	} {
		for _, alpha := range []float64{0.1, 0.01} {
			r, failures := rand.New(rand.NewPCG(1, 2)), 0
			for range rounds {
				if rejects(r, alpha) {
					failures++
				}
			}
			t.Logf("%s at %g: %d of %d", name, alpha, failures, rounds)
			if float64(failures) > alpha*rounds {
				t.Errorf("%s: %d false failures in %d exceed the budget of %g", name, failures, rounds, alpha)
			}
		}
	}
}

// TestFarTail adds up the probability of every result that Fit rejects.
func TestFarTail(t *testing.T) {
	const n, alpha = 300, 1e-6
	for _, chances := range [][]float64{uniform(3), {0.98, 0.019, 0.001}} {
		rejected := 0.0
		for a := range n + 1 {
			for b := range n - a + 1 {
				if _, ok := Fit([]int{a, b, n - a - b}, chances, alpha); !ok {
					rejected += math.Exp(logChoose(n, a) + logChoose(n-a, b) + float64(a)*math.Log(chances[0]) +
						float64(b)*math.Log(chances[1]) + float64(n-a-b)*math.Log(chances[2]))
				}
			}
		}
		t.Logf("%v: %.2g", chances, rejected)
		if rejected > alpha || rejected < alpha/100 {
			t.Errorf("%v: false failures have probability %g, want a little under %g", chances, rejected, alpha)
		}
	}
}

func TestPower(t *testing.T) {
	const alpha = 1e-8
	tilted := uniform(60)
	for i := range tilted {
		tilted[i] *= 0.8 + 0.4*float64(i%2)
	}
	game := Proportion{Trials: 100, Chance: 2.0 / 3}
	for name, rejects := range map[string]func(*rand.Rand) bool{
		"one door at 25%": func(r *rand.Rand) bool {
			return misfits(r, []float64{0.25, 0.1875, 0.1875, 0.1875, 0.1875}, uniform(5), 6000, alpha)
		},
		"every count a little off": func(r *rand.Rand) bool { return misfits(r, tilted, uniform(60), 8000, alpha) },
		"a die that repeats itself": func(r *rand.Rand) bool {
			rolls := draw(r, uniform(6), 6000)
			for i := 1; i < len(rolls); i++ {
				if r.IntN(5) == 0 {
					rolls[i] = rolls[i-1]
				}
			}
			earlier, later := Lagged(rolls, rolls, 1, 0)
			return dependent(earlier, later, alpha)
		},
		"biased proportion": func(r *rand.Rand) bool {
			return game.Test(successes(r, Proportion{Trials: 100, Chance: 0.62}, 200), alpha) == WrongMean
		},
		"a quarter of the trials": func(r *rand.Rand) bool {
			counts := successes(r, Proportion{Trials: 25, Chance: game.Chance}, 200)
			for i := range counts {
				counts[i] *= 4
			}
			return game.Test(counts, alpha) != Sound
		},
		"bounded and biased": func(r *rand.Rand) bool {
			return unit.Test(floats(1000, func() float64 { return math.Sqrt(r.Float64()) }), alpha) == WrongMean
		},
		"bounded and constant": func(*rand.Rand) bool {
			return unit.Test(floats(200, func() float64 { return 0.5 }), alpha) == WrongSpread
		},
	} {
		for seed := range uint64(100) {
			if !rejects(rand.New(rand.NewPCG(seed, 0))) {
				t.Errorf("%s passes with seed %d", name, seed)
			}
		}
	}
}

func TestLaggedUsesNoCallTwice(t *testing.T) {
	calls := make([]int, 50)
	for i := range calls {
		calls[i] = i
	}
	for lag := 1; lag <= 5; lag++ {
		earlier, later := Lagged(calls, calls, lag, 1)
		for call, uses := range tally(append(earlier, later...), len(calls)) {
			if uses > 1 {
				t.Errorf("lag %d uses call %d twice", lag, call)
			}
		}
		if len(earlier) < 20 || later[0]-earlier[0] != lag {
			t.Errorf("lag %d gives %v and %v", lag, earlier, later)
		}
	}
}
