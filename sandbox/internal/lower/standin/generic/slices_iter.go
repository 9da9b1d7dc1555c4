package generic

import (
	"cmp"
	"iter"
)

func SlicesAll[S ~[]E, E any](s S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := 0; i < len(s) && yield(i, s[i]); {
			i++
		}
	}
}

func SlicesBackward[S ~[]E, E any](s S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := len(s) - 1; i >= 0 && yield(i, s[i]); {
			i--
		}
	}
}

func SlicesValues[S ~[]E, E any](s S) iter.Seq[E] {
	return func(yield func(E) bool) {
		for i := 0; i < len(s) && yield(s[i]); {
			i++
		}
	}
}

func SlicesChunk[S ~[]E, E any](s S, size int) iter.Seq[S] {
	if size < 1 {
		panic("cannot be less than 1")
	}
	return func(yield func(S) bool) {
		for rest := s; len(rest) > 0; {
			n := min(size, len(rest))
			if !yield(rest[:n:n]) {
				break
			}
			rest = rest[n:]
		}
	}
}

func SlicesAppendSeq[S ~[]E, E any](s S, seq iter.Seq[E]) S {
	for element := range seq {
		s = append(s, element)
	}
	return s
}

func SlicesCollect[E any](seq iter.Seq[E]) (collected []E) { return SlicesAppendSeq(collected, seq) }

func SlicesSorted[E cmp.Ordered](seq iter.Seq[E]) []E {
	sorted := SlicesCollect(seq)
	SlicesSort(sorted)
	return sorted
}

func SlicesSortedFunc[E any](seq iter.Seq[E], compare func(E, E) int) []E {
	sorted := SlicesCollect(seq)
	SlicesSortFunc(sorted, compare)
	return sorted
}

func SlicesSortedStableFunc[E any](seq iter.Seq[E], compare func(E, E) int) []E {
	sorted := SlicesCollect(seq)
	SlicesSortStableFunc(sorted, compare)
	return sorted
}
