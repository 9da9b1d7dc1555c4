package host

import (
	"os"
	"reflect"
	"strconv"
	"unicode/utf8"
)

// Cast copies the value at source to target, whose type differs but is laid out alike.
func Cast(source, target any) {
	result := reflect.ValueOf(target).Elem()
	result.Set(reflect.NewAt(result.Type(), reflect.ValueOf(source).UnsafePointer()).Elem())
}

// Field stores at target a pointer to a field of the library struct at record.
func Field(record any, index int, target any) {
	result := reflect.ValueOf(target).Elem()
	field := reflect.ValueOf(record).Elem().Field(index)
	result.Set(reflect.NewAt(result.Type().Elem(), field.Addr().UnsafePointer()))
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
