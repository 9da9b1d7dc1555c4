package shrink

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// Each pass yields changed copies of the choices, the boldest first.

const (
	// widestItem is the most choices that one item of a list is guessed to take.
	widestItem = 8
	// reach is how far apart two choices may be for an amount to move between them.
	reach = 6
	// mutations is how many random changes are tried once nothing else helps.
	mutations = 4 * batchCandidates
)

func with(choices []uint64, i int, n uint64) []uint64 {
	choices = slices.Clone(choices)
	choices[i] = n
	return choices
}

// without keeps the length, as a generator may use choices that it had left alone.
func without(choices []uint64, start, size int) []uint64 {
	return slices.Concat(choices[:start], choices[start+size:], make([]uint64, size))
}

// zeroed clears the choices from some place on, and then blocks of them.
func zeroed(choices []uint64) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		try := func(start, end int) bool {
			cleared := slices.Clone(choices)
			clear(cleared[start:min(end, len(choices))])
			return slices.Equal(cleared, choices) || yield(cleared)
		}
		for start := 0; start < len(choices); start += 1 + start/8 {
			if !try(start, len(choices)) {
				return
			}
		}
		for size := len(choices) / 2; size > 0; size /= 2 {
			for start := 0; start < len(choices); start += size {
				if !try(start, start+size) {
					return
				}
			}
		}
	}
}

// length is the place of a choice that says how many items follow, with how many choices the last item took.
type length struct{ place, lastItem int }

// shortened takes items from anywhere in a list: it lowers the length, and deletes their choices.
func shortened(choices []uint64, lengths []length) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		for _, l := range lengths {
			count := int(choices[l.place])
			for items := count; items > 0; items /= 2 {
				shorter := with(choices, l.place, uint64(count-items))
				if !yield(shorter) {
					return
				}
				widths := []int{l.lastItem, 1, 2}
				for width := 3; items == 1 && width <= widestItem; width++ {
					widths = append(widths, width)
				}
				for i, width := range widths {
					size := items * width
					for start := l.place + 1; size > 0 && start+size <= len(choices) && (i == 0 || width != l.lastItem); start += 1 + size/widestItem {
						if !yield(without(shorter, start, size)) {
							return
						}
					}
				}
			}
		}
	}
}

// below lists numbers under n: small ones, round ones, and ones ever nearer to it.
func below(n uint64) []uint64 {
	numbers := []uint64{0, 1, 2, 3, n - 1, n - 2}
	for shift := 1; n>>shift > 0; shift++ {
		numbers = append(numbers, 1<<shift, n-n>>shift, n>>shift<<shift)
	}
	for power := uint64(10); power < n && power < 1e19; power *= 10 {
		numbers = append(numbers, power)
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(numbers, func(m uint64) bool { return m >= n }))))
}

func lowered(choices []uint64) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		for i, n := range choices {
			for _, m := range below(n) {
				if !yield(with(choices, i, m)) {
					return
				}
			}
		}
	}
}

// loweredTogether lowers equal choices of one kind at once, for code that fails only on a repeat.
func loweredTogether(input Input) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		places := map[[2]uint64][]int{}
		for i, n := range input.Choices {
			places[[2]uint64{n, input.Bounds[i]}] = append(places[[2]uint64{n, input.Bounds[i]}], i)
		}
		for i, n := range input.Choices {
			equal := places[[2]uint64{n, input.Bounds[i]}]
			if len(equal) == 1 || equal[0] != i {
				continue
			}
			for _, m := range below(n) {
				changed := slices.Clone(input.Choices)
				for _, place := range equal {
					changed[place] = m
				}
				if !yield(changed) {
					return
				}
			}
		}
	}
}

// moved changes two nearby choices and keeps their sum or their difference, for code that fails on one of those.
func moved(choices []uint64) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		for i, a := range choices {
			for j := i + 1; j < min(len(choices), i+1+reach); j++ {
				b := choices[j]
				least := min(a, b)
				pairs := [][2]uint64{{0, a + b}, {a + b, 0}, {b, a}, {a - least, b - least}, {a - least/2, b - least/2}}
				if least > 0 {
					pairs = append(pairs, [2]uint64{a - 1, b - 1}, [2]uint64{a - 1, b + 1}, [2]uint64{a + 1, b - 1})
				}
				for k, pair := range pairs {
					if pair != [2]uint64{a, b} && !slices.Contains(pairs[:k], pair) && !yield(with(with(choices, i, pair[0]), j, pair[1])) {
						return
					}
				}
			}
		}
	}
}

// deleted takes out blocks of choices, for a generator that decides item by item whether to go on.
func deleted(choices []uint64) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		for size := widestItem; size > 0; size-- {
			for start := 0; start+size <= len(choices); start++ {
				if shifted := without(choices, start, size); !slices.Equal(shifted, choices) && !yield(shifted) {
					return
				}
			}
		}
	}
}

// mutated changes a few choices at once, mostly early ones, since those decide an input's shape. The
// way to a smaller input can lead through a larger choice.
func mutated(input Input) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		r := rand.New(rand.NewPCG(1, 2))
		place := func() int { return r.IntN(min(len(input.Choices), 4<<r.IntN(3)<<r.IntN(2))) }
		for range mutations {
			changed := slices.Clone(input.Choices)
			for range 2 + r.IntN(2) {
				i, other := place(), input.Choices[place()]
				options := []uint64{0, 1, r.Uint64N(8), changed[i] + 1, changed[i] / 2, other, max(other, 1) - 1, 2 * other, max(2*other, 1) - 1}
				changed[i] = options[r.IntN(len(options))]
			}
			if !yield(changed) {
				return
			}
		}
	}
}
