package runtimetype

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"sync"
	"unsafe"
)

// CheckLayout returns an error if the running binary lays out a descriptor otherwise than this package expects.
func CheckLayout() error { return checkedLayout() }

var checkedLayout = sync.OnceValue(func() error { return checkLayout(expectations()) })

// expectation is what the mirrors in abi.go say about the descriptor of one sample type.
type expectation struct {
	sample reflect.Type
	// size is the mirror's. The uncommon part follows it, then extra bytes of parameters or members, then the methods.
	size, extra uintptr
	// fieldsMatch tests the fields that are particular to the kind.
	fieldsMatch func() bool
}

func expect[Sample, Mirror any](extra uintptr, fieldsMatch func(*Mirror) bool) expectation {
	return expectation{reflect.TypeFor[Sample](), reflect.TypeFor[Mirror]().Size(), extra, func() bool {
		return fieldsMatch(view[Mirror](descriptor[Sample]()))
	}}
}

func descriptor[T any]() *header { return headerOf(reflect.TypeFor[T]()) }

func expectations() []expectation {
	text, number := descriptor[string](), descriptor[int16]()
	return []expectation{
		expect[sampleBasic](0, func(h *header) bool { return h.pointerBytes == 0 && h.pointerToThis != 0 }),
		expect[sampleInterface](sampleMethods*unsafe.Sizeof(interfaceMethod{}), func(t *interfaceType) bool {
			return len(t.methods) == sampleMethods
		}),
		expect[*sampleBasic](0, func(t *elemType) bool { return t.elem == descriptor[sampleBasic]() }),
		expect[sampleSlice](0, func(t *elemType) bool { return t.elem == text }),
		expect[sampleArray](0, func(t *arrayType) bool { return t.elem == text && t.slice == descriptor[[]string]() && t.length == 3 }),
		expect[sampleChan](0, func(t *chanType) bool { return t.elem == text && t.dir == reflect.RecvDir }),
		expect[sampleMap](0, func(t *mapType) bool { return t.key == text && t.elem == number }),
		expect[sampleFunc](3*unsafe.Sizeof(text), func(t *funcType) bool {
			params := (*[3]*header)(unsafe.Add(unsafe.Pointer(t), unsafe.Sizeof(*t)+unsafe.Offsetof(tail{}.params)))
			return t.in == 2 && t.out == 1|variadicBit && params[0] == number && params[2] == descriptor[bool]()
		}),
		expect[sampleStruct](3*unsafe.Sizeof(field{}), func(t *structType) bool {
			return len(t.fields) == 3 && t.fields[2].typ == number && t.fields[2].offset == unsafe.Offsetof(sampleStruct{}.Shown) &&
				isName(t.fields[0].name, "hidden", "", false) && isName(t.fields[1].name, "sampleSlice", `tag:"x"`, true) &&
				isName(t.fields[2].name, "Shown", "", false)
		}),
	}
}

// checkLayout follows no pointer or offset until the descriptor that holds it has proved to be of the expected size.
func checkLayout(expected []expectation) error {
	for _, e := range expected {
		if !e.headerMatches() || !e.uncommonMatches() || !e.fieldsMatch() {
			return fmt.Errorf("the runtime's descriptor of %s types has changed", e.sample.Kind())
		}
	}
	for _, e := range expected {
		if !e.methodsMatch() {
			return fmt.Errorf("the runtime's method table of %s types has changed", e.sample.Kind())
		}
	}
	if !sameFields(reflect.TypeFor[runtime.TypeAssertionError](), reflect.TypeFor[assertionError]()) ||
		AssertionError(reflect.TypeFor[error](), reflect.TypeFor[int](), reflect.TypeFor[bool](), "").Error() != "interface conversion: error is int, not bool" {
		return errors.New("runtime.TypeAssertionError has changed")
	}
	return nil
}

func (e expectation) headerMatches() bool {
	h, t := headerOf(e.sample), e.sample
	return h.size == t.Size() && int(h.align) == t.Align() && reflect.Kind(h.kind) == t.Kind() && (h.equal != nil) == t.Comparable() &&
		h.flags&flagUncommon != 0 && (h.flags&flagDefined != 0) == (t.Name() != "")
}

func (e expectation) uncommon() *uncommon {
	return (*uncommon)(unsafe.Add(unsafe.Pointer(headerOf(e.sample)), e.size))
}

func (e expectation) uncommonMatches() bool {
	u := e.uncommon()
	counted := u.methods == sampleMethods && u.exported == sampleExportedMethods
	if e.sample.Kind() == reflect.Interface { // its methods are members, not a table
		counted = u.methods == 0 && u.exported == 0
	}
	return counted && u.pkgPath != 0 && uintptr(u.methodsAt) == unsafe.Sizeof(*u)+e.extra
}

// methodsMatch relies on the linker keeping one copy of each name, so that equal names have equal offsets.
func (e expectation) methodsMatch() bool {
	u, want := e.uncommon(), view[interfaceType](descriptor[sampleInterface]()).methods
	for i := range int(u.methods) {
		entry := (*method)(unsafe.Add(unsafe.Pointer(u), uintptr(u.methodsAt)+uintptr(i)*unsafe.Sizeof(method{})))
		if entry.name != want[i].name {
			return false
		}
	}
	return true
}

// isName reports whether the compiler encoded a member's name as memberName does.
func isName(encoded *byte, name, tag string, embedded bool) bool {
	length := 2 + len(name) // the flags, and a short text's length
	if tag != "" {
		length += 1 + len(tag)
	}
	return unsafe.String(encoded, length) == unsafe.String(memberName(name, tag, embedded), length)
}

func sameFields(a, b reflect.Type) bool {
	same := a.Size() == b.Size() && a.NumField() == b.NumField()
	for i := 0; same && i < a.NumField(); i++ {
		same = a.Field(i).Offset == b.Field(i).Offset && a.Field(i).Type.Kind() == b.Field(i).Type.Kind()
	}
	return same
}
