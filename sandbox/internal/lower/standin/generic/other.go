package generic

import (
	"errors"
	"hash/maphash"
	"math/rand/v2"
	"reflect"
	"sync"
)

func ErrorsAsType[E error](err error) (target E, found bool) {
	if found = errors.As(err, &target); !found {
		var zero E
		return zero, false
	}
	return target, true
}

func MaphashComparable[T comparable](seed maphash.Seed, v T) uint64 {
	return maphash.Comparable[any](seed, v)
}

func MaphashWriteComparable[T comparable](h *maphash.Hash, v T) { maphash.WriteComparable[any](h, v) }

func ReflectTypeFor[T any]() reflect.Type { return reflect.TypeOf((*T)(nil)).Elem() }

func ReflectTypeAssert[T any](v reflect.Value) (T, bool) {
	held, ok := v.Interface().(T)
	return held, ok
}

func RandN[Int ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr](n Int) Int {
	if n < 1 {
		panic("invalid argument to N")
	}
	return Int(rand.Uint64N(uint64(n)))
}

func SyncOnceValue[T any](compute func() T) func() T {
	var value T
	once := sync.OnceFunc(func() { value = compute() })
	return func() T {
		once()
		return value
	}
}

func SyncOnceValues[A, B any](compute func() (A, B)) func() (A, B) {
	var a A
	var b B
	once := sync.OnceFunc(func() { a, b = compute() })
	return func() (A, B) {
		once()
		return a, b
	}
}
