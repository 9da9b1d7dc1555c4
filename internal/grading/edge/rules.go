package edge

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// In reports whether x is from lo to hi, both included.
func In[T cmp.Ordered](x, lo, hi T) bool { return lo <= x && x <= hi }

// AllIn reports whether every item is from lo to hi.
func AllIn[T cmp.Ordered](items []T, lo, hi T) bool {
	return All(items, func(x T) bool { return In(x, lo, hi) })
}

// All reports whether something holds of every item.
func All[T any](items []T, holds func(T) bool) bool {
	return !Any(items, func(x T) bool { return !holds(x) })
}

// Any reports whether something holds of some item.
func Any[T any](items []T, holds func(T) bool) bool { return slices.ContainsFunc(items, holds) }

// Distinct counts the different items.
func Distinct[T comparable](items []T) int {
	seen := map[T]bool{}
	for _, item := range items {
		seen[item] = true
	}
	return len(seen)
}

// Chars counts the characters of a text, and is -1 unless that is valid UTF-8.
func Chars(text string) int {
	if !utf8.ValidString(text) {
		return -1
	}
	return utf8.RuneCountInString(text)
}
