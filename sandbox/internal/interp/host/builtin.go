package host

import (
	"bytes"
	"os"
	"reflect"
	"strconv"
	"unicode/utf8"
	"unsafe"
)

// Cast copies the value at source to target, whose type differs but is laid out alike.
func Cast(source, target any) {
	result := reflect.ValueOf(target).Elem()
	result.Set(reflect.NewAt(result.Type(), reflect.ValueOf(source).UnsafePointer()).Elem())
}

// Part stores at target a pointer to a field or an element of the struct, array or slice at whole.
func Part(whole any, index int, target any) {
	part, result := reflect.ValueOf(whole).Elem(), reflect.ValueOf(target).Elem()
	if part.Kind() == reflect.Struct {
		part = part.Field(index)
	} else {
		part = part.Index(index)
	}
	result.Set(reflect.NewAt(result.Type().Elem(), part.Addr().UnsafePointer()))
}

// SliceArray stores at target a slice of the whole array at source.
func SliceArray(source, target any) {
	array := reflect.ValueOf(source).Elem()
	reflect.ValueOf(target).Elem().Set(array.Slice(0, array.Len()))
}

// Unchanged reports whether the variables at two addresses, of one type, hold the same bytes.
func Unchanged(before, after any) bool { return bytes.Equal(memory(before), memory(after)) }

func memory(pointer any) []byte {
	v := reflect.ValueOf(pointer)
	return unsafe.Slice((*byte)(v.UnsafePointer()), v.Type().Elem().Size())
}

// Clear is the built-in function.
func Clear(container any) { reflect.ValueOf(container).Clear() }

// NextRune decodes the rune at an offset, and returns the offset after it.
func NextRune(text string, offset int) (r rune, next int) {
	r, size := utf8.DecodeRuneInString(text[offset:])
	return r, offset + size
}

// MapRange returns the handle that MapNext takes.
func MapRange(table any) any { return reflect.ValueOf(table).MapRange() }

// MapNext stores a map's next entry at key and value, if there is one.
func MapNext(handle, key, value any) bool {
	entries := handle.(*reflect.MapIter)
	if !entries.Next() {
		return false
	}
	reflect.ValueOf(key).Elem().SetIterKey(entries)
	reflect.ValueOf(value).Elem().SetIterValue(entries)
	return true
}

// Print writes a value of a basic type as the built-in function does.
func Print(value any) {
	text, _ := formatBasic(reflect.ValueOf(value))
	_, _ = os.Stderr.WriteString(text) // the built-in function has no way to fail
}

// formatBasic formats a value as the runtime prints it.
func formatBasic(v reflect.Value) (text string, isBasic bool) {
	switch {
	case v.Kind() == reflect.String:
		return v.String(), true
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool()), true
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10), true
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10), true
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits()), true
	case v.CanComplex():
		return strconv.FormatComplex(v.Complex(), 'g', -1, v.Type().Bits()), true
	}
	return "", false
}
