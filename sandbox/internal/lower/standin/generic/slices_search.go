package generic

import "cmp"

func SlicesIndex[S ~[]E, E comparable](s S, wanted E) int {
	for i, element := range s {
		if wanted == element {
			return i
		}
	}
	return -1
}

func SlicesIndexFunc[S ~[]E, E any](s S, matches func(E) bool) int {
	for i, element := range s {
		if matches(element) {
			return i
		}
	}
	return -1
}

func SlicesContains[S ~[]E, E comparable](s S, wanted E) bool { return SlicesIndex(s, wanted) != -1 }

func SlicesContainsFunc[S ~[]E, E any](s S, matches func(E) bool) bool {
	return SlicesIndexFunc(s, matches) != -1
}

func SlicesEqual[S ~[]E, E comparable](a, b S) bool {
	same := len(a) == len(b)
	for i := 0; same && i < len(a); i++ {
		same = a[i] == b[i]
	}
	return same
}

func SlicesEqualFunc[A ~[]X, B ~[]Y, X, Y any](a A, b B, equal func(X, Y) bool) bool {
	same := len(a) == len(b)
	for i := 0; same && i < len(a); i++ {
		same = equal(a[i], b[i])
	}
	return same
}

func SlicesBinarySearch[S ~[]E, E cmp.Ordered](s S, wanted E) (int, bool) {
	return SlicesBinarySearchFunc(s, wanted, CmpCompare[E])
}

func SlicesBinarySearchFunc[S ~[]E, E, T any](s S, wanted T, compare func(E, T) int) (int, bool) {
	low, high := 0, len(s)
	for low < high {
		if middle := low + (high-low)/2; compare(s[middle], wanted) < 0 {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(s) && compare(s[low], wanted) == 0
}
