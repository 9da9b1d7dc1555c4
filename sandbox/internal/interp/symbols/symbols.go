// Package symbols finds the compiled functions, variables and types of the allowed packages by name.
//
// The tables are switch statements, so they cost nothing until they are asked.
package symbols

//go:generate go run ./gen

import (
	"hash/maphash"
	"iter"
	"reflect"
	"strings"
	"sync/atomic"
)

// Value returns a function, or a pointer to a variable, given a name such as "math/bits.Len".
// The result is not valid if there is none.
func Value(name string) reflect.Value { return reflect.ValueOf(find(name)) }

// Type returns the type with a name such as "math/big.Int", or nil.
func Type(name string) reflect.Type {
	pointer := find(name)
	if pointer == nil {
		return nil
	}
	return reflect.TypeOf(pointer).Elem()
}

func find(name string) any {
	switch name {
	case "error":
		return (*error)(nil)
	case "hash/maphash.Comparable": // the stand-ins hash a value inside an interface
		return maphash.Comparable[any]
	case "hash/maphash.WriteComparable":
		return maphash.WriteComparable[any]
	case "iter.Pull": // the one instantiation that the stand-ins use
		return iter.Pull[bool]
	case "sync/atomic.Pointer": // all instantiations are laid out alike
		return (*atomic.Pointer[byte])(nil)
	case "time.LoadLocation": // finds zones only in a binary that embeds them, which a compiled snippet does not
		return nil
	}
	path, member, _ := strings.Cut(name, ".")
	return generated(path, member)
}
