// Package runtimetype makes real Go types while the program runs: named, recursive, with unexported fields and with methods,
// none of which package reflect can make. Library code such as fmt, errors, sort and encoding/json then treats a
// user's values exactly as it would treat compiled ones.
//
// This is the one package that knows how the runtime lays out types. It refuses to work if that has changed.
package runtimetype

import (
	"fmt"
	"reflect"
	"unsafe"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// Environment supplies what descriptions only name.
type Environment struct {
	// Library finds a library type, or returns nil.
	Library func(name string) reflect.Type
	// Code returns the machine code that compiled callers reach when they call a method through an interface.
	Code func(receiver reflect.Type, method string, signature reflect.Type) unsafe.Pointer
}

type builder struct {
	env     Environment
	specs   []link.Type
	types   []reflect.Type
	layouts []reflect.Type
	tails   []*tail
}

// Build returns the type for each description. Types are never freed.
//
// Every named type is first declared, with the right size, so that others can refer to it, and is then filled in.
func Build(specs []link.Type, env Environment) ([]reflect.Type, error) {
	if err := CheckLayout(); err != nil {
		return nil, err
	}
	count := len(specs)
	b := builder{env, specs, make([]reflect.Type, count), make([]reflect.Type, count), make([]*tail, count)}
	for _, spec := range specs {
		if err := b.validate(spec); err != nil {
			return nil, err
		}
	}
	for id, spec := range specs {
		if spec.Name != "" {
			b.declare(link.TypeID(id))
		}
	}
	b.attachPointers()
	for id, spec := range specs {
		if b.resolve(link.TypeID(id)); spec.Name != "" {
			b.fill(link.TypeID(id))
		}
	}
	return b.types, nil
}

func (b *builder) validate(spec link.Type) error {
	switch {
	case spec.Library != "" && b.env.Library(spec.Library) == nil:
		return fmt.Errorf("the type %s is not available", spec.Library)
	case len(spec.Methods) > maxMethods:
		return fmt.Errorf("%s has more than %d methods", spec.Name, maxMethods)
	case spec.Name != "" && len(spec.In)+len(spec.Out) > maxParams:
		return fmt.Errorf("%s has more than %d parameters and results", spec.Name, maxParams)
	}
	return nil
}

func (b *builder) resolve(id link.TypeID) reflect.Type {
	if b.types[id] == nil {
		b.types[id] = b.compose(b.specs[id])
	}
	return b.types[id]
}

func (b *builder) resolveAll(ids []link.TypeID) []reflect.Type {
	resolved := make([]reflect.Type, len(ids))
	for i, id := range ids {
		resolved[i] = b.resolve(id)
	}
	return resolved
}

// compose builds the types that package reflect can.
func (b *builder) compose(spec link.Type) reflect.Type {
	if spec.Library != "" {
		return b.env.Library(spec.Library)
	}
	switch spec.Kind {
	case reflect.Pointer:
		return reflect.PointerTo(b.resolve(spec.Elem))
	case reflect.Slice:
		return reflect.SliceOf(b.resolve(spec.Elem))
	case reflect.Array:
		return reflect.ArrayOf(spec.Len, b.resolve(spec.Elem))
	case reflect.Chan:
		return reflect.ChanOf(spec.Dir, b.resolve(spec.Elem))
	case reflect.Map:
		return reflect.MapOf(b.resolve(spec.Key), b.resolve(spec.Elem))
	case reflect.Func:
		return reflect.FuncOf(b.resolveAll(spec.In), b.resolveAll(spec.Out), spec.Variadic)
	}
	return reflect.TypeOf(samples[spec.Kind]).Elem()
}

// samples points at a plain type of each kind.
var samples = [...]any{
	reflect.Bool: (*bool)(nil), reflect.String: (*string)(nil), reflect.Uintptr: (*uintptr)(nil),
	reflect.Int: (*int)(nil), reflect.Int8: (*int8)(nil), reflect.Int16: (*int16)(nil),
	reflect.Int32: (*int32)(nil), reflect.Int64: (*int64)(nil),
	reflect.Uint: (*uint)(nil), reflect.Uint8: (*uint8)(nil), reflect.Uint16: (*uint16)(nil),
	reflect.Uint32: (*uint32)(nil), reflect.Uint64: (*uint64)(nil),
	reflect.Float32: (*float32)(nil), reflect.Float64: (*float64)(nil),
	reflect.Complex64: (*complex64)(nil), reflect.Complex128: (*complex128)(nil),
	reflect.Struct: (*struct{})(nil), reflect.Interface: (*any)(nil),
	reflect.Pointer: (**byte)(nil), reflect.Slice: (*[]byte)(nil), reflect.Map: (*map[int]int)(nil),
	reflect.Chan: (*chan int)(nil), reflect.Func: (*func())(nil),
}
