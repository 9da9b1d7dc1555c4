package runtimetype

import (
	"go/token"
	"reflect"
	"slices"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// fill replaces a declared type's placeholders with its real components.
func (b *builder) fill(id link.TypeID) {
	spec, h := b.specs[id], headerOf(b.types[id])
	switch spec.Kind {
	case reflect.Interface:
		b.fillInterface(view[interfaceType](h), spec)
		return
	case reflect.Pointer, reflect.Slice:
		view[elemType](h).elem = headerOf(b.resolve(spec.Elem))
	case reflect.Array:
		array, elem := view[arrayType](h), b.resolve(spec.Elem)
		array.elem, array.slice = headerOf(elem), headerOf(reflect.SliceOf(elem))
	case reflect.Chan:
		channel := view[chanType](h)
		channel.elem, channel.dir = headerOf(b.resolve(spec.Elem)), spec.Dir
	case reflect.Map:
		filled := *view[mapType](headerOf(b.compose(spec)))
		filled.header = *h
		*view[mapType](h) = filled
	case reflect.Func:
		b.fillFunc(view[funcType](h), b.tails[id], spec)
	case reflect.Struct:
		if spec.Library == "" {
			b.fillStruct(view[structType](h), spec)
		}
	}
	b.fillMethods(id)
}

func (b *builder) fillFunc(function *funcType, t *tail, spec link.Type) {
	function.in, function.out = uint16(len(spec.In)), uint16(len(spec.Out))
	if spec.Variadic {
		function.out |= variadicBit
	}
	for i, param := range b.resolveAll(slices.Concat(spec.In, spec.Out)) {
		t.params[i] = headerOf(param)
	}
}

func (b *builder) fillStruct(record *structType, spec link.Type) {
	fields := make([]field, len(spec.Fields))
	for i, f := range spec.Fields {
		fields[i] = field{memberName(f.Name, f.Tag, f.Embedded), headerOf(b.resolve(f.Type)), record.fields[i].offset}
	}
	record.pkgPath, record.fields = encodeName(userPackage, "", 0), fields
}

func (b *builder) fillInterface(iface *interfaceType, spec link.Type) {
	methods := make([]interfaceMethod, len(spec.Methods))
	for i, m := range spec.Methods {
		methods[i] = interfaceMethod{registerName(memberName(m.Name, "", false)), registerType(b.resolve(m.Type))}
	}
	iface.pkgPath, iface.methods = encodeName(userPackage, "", 0), methods
}

func (b *builder) fillMethods(id link.TypeID) {
	t := b.tails[id]
	for i, m := range b.specs[id].Methods {
		signature := b.resolve(m.Type)
		code := register(b.env.Code(b.types[id], m.Name, signature))
		// Only reflect's Method would use the direct entry, and no allowed package calls that.
		t.table[i] = method{registerName(memberName(m.Name, "", false)), registerType(signature), code, code}
		t.methods++
		if token.IsExported(m.Name) {
			t.exported++
		}
	}
}
