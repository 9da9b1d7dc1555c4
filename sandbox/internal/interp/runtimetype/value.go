package runtimetype

import (
	"reflect"
	"runtime"
	"unsafe"
)

// Relabel gives the value in an interface another type, without copying it. The two types must be laid out alike,
// or be functions whose parameters and results are.
func Relabel(value any, as reflect.Type) any { return Pack(as, Word(value)) }

// Word returns the data word of an interface, which is what a method called through it gets as its receiver.
func Word(value any) unsafe.Pointer { return (*words)(unsafe.Pointer(&value)).data }

// Pack makes an interface from a type and a data word.
func Pack(t reflect.Type, word unsafe.Pointer) any { return pack(headerOf(t), word) }

// AssertionError returns the runtime's own error for a failed type assertion. The types from and held may be nil.
func AssertionError(from, held, wanted reflect.Type, missingMethod string) *runtime.TypeAssertionError {
	return (*runtime.TypeAssertionError)(unsafe.Pointer(&assertionError{headerOf(from), headerOf(held), headerOf(wanted), missingMethod}))
}

// assertionError mirrors runtime.TypeAssertionError.
type assertionError struct {
	from, held, wanted *header
	missingMethod      string
}
