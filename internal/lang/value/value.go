// Package value describes the arguments and results of a snippet as plain
// data, so that they can leave the jail and be compared and shown outside it.
package value

import "math"

// Kind says which of a Value's fields carry its meaning.
type Kind uint8

// The zero Kind is Nil: a nil pointer, error or interface. Nil slices and maps
// are empty Lists and Maps, so they equal empty ones.
const (
	Nil     Kind = iota
	Bool         // Bits is 0 or 1
	Int          // Bits is an int64
	Uint         // Bits
	Float        // Bits is a float64
	Complex      // Items are the real and imaginary Floats
	String       // Text
	List         // Items are the elements of a slice or array, or a struct's fields
	Map          // Items alternate key and value, in no particular order
	Pointer      // Items holds the one value pointed at
	Error        // Text is the message
	Time         // Bits is Unix seconds and Text the zone's name; Items are the nanoseconds and the zone's offset
	BigInt       // Bits is the sign as an int64, and Text the magnitude in big-endian bytes
	BigRat       // Items are the numerator and denominator in lowest terms, as BigInts
)

// Value is one Go value without its type. A Type gives it back its names.
type Value struct {
	Kind  Kind
	Bits  uint64
	Text  string
	Items []Value
}

// OfBool returns b as a Value.
func OfBool(b bool) Value {
	if b {
		return Value{Kind: Bool, Bits: 1}
	}
	return Value{Kind: Bool}
}

// OfInt returns a signed integer of any width as a Value.
func OfInt(n int64) Value { return Value{Kind: Int, Bits: uint64(n)} }

// OfUint returns an unsigned integer of any width as a Value.
func OfUint(n uint64) Value { return Value{Kind: Uint, Bits: n} }

// OfFloat returns f as a Value.
func OfFloat(f float64) Value { return Value{Kind: Float, Bits: math.Float64bits(f)} }

// OfComplex returns c as a Value.
func OfComplex(c complex128) Value {
	return Value{Kind: Complex, Items: []Value{OfFloat(real(c)), OfFloat(imag(c))}}
}

// OfString returns s as a Value.
func OfString(s string) Value { return Value{Kind: String, Text: s} }

// OfList returns a slice, an array or the fields of a struct as a Value.
func OfList(items ...Value) Value { return Value{Kind: List, Items: items} }

// OfMap returns a map from its alternating keys and values.
func OfMap(keysAndValues ...Value) Value { return Value{Kind: Map, Items: keysAndValues} }

// OfPointer returns a pointer to target.
func OfPointer(target Value) Value { return Value{Kind: Pointer, Items: []Value{target}} }

// OfError returns a non-nil error with the given message.
func OfError(message string) Value { return Value{Kind: Error, Text: message} }

// Bool returns the value of a Bool.
func (v Value) Bool() bool { return v.Bits != 0 }

// Int returns the value of an Int.
func (v Value) Int() int64 { return int64(v.Bits) }

// Float returns the value of a Float.
func (v Value) Float() float64 { return math.Float64frombits(v.Bits) }
