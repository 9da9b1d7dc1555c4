package edge

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

// drawAll draws as a generator does once WithBounds and ReplaySource have rewritten it.
func drawAll(r *rand.Rand) []any {
	whole := func(lo, hi int, draw func(*rand.Rand, int, int) int) int {
		if n, chosen := chooseInt(r, lo, hi, draw); chosen {
			return n
		}
		return draw(r, lo, hi)
	}
	x, chosen := chooseFloat(r, -5, 1e9, Float)
	if !chosen {
		x = Float(r, -5, 1e9)
	}
	return []any{
		x, r.IntN(expectBelow(7)), r.IntN(expectBelow(8)), r.Uint64N(expectBelow[uint64](math.MaxUint64 - 4)), r.Perm(expectShuffle(5)), r.Float64(),
		whole(math.MinInt, math.MaxInt, Int), whole(-9, 30, Int), whole(-9, -3, Uniform), whole(2, 100, Size),
	}
}

func TestRecordedChoicesGiveTheSameDraws(t *testing.T) {
	for seed := range uint64(2000) {
		chance := func(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
		plain, recorded := drawAll(chance(seed)), drawAll(startChoices(chance(seed), nil))
		made, _ := madeChoices()
		if replayed := drawAll(startChoices(chance(0), made)); !reflect.DeepEqual(plain, recorded) || !reflect.DeepEqual(plain, replayed) {
			t.Fatalf("seed %d draws %v, records %v and replays %v", seed, plain, recorded, replayed)
		}
	}
	want := []any{0.0, 0, 0, uint64(0), []int{0, 1, 2, 3, 4}, 0.0, 0, 0, -3, 2}
	if got := drawAll(startChoices(nil, []int{0})); !reflect.DeepEqual(got, want) {
		t.Errorf("zeros give %v", got)
	}
}
