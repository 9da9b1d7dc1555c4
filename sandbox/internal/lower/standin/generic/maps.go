package generic

import "iter"

func MapsAll[M ~map[K]V, K comparable, V any](m M) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for key, value := range m {
			if !yield(key, value) {
				break
			}
		}
	}
}

func MapsKeys[M ~map[K]V, K comparable, V any](m M) iter.Seq[K] {
	return func(yield func(K) bool) {
		for key := range m {
			if !yield(key) {
				break
			}
		}
	}
}

func MapsValues[M ~map[K]V, K comparable, V any](m M) iter.Seq[V] {
	return func(yield func(V) bool) {
		for _, value := range m {
			if !yield(value) {
				break
			}
		}
	}
}

func MapsInsert[M ~map[K]V, K comparable, V any](m M, seq iter.Seq2[K, V]) {
	for key, value := range seq {
		m[key] = value
	}
}

func MapsCollect[K comparable, V any](seq iter.Seq2[K, V]) map[K]V {
	collected := map[K]V{}
	MapsInsert(collected, seq)
	return collected
}

func MapsCopy[To ~map[K]V, From ~map[K]V, K comparable, V any](to To, from From) {
	for key, value := range from {
		to[key] = value
	}
}

func MapsClone[M ~map[K]V, K comparable, V any](m M) (clone M) {
	if m != nil {
		clone = M{}
		MapsCopy(clone, m)
	}
	return clone
}

func MapsDeleteFunc[M ~map[K]V, K comparable, V any](m M, unwanted func(K, V) bool) {
	for key, value := range m {
		if unwanted(key, value) {
			delete(m, key)
		}
	}
}

func MapsEqual[A, B ~map[K]V, K, V comparable](a A, b B) bool {
	return MapsEqualFunc(a, b, func(x, y V) bool { return x == y })
}

func MapsEqualFunc[A ~map[K]X, B ~map[K]Y, K comparable, X, Y any](a A, b B, equal func(X, Y) bool) bool {
	if len(a) != len(b) {
		return false
	}
	for key, x := range a {
		if y, found := b[key]; !found || !equal(x, y) {
			return false
		}
	}
	return true
}
