package host

import (
	"reflect"

	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
)

// Box stores a value, under its visible type, in the interface at target.
func (r *Runtime) Box(value any, visible int, target any) {
	boxed := runtimetype.Relabel(value, r.types[visible])
	if empty, ok := target.(*any); ok {
		*empty = boxed
		return
	}
	reflect.ValueOf(target).Elem().Set(reflect.ValueOf(boxed))
}

// Assert is the comma-ok type assertion. It stores the value, or else zero, at target.
func (r *Runtime) Assert(value any, visible int, target any) bool {
	held, wanted, result := reflect.TypeOf(value), r.types[visible], reflect.ValueOf(target).Elem()
	switch {
	case held == wanted:
		result.Set(reflect.ValueOf(runtimetype.Relabel(value, result.Type())))
	case held != nil && wanted.Kind() == reflect.Interface && held.Implements(wanted):
		result.Set(reflect.ValueOf(value))
	default:
		result.SetZero()
		return false
	}
	return true
}

// MustAssert is the type assertion that panics. Its message names from, the type of the operand.
func (r *Runtime) MustAssert(value any, visible int, target any, from, line int) {
	if r.Assert(value, visible, target) {
		return
	}
	source, held, wanted := r.types[from], reflect.TypeOf(value), r.types[visible]
	missing := ""
	if wanted.Kind() == reflect.Interface {
		source, missing = nil, r.missingMethod(held, wanted)
	}
	r.Panic(runtimetype.AssertionError(source, held, wanted, missing), line)
}

// missingMethod returns the first method of an interface that a type lacks.
func (r *Runtime) missingMethod(held, wanted reflect.Type) string {
	if held == nil {
		return ""
	}
	for method := range wanted.Methods() {
		if !r.hasMethod(held, method) {
			return method.Name
		}
	}
	return ""
}

func (r *Runtime) hasMethod(t reflect.Type, wanted reflect.Method) bool {
	if declared, ok := r.methods[methodKey{t, wanted.Name}]; ok {
		return declared.signature == wanted.Type
	}
	method := reflect.Zero(t).MethodByName(wanted.Name)
	return method.IsValid() && method.Type() == wanted.Type
}

// Equal compares interfaces, structs or arrays, which panics if they hold values that cannot be compared.
func (r *Runtime) Equal(a, b any, line int) (equal bool) {
	r.callCompiled(line, func() { equal = a == b })
	return equal
}
