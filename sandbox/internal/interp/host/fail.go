package host

import (
	"math/bits"
	"reflect"
)

// Lowered code tests for run-time errors itself, and calls these when it finds one. Each commits the same error in
// compiled code, so that the panic carries the runtime's own value and wording.

// FailNil reports the use of a nil pointer, function or interface.
func (r *Runtime) FailNil(line int) { r.callCompiled(line, func() { store(nil) }) }

//go:noinline
func store(pointer *int) { *pointer = 0 }

// FailNilReceiver reports a value method reached through an interface that holds a nil pointer. The compiler's
// wording depends on its optimiser, so only library code, which ignores the wording, may see this panic.
func (r *Runtime) FailNilReceiver(line int) {
	r.raise(&userPanic{line: line, uncertain: "calling a value method through a nil pointer"})
}

// FailNilMap reports an assignment to an element of a nil map.
func (r *Runtime) FailNilMap(line int) { r.callCompiled(line, func() { insert(nil) }) }

func insert(table map[int]int) { table[0] = 0 }

// FailDivide reports an integer division by zero.
func (r *Runtime) FailDivide(line int) {
	zero := 0
	r.callCompiled(line, func() { _ = line / zero })
}

// FailShift reports a negative shift count.
func (r *Runtime) FailShift(line int) {
	negative := -1
	r.callCompiled(line, func() { _ = line << negative })
}

// blank returns a slice that has bounds but takes no memory.
func blank(length int) []struct{} { return make([]struct{}, length) }

// FailIndex reports an index out of range.
func (r *Runtime) FailIndex(index, length, line int) {
	r.callCompiled(line, func() { _ = blank(length)[index] })
}

// FailUnsignedIndex is FailIndex for an index that was unsigned before it was converted.
func (r *Runtime) FailUnsignedIndex(index, length, line int) {
	r.callCompiled(line, func() { _ = blank(length)[uint(index)] })
}

// FailSlice reports bad bounds in x[low:high]. The limit is the length of a string or array, and else a capacity.
func (r *Runtime) FailSlice(low, high, limit int, isLength bool, line int) {
	r.callCompiled(line, func() {
		if isLength && high > limit {
			_ = string(make([]byte, limit))[low:high]
		}
		_ = blank(limit)[low:high]
	})
}

// FailSlice3 reports bad bounds in x[low:high:most].
func (r *Runtime) FailSlice3(low, high, most, limit int, isLength bool, line int) {
	if isLength && (most > limit || most < 0) {
		r.raise(&userPanic{line: line, uncertain: "slicing an array beyond its length"})
	}
	r.callCompiled(line, func() { _ = blank(limit)[low:high:most] })
}

// FailArrayLength reports the conversion of a slice to a longer array.
func (r *Runtime) FailArrayLength(line int) {
	r.raise(&userPanic{line: line, uncertain: "converting a slice to a longer array"})
}

// maxAllocation is the size beyond which make panics rather than runs out of memory.
const maxAllocation = 1 << 48

// CheckMake panics if make would refuse these sizes for a slice.
func (r *Runtime) CheckMake(length, capacity, elemSize, line int) {
	impossible := func(count int) bool {
		overflow, size := bits.Mul64(uint64(count), uint64(elemSize))
		return count < 0 || overflow != 0 || size > maxAllocation
	}
	negative := -1
	switch {
	case impossible(length):
		r.callCompiled(line, func() { _ = make([]byte, negative) })
	case impossible(capacity) || length > capacity:
		r.callCompiled(line, func() { _ = make([]byte, 0, negative) })
	}
}

// CheckKey panics if a map could not hash a key. The runtime's wording depends on whether the map is empty.
func (r *Runtime) CheckKey(key any, line int) {
	if key != nil && !reflect.ValueOf(key).Comparable() {
		r.raise(&userPanic{line: line, uncertain: "a map key that cannot be hashed"})
	}
}
