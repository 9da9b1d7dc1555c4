package runtimetype

import (
	"encoding/binary"
	"go/token"
	"reflect"
	"unsafe"
)

// These mirror the runtime's type descriptors in internal/abi. That of a map differs between releases, and has a file
// for each. CheckLayout tests them all against the running binary.
//
//nolint:unused // Some fields are only ever copied, along with the whole descriptor.
type (
	header struct {
		size, pointerBytes      uintptr
		hash                    uint32
		flags                   uint8
		align, fieldAlign, kind uint8
		equal                   func(a, b unsafe.Pointer) bool
		pointerMask             *byte
		name, pointerToThis     offset
	}
	elemType struct { // a pointer or a slice
		header
		elem *header
	}
	arrayType struct {
		header
		elem, slice *header
		length      uintptr
	}
	chanType struct {
		header
		elem *header
		dir  reflect.ChanDir
	}
	funcType struct {
		header
		in, out uint16
	}
	structType struct {
		header
		pkgPath *byte
		fields  []field
	}
	interfaceType struct {
		header
		pkgPath *byte
		methods []interfaceMethod
	}
	field struct {
		name   *byte
		typ    *header
		offset uintptr
	}
	interfaceMethod struct{ name, typ offset }
	method          struct{ name, typ, viaInterface, direct offset }
	uncommon        struct {
		pkgPath           offset
		methods, exported uint16
		methodsAt, _      uint32
	}
	// offset refers to a name, a type or code. Outside the binary's own tables it is a key that register hands out.
	offset int32
)

const (
	flagUncommon  = 1 << 0
	flagExtraStar = 1 << 1
	flagDefined   = 1 << 2

	nameExported = 1 << 0
	nameTagged   = 1 << 1
	nameEmbedded = 1 << 3

	variadicBit = 1 << 15
)

// register also keeps its argument alive for good. Go promises to keep this name linkable (go.dev/issue/67401).
//
//go:linkname register reflect.addReflectOff
func register(pointer unsafe.Pointer) offset

// words is the layout of an interface value.
type words struct{ typ, data unsafe.Pointer }

func headerOf(t reflect.Type) *header { return (*header)((*words)(unsafe.Pointer(&t)).data) }

func (h *header) reflected() reflect.Type { return reflect.TypeOf(pack(h, nil)) }

func pack(h *header, data unsafe.Pointer) (value any) {
	*(*words)(unsafe.Pointer(&value)) = words{unsafe.Pointer(h), data}
	return value
}

// view reads a descriptor as that of its kind.
func view[T any](h *header) *T { return (*T)(unsafe.Pointer(h)) }

func encodeName(name, tag string, flags byte) *byte {
	if tag != "" {
		flags |= nameTagged
	}
	encoded := append(binary.AppendUvarint([]byte{flags}, uint64(len(name))), name...)
	if tag != "" {
		encoded = append(binary.AppendUvarint(encoded, uint64(len(tag))), tag...)
	}
	return &encoded[0]
}

func memberName(name, tag string, embedded bool) *byte {
	var flags byte
	if token.IsExported(name) {
		flags |= nameExported
	}
	if embedded {
		flags |= nameEmbedded
	}
	return encodeName(name, tag, flags)
}

func registerName(name *byte) offset { return register(unsafe.Pointer(name)) }

func registerType(t reflect.Type) offset { return register(unsafe.Pointer(headerOf(t))) }
