package generic

import "cmp"

func CmpLess[T cmp.Ordered](x, y T) bool { return x < y || isNaN(x) && !isNaN(y) }

func CmpCompare[T cmp.Ordered](x, y T) int {
	switch {
	case x < y:
		return -1
	case x > y:
		return 1
	case x == y, isNaN(x) && isNaN(y):
		return 0
	case isNaN(x):
		return -1
	}
	return 1
}

func CmpOr[T comparable](values ...T) (zero T) {
	for _, value := range values {
		if value != zero {
			return value
		}
	}
	return zero
}

func isNaN[T cmp.Ordered](x T) bool {
	same := x
	return x != same
}
