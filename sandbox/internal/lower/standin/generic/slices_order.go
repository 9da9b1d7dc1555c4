package generic

import (
	"cmp"
	"sort"
)

// Package sort uses the same algorithms as package slices, so even equal elements end up in the same order.

func SlicesSort[S ~[]E, E cmp.Ordered](s S) {
	switch plain := any([]E(s)).(type) {
	case []int:
		sort.Ints(plain)
	case []string:
		sort.Strings(plain)
	case []float64:
		sort.Float64s(plain)
	default:
		sort.Slice(plain, func(i, j int) bool { return CmpLess(s[i], s[j]) })
	}
}

func SlicesSortFunc[S ~[]E, E any](s S, compare func(a, b E) int) {
	sort.Slice([]E(s), func(i, j int) bool { return compare(s[i], s[j]) < 0 })
}

func SlicesSortStableFunc[S ~[]E, E any](s S, compare func(a, b E) int) {
	sort.SliceStable([]E(s), func(i, j int) bool { return compare(s[i], s[j]) < 0 })
}

func SlicesIsSorted[S ~[]E, E cmp.Ordered](s S) bool { return SlicesIsSortedFunc(s, CmpCompare[E]) }

func SlicesIsSortedFunc[S ~[]E, E any](s S, compare func(a, b E) int) bool {
	i := len(s) - 1
	for i > 0 && compare(s[i], s[i-1]) >= 0 {
		i--
	}
	return i <= 0
}

func SlicesMin[S ~[]E, E cmp.Ordered](s S) E {
	least := first(s, "Min")
	for _, element := range s {
		least = min(least, element)
	}
	return least
}

func SlicesMax[S ~[]E, E cmp.Ordered](s S) E {
	greatest := first(s, "Max")
	for _, element := range s {
		greatest = max(greatest, element)
	}
	return greatest
}

func SlicesMinFunc[S ~[]E, E any](s S, compare func(a, b E) int) E {
	least := first(s, "MinFunc")
	for _, element := range s[1:] {
		if compare(element, least) < 0 {
			least = element
		}
	}
	return least
}

func SlicesMaxFunc[S ~[]E, E any](s S, compare func(a, b E) int) E {
	greatest := first(s, "MaxFunc")
	for _, element := range s[1:] {
		if compare(element, greatest) > 0 {
			greatest = element
		}
	}
	return greatest
}

func first[S ~[]E, E any](s S, caller string) E {
	if len(s) == 0 {
		panic("slices." + caller + ": empty list")
	}
	return s[0]
}

func SlicesCompare[S ~[]E, E cmp.Ordered](a, b S) int { return SlicesCompareFunc(a, b, CmpCompare[E]) }

func SlicesCompareFunc[A ~[]X, B ~[]Y, X, Y any](a A, b B, compare func(X, Y) int) int {
	for i := range min(len(a), len(b)) {
		if order := compare(a[i], b[i]); order != 0 {
			return order
		}
	}
	return CmpCompare(len(a), len(b))
}
