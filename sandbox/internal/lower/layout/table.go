// Package layout describes a program's types for the interpreter's host to build.
//
// Every type is described in up to two ways that share a memory layout. Its visible type is the one that was declared,
// with names, tags and methods; a value has it while inside an interface. Its working type is all that yaegi sees:
// basic types lose their names, fields are numbered, channels lose their direction and nothing has a method.
package layout

import (
	"fmt"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/interp/symbols"
)

// maxTypes stops generic code that multiplies its types.
const maxTypes = 4000

// Table collects descriptions. Its methods accept only concrete types.
type Table struct {
	Types []link.Type
	// Methods lists every method of every visible type so far.
	Methods []Method

	own              *types.Package
	namer            *Namer
	refuse           func(construct string)
	visible, working typeutil.Map
	anonymous        map[string]link.TypeID
	underway         map[*types.Named]*link.TypeID
}

// Method is a member of a visible type's method set.
type Method struct {
	Receiver types.Type
	Visible  link.TypeID
	Func     *types.Func
}

// NewTable returns a table for the package own. It calls refuse, which must not return, for a type it cannot describe.
func NewTable(own *types.Package, namer *Namer, refuse func(construct string)) *Table {
	return &Table{
		own: own, namer: namer, refuse: refuse,
		anonymous: map[string]link.TypeID{}, underway: map[*types.Named]*link.TypeID{},
	}
}

func (t *Table) add(spec link.Type) link.TypeID {
	if len(t.Types) == maxTypes {
		t.refuse("a program with this many types")
	}
	t.Types = append(t.Types, spec)
	return link.TypeID(len(t.Types) - 1)
}

// intern adds a description that has no name, unless its like is there already.
func (t *Table) intern(spec link.Type) link.TypeID {
	key := structureKey(spec)
	id, ok := t.anonymous[key]
	if !ok {
		id = t.add(spec)
		t.anonymous[key] = id
	}
	return id
}

func structureKey(spec link.Type) string {
	return fmt.Sprint(int(spec.Kind), spec.Library, spec.Key, spec.Elem, spec.Len, int(spec.Dir), spec.In, spec.Out, spec.Variadic)
}

// compose describes the outermost layer of a type that is neither a struct nor an interface.
func (t *Table) compose(structure types.Type, part func(types.Type) link.TypeID) link.Type {
	switch s := structure.(type) {
	case *types.Basic:
		if kind, ok := basicKinds[types.Default(s).(*types.Basic).Kind()]; ok {
			return link.Type{Kind: kind}
		}
	case *types.Pointer:
		return link.Type{Kind: reflect.Pointer, Elem: part(s.Elem())}
	case *types.Slice:
		return link.Type{Kind: reflect.Slice, Elem: part(s.Elem())}
	case *types.Array:
		return link.Type{Kind: reflect.Array, Elem: part(s.Elem()), Len: int(s.Len())}
	case *types.Map:
		return link.Type{Kind: reflect.Map, Key: part(s.Key()), Elem: part(s.Elem())}
	case *types.Chan:
		return link.Type{Kind: reflect.Chan, Elem: part(s.Elem()), Dir: directions[s.Dir()]}
	case *types.Signature:
		return link.Type{Kind: reflect.Func, In: each(s.Params(), part), Out: each(s.Results(), part), Variadic: s.Variadic()}
	}
	t.refuse("the type " + structure.String())
	return link.Type{}
}

func each(tuple *types.Tuple, part func(types.Type) link.TypeID) (ids []link.TypeID) {
	for v := range tuple.Variables() {
		ids = append(ids, part(v.Type()))
	}
	return ids
}

// LibraryName returns the name by which package symbols knows a library type.
func (t *Table) LibraryName(named *types.Named) string {
	name := named.Obj().Name()
	if pkg := named.Obj().Pkg(); pkg != nil {
		name = pkg.Path() + "." + name
	}
	if symbols.Type(name) == nil {
		t.refuse("the type " + name)
	}
	return name
}

// LibraryStruct returns the library type that a struct's structure comes from, or nil if the program spelt it out.
func (t *Table) LibraryStruct(record *types.Struct) *types.Named {
	if record.NumFields() == 0 || record.Field(0).Pkg() == t.own {
		return nil
	}
	first := record.Field(0).Origin()
	scope := first.Pkg().Scope()
	for _, name := range scope.Names() {
		if named, ok := scope.Lookup(name).Type().(*types.Named); ok {
			if candidate, ok := named.Underlying().(*types.Struct); ok && candidate.NumFields() > 0 && candidate.Field(0) == first {
				return named
			}
		}
	}
	t.refuse("the type " + record.String())
	return nil
}

var directions = map[types.ChanDir]reflect.ChanDir{
	types.SendRecv: reflect.BothDir, types.SendOnly: reflect.SendDir, types.RecvOnly: reflect.RecvDir,
}

var basicKinds = map[types.BasicKind]reflect.Kind{
	types.Bool: reflect.Bool, types.String: reflect.String, types.Uintptr: reflect.Uintptr,
	types.Int: reflect.Int, types.Int8: reflect.Int8, types.Int16: reflect.Int16, types.Int32: reflect.Int32, types.Int64: reflect.Int64,
	types.Uint: reflect.Uint, types.Uint8: reflect.Uint8, types.Uint16: reflect.Uint16, types.Uint32: reflect.Uint32, types.Uint64: reflect.Uint64,
	types.Float32: reflect.Float32, types.Float64: reflect.Float64, types.Complex64: reflect.Complex64, types.Complex128: reflect.Complex128,
}
