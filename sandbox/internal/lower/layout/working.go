package layout

import (
	"go/types"
	"reflect"
	"strconv"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// FieldName returns the name of a field in a working type.
func FieldName(index int) string { return "F" + strconv.Itoa(index) }

// TypeName returns the name by which lowered code refers to a working type that is not basic.
func TypeName(id link.TypeID) string { return "T" + strconv.Itoa(int(id)) }

// Working returns the type that yaegi holds a value of typ in.
func (t *Table) Working(typ types.Type) link.TypeID {
	typ = types.Unalias(typ)
	if id, ok := t.working.At(typ).(link.TypeID); ok {
		return id
	}
	id := t.describeWorking(typ)
	t.working.Set(typ, id)
	return id
}

func (t *Table) describeWorking(typ types.Type) link.TypeID {
	if iface, ok := typ.Underlying().(*types.Interface); ok {
		if iface.NumMethods() == 0 {
			return t.Visible(iface)
		}
		// Such a value points at a method table made for its very type.
		return t.Visible(typ)
	}
	switch typ := typ.(type) {
	case *types.Named:
		return t.workingNamed(typ)
	case *types.Struct:
		return t.workingStruct(typ)
	}
	return t.intern(t.composeWorking(typ))
}

func (t *Table) composeWorking(structure types.Type) link.Type {
	spec := t.compose(structure, t.Working)
	spec.Variadic = false
	if spec.Kind == reflect.Chan {
		spec.Dir = reflect.BothDir
	}
	return spec
}

// workingNamed drops the name, unless the type needs one to refer to itself.
func (t *Table) workingNamed(named *types.Named) link.TypeID {
	if record, ok := named.Underlying().(*types.Struct); ok {
		return t.Working(record)
	}
	if reserved, ok := t.underway[named]; ok {
		if reserved == nil {
			reserved = new(t.add(link.Type{}))
			t.underway[named] = reserved
		}
		return *reserved
	}
	t.underway[named] = nil
	spec := t.composeWorking(named.Underlying())
	reserved := t.underway[named]
	delete(t.underway, named)
	if reserved == nil {
		return t.intern(spec)
	}
	t.anonymous[structureKey(spec)] = *reserved
	spec.Name, spec.Defined = TypeName(*reserved), true
	t.Types[*reserved] = spec
	return *reserved
}

func (t *Table) workingStruct(record *types.Struct) link.TypeID {
	if record.NumFields() == 0 {
		return t.Visible(record)
	}
	if library := t.LibraryStruct(record); library != nil {
		return t.intern(link.Type{Kind: reflect.Struct, Library: t.LibraryName(library)})
	}
	id := t.add(link.Type{})
	t.working.Set(record, id)
	fields := make([]link.Member, record.NumFields())
	for i := range fields {
		fields[i] = link.Member{Name: FieldName(i), Type: t.Working(record.Field(i).Type())}
	}
	t.Types[id] = link.Type{Kind: reflect.Struct, Name: TypeName(id), Defined: true, Fields: fields}
	return id
}
