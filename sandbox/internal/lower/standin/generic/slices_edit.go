package generic

import "math"

func SlicesClip[S ~[]E, E any](s S) S { return s[:len(s):len(s)] }

func SlicesClone[S ~[]E, E any](s S) (clone S) {
	if s != nil {
		clone = append(make(S, 0), s...)
	}
	return clone
}

func SlicesGrow[S ~[]E, E any](s S, room int) S {
	if room < 0 {
		panic("cannot be negative")
	}
	spare := cap(s) - len(s)
	if room <= spare {
		return s
	}
	return append(s[:cap(s)], make(S, room-spare)...)[:len(s)]
}

func SlicesConcat[S ~[]E, E any](parts ...S) (joined S) {
	total := 0
	for _, part := range parts {
		total += len(part)
	}
	joined = SlicesGrow(joined, total)
	for _, part := range parts {
		joined = append(joined, part...)
	}
	return joined
}

func SlicesRepeat[S ~[]E, E any](s S, count int) S {
	switch {
	case count < 0:
		panic("cannot be negative")
	case count > 0 && len(s) > math.MaxInt/count:
		panic("the result of (len(x) * count) overflows")
	}
	repeated := make(S, len(s)*count)
	for done := copy(repeated, s); done < len(repeated); done *= 2 {
		copy(repeated[done:], repeated[:done])
	}
	return repeated
}

func SlicesInsert[S ~[]E, E any](s S, at int, values ...E) S {
	_ = s[at:]
	return splice(s, at, at, values)
}

func SlicesDelete[S ~[]E, E any](s S, from, to int) S {
	_ = s[from:to:len(s)]
	return truncate(s, from+copy(s[from:], s[to:]))
}

func SlicesReplace[S ~[]E, E any](s S, from, to int, values ...E) S {
	_ = s[from:to]
	return splice(s, from, to, values)
}

// splice puts values in place of s[from:to], within the same array if they fit.
func splice[S ~[]E, E any](s S, from, to int, values []E) S {
	// The values may be part of s, so the new end is put together elsewhere.
	rest := s[to:]
	end := append(append(make(S, 0, len(values)+len(rest)), values...), rest...)
	spliced := append(s[:from], end...)
	if len(spliced) < len(s) {
		return truncate(s, len(spliced))
	}
	return spliced
}

// truncate zeroes what it cuts off.
func truncate[S ~[]E, E any](s S, length int) S {
	clear(s[length:])
	return s[:length]
}

func SlicesDeleteFunc[S ~[]E, E any](s S, unwanted func(E) bool) S {
	kept := 0
	for _, element := range s {
		if !unwanted(element) {
			s[kept] = element
			kept++
		}
	}
	return truncate(s, kept)
}

func SlicesCompact[S ~[]E, E comparable](s S) S {
	return SlicesCompactFunc(s, func(a, b E) bool { return a == b })
}

func SlicesCompactFunc[S ~[]E, E any](s S, same func(E, E) bool) S {
	kept := min(len(s), 1)
	for i := 1; i < len(s); i++ {
		if !same(s[i], s[i-1]) {
			s[kept] = s[i]
			kept++
		}
	}
	return truncate(s, kept)
}

func SlicesReverse[S ~[]E, E any](s S) {
	last := len(s) - 1
	for i := range len(s) / 2 {
		s[i], s[last-i] = s[last-i], s[i]
	}
}
