package edge

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Of makes a list of n items, each from its index.
func Of[T any](n int, item func(i int) T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = item(i)
	}
	return items
}

// Range lists the integers from first to last, which may be the smaller.
func Range(first, last int) []int {
	step := cmp.Compare(last, first)
	return Of(1+(last-first)*step, func(i int) int { return first + i*step })
}

// Ints draws n of Int, in an Order.
func Ints(r *rand.Rand, n, lo, hi int) []int {
	return Order(r, Of(n, func(int) int { return Int(r, lo, hi) }))
}

// Order gives a list of the same length: the items as they are, sorted,
// reversed, all equal to one of them, or dense with repeats of a few.
func Order[T cmp.Ordered](r *rand.Rand, items []T) []T {
	switch r.IntN(10) {
	case 0:
		return Sorted(items)
	case 1:
		return Reversed(Sorted(items))
	case 2:
		return Of(len(items), func(int) T { return items[0] })
	case 3, 4:
		few := items[:min(len(items), 2+r.IntN(3))]
		return Of(len(items), func(int) T { return Pick(r, few...) })
	}
	return items
}

// Sorted gives a copy in ascending order.
func Sorted[T cmp.Ordered](items []T) []T {
	items = slices.Clone(items)
	slices.Sort(items)
	return items
}

// Reversed gives a copy with the last item first.
func Reversed[T any](items []T) []T {
	return Of(len(items), func(i int) T { return items[len(items)-1-i] })
}

// Shuffled gives a copy in a random order.
func Shuffled[T any](r *rand.Rand, items []T) []T {
	places := r.Perm(len(items))
	return Of(len(items), func(i int) T { return items[places[i]] })
}
