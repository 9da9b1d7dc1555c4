package runtimetype

import (
	"hash/crc32"
	"reflect"
	"strconv"
	"unsafe"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

const (
	maxParams  = 24
	maxMethods = 128
	// userPackage owns every unexported name of a type built here.
	userPackage = "main"
)

// tail is what the runtime expects straight after the descriptor of a named type.
type tail struct {
	uncommon
	params [maxParams]*header
	table  [maxMethods]method
}

// declare makes a descriptor with the right name and memory layout, whose components are still placeholders.
func (b *builder) declare(id link.TypeID) {
	spec := b.specs[id]
	h, t := clone(b.layout(id))
	h.name = registerName(encodeName(spec.Name, "", 0))
	h.hash = crc32.ChecksumIEEE([]byte(spec.Name))
	h.pointerToThis = 0
	h.flags = h.flags&^(flagExtraStar|flagDefined) | flagUncommon
	if spec.Defined {
		h.flags |= flagDefined
	}
	t.pkgPath = registerName(encodeName(userPackage, "", 0))
	t.methodsAt = uint32(unsafe.Offsetof(t.table))
	register(unsafe.Pointer(h))
	b.types[id], b.tails[id] = h.reflected(), t
}

// attachPointers makes reflect.PointerTo find the pointer types that have methods.
func (b *builder) attachPointers() {
	for id, spec := range b.specs {
		if spec.Kind == reflect.Pointer && len(spec.Methods) > 0 {
			headerOf(b.types[spec.Elem]).pointerToThis = registerType(b.types[id])
		}
	}
}

// layout returns a type that is stored, compared and hashed like the described one, but refers to no other.
func (b *builder) layout(id link.TypeID) reflect.Type {
	if b.layouts[id] == nil {
		b.layouts[id] = b.makeLayout(b.specs[id])
	}
	return b.layouts[id]
}

func (b *builder) makeLayout(spec link.Type) reflect.Type {
	switch {
	case spec.Library != "":
		return b.env.Library(spec.Library)
	case spec.Kind == reflect.Array:
		return reflect.ArrayOf(spec.Len, b.layout(spec.Elem))
	case spec.Kind == reflect.Interface && len(spec.Methods) > 0:
		return reflect.TypeFor[error]()
	case len(spec.Fields) > 0:
		fields := make([]reflect.StructField, len(spec.Fields))
		for i, f := range spec.Fields {
			fields[i] = reflect.StructField{Name: "F" + strconv.Itoa(i), Type: b.layout(f.Type)}
		}
		return reflect.StructOf(fields)
	}
	return reflect.TypeOf(samples[spec.Kind]).Elem()
}

func clone(t reflect.Type) (*header, *tail) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return cloneAs[elemType](t)
	case reflect.Array:
		return cloneAs[arrayType](t)
	case reflect.Chan:
		return cloneAs[chanType](t)
	case reflect.Map:
		return cloneAs[mapType](t)
	case reflect.Func:
		return cloneAs[funcType](t)
	case reflect.Struct:
		return cloneAs[structType](t)
	case reflect.Interface:
		return cloneAs[interfaceType](t)
	}
	return cloneAs[header](t)
}

func cloneAs[Head any](t reflect.Type) (*header, *tail) {
	record := &struct {
		head Head
		tail tail
	}{head: *view[Head](headerOf(t))}
	return (*header)(unsafe.Pointer(record)), &record.tail
}
