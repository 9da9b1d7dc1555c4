package generic

import "iter"

// IterPull passes values through a variable, so that it needs the real iter.Pull for one type only.
func IterPull[V any](seq iter.Seq[V]) (func() (V, bool), func()) {
	var current V
	resume, stop := iter.Pull(func(pause func(bool) bool) {
		seq(func(value V) bool {
			current = value
			return pause(true)
		})
	})
	return func() (value V, ok bool) {
		if _, ok = resume(); ok {
			value = current
		}
		return value, ok
	}, stop
}

func IterPull2[K, V any](seq iter.Seq2[K, V]) (func() (K, V, bool), func()) {
	var currentKey K
	next, stop := IterPull(func(yield func(V) bool) {
		seq(func(key K, value V) bool {
			currentKey = key
			return yield(value)
		})
	})
	return func() (key K, value V, ok bool) {
		if value, ok = next(); ok {
			key = currentKey
		}
		return key, value, ok
	}, stop
}
