package layout

import (
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// Visible returns the type that a value of typ has inside an interface.
func (t *Table) Visible(typ types.Type) link.TypeID {
	typ = types.Unalias(typ)
	if id, ok := t.visible.At(typ).(link.TypeID); ok {
		return id
	}
	if t.needsBuilding(typ) {
		return t.describeNew(typ)
	}
	var spec link.Type
	switch typ := typ.(type) {
	case *types.Named:
		spec = link.Type{Library: t.LibraryName(typ)}
	case *types.Struct:
		spec = link.Type{Kind: reflect.Struct}
	case *types.Interface:
		spec = link.Type{Kind: reflect.Interface}
	default:
		spec = t.compose(typ, t.Visible)
	}
	id := t.intern(spec)
	t.visible.Set(typ, id)
	return id
}

// needsBuilding reports whether a type is neither in the binary nor within the reach of package reflect.
func (t *Table) needsBuilding(typ types.Type) bool {
	switch typ := types.Unalias(typ).(type) {
	case *types.Named:
		return typ.Obj().Pkg() == t.own || typ.TypeArgs().Len() > 0
	case *types.Struct:
		return typ.NumFields() > 0
	case *types.Interface:
		return typ.NumMethods() > 0
	case *types.Pointer:
		_, twice := typ.Elem().Underlying().(*types.Pointer)
		return !twice && t.needsBuilding(typ.Elem()) && len(t.methodsOf(typ)) > 0
	}
	return false
}

func (t *Table) describeNew(typ types.Type) link.TypeID {
	id := t.add(link.Type{})
	t.visible.Set(typ, id)
	spec := t.visibleStructure(typ.Underlying())
	_, spec.Defined = typ.(*types.Named)
	spec.Name = t.namer.Name(typ)
	for _, method := range t.methodsOf(typ) {
		signature := method.Signature()
		signature = types.NewSignatureType(nil, nil, nil, signature.Params(), signature.Results(), signature.Variadic())
		spec.Methods = append(spec.Methods, link.Member{Name: method.Name(), Type: t.Visible(signature)})
		if spec.Kind != reflect.Interface {
			t.Methods = append(t.Methods, Method{typ, id, method})
		}
	}
	t.Types[id] = spec
	// The library may take a value's address to look for methods, as encoding/json does.
	if pointer := types.NewPointer(typ); t.needsBuilding(pointer) {
		t.Visible(pointer)
	}
	return id
}

func (t *Table) visibleStructure(structure types.Type) link.Type {
	switch s := structure.(type) {
	case *types.Interface:
		return link.Type{Kind: reflect.Interface}
	case *types.Struct:
		spec := link.Type{Kind: reflect.Struct}
		if library := t.LibraryStruct(s); library != nil {
			spec.Library = t.LibraryName(library)
			return spec
		}
		for i := range s.NumFields() {
			field := s.Field(i)
			if field.Embedded() {
				t.refuseAddedMethods(field.Type())
			}
			spec.Fields = append(spec.Fields, link.Member{
				Name: field.Name(), Type: t.Visible(field.Type()), Tag: s.Tag(i), Embedded: field.Embedded(),
			})
		}
		return spec
	}
	return t.compose(structure, t.Visible)
}

// methodsOf returns a method set in the runtime's order, without the private methods of embedded library types.
func (t *Table) methodsOf(typ types.Type) (methods []*types.Func) {
	for selection := range types.NewMethodSet(typ).Methods() {
		if method := selection.Obj().(*types.Func); method.Exported() || method.Pkg() == t.own {
			methods = append(methods, method)
		}
	}
	slices.SortFunc(methods, compareMethods)
	return methods
}

func compareMethods(a, b *types.Func) int {
	switch {
	case a.Exported() == b.Exported():
		return strings.Compare(a.Name(), b.Name())
	case a.Exported():
		return -1
	}
	return 1
}
