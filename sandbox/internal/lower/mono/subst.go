// Package mono turns generic types into the concrete ones of a single instantiation.
package mono

import (
	"go/ast"
	"go/types"
	"slices"
)

// Subst replaces the type parameters of one function. The nil Subst only removes aliases.
type Subst struct {
	context *types.Context
	decl    ast.Node
	args    []types.Type
	done    map[types.Type]types.Type
	locals  Locals
}

// Locals records, for each type made from a declaration inside a generic function, that function's type arguments.
type Locals map[*types.TypeName][]types.Type

// New returns the substitution for an instantiation of the function declared by decl.
func New(context *types.Context, locals Locals, decl ast.Node, params *types.TypeParamList, args []types.Type) *Subst {
	if len(args) == 0 {
		return nil
	}
	s := &Subst{context: context, decl: decl, args: args, done: map[types.Type]types.Type{}, locals: locals}
	for i, arg := range args {
		s.done[params.At(i)] = arg
	}
	return s
}

// Type returns t with no type parameters left in it.
func (s *Subst) Type(t types.Type) types.Type {
	t = types.Unalias(t)
	if _, isBasic := t.(*types.Basic); s == nil || isBasic {
		return t
	}
	result, ok := s.done[t]
	if !ok {
		result = s.rebuild(t)
		s.done[t] = result
	}
	return result
}

// List substitutes in each of a list of type arguments.
func (s *Subst) List(list *types.TypeList) []types.Type {
	result := slices.Collect(list.Types())
	for i, t := range result {
		result[i] = s.Type(t)
	}
	return result
}

func (s *Subst) rebuild(t types.Type) types.Type {
	switch t := t.(type) {
	case *types.Pointer:
		return types.NewPointer(s.Type(t.Elem()))
	case *types.Slice:
		return types.NewSlice(s.Type(t.Elem()))
	case *types.Array:
		return types.NewArray(s.Type(t.Elem()), t.Len())
	case *types.Chan:
		return types.NewChan(t.Dir(), s.Type(t.Elem()))
	case *types.Map:
		return types.NewMap(s.Type(t.Key()), s.Type(t.Elem()))
	case *types.Tuple:
		return s.tuple(t)
	case *types.Signature:
		return s.signature(t)
	case *types.Struct:
		return s.record(t)
	case *types.Interface:
		return s.iface(t)
	case *types.Named:
		return s.named(t)
	}
	return t
}

func (s *Subst) tuple(t *types.Tuple) *types.Tuple {
	vars := slices.Collect(t.Variables())
	for i, v := range vars {
		vars[i] = types.NewParam(v.Pos(), v.Pkg(), v.Name(), s.Type(v.Type()))
	}
	return types.NewTuple(vars...)
}

func (s *Subst) signature(t *types.Signature) *types.Signature {
	// The signature recorded for append(bytes, text...) is variadic but does not end in a slice.
	variadic := t.Variadic()
	params := s.tuple(t.Params())
	if variadic {
		_, variadic = params.At(params.Len() - 1).Type().Underlying().(*types.Slice)
	}
	return types.NewSignatureType(nil, nil, nil, params, s.tuple(t.Results()), variadic)
}

func (s *Subst) record(t *types.Struct) *types.Struct {
	fields, tags := slices.Collect(t.Fields()), make([]string, t.NumFields())
	for i, f := range fields {
		fields[i], tags[i] = types.NewField(f.Pos(), f.Pkg(), f.Name(), s.Type(f.Type()), f.Embedded()), t.Tag(i)
	}
	return types.NewStruct(fields, tags)
}

func (s *Subst) iface(t *types.Interface) *types.Interface {
	methods := slices.Collect(t.Methods())
	for i, m := range methods {
		methods[i] = types.NewFunc(m.Pos(), m.Pkg(), m.Name(), s.signature(m.Signature()))
	}
	return types.NewInterfaceType(methods, nil).Complete()
}

func (s *Subst) named(t *types.Named) types.Type {
	if t.TypeArgs().Len() > 0 {
		// Without validation Instantiate cannot fail.
		instance, _ := types.Instantiate(s.context, t.Origin(), s.List(t.TypeArgs()), false)
		return instance
	}
	object := t.Obj()
	if object.Pkg() == nil || !IsLocal(object) || object.Pos() < s.decl.Pos() || object.Pos() >= s.decl.End() {
		return t
	}
	// Each instantiation of a function has its own copy of the types declared inside it.
	fresh := types.NewNamed(types.NewTypeName(object.Pos(), object.Pkg(), object.Name(), nil), nil, nil)
	s.done[t], s.locals[fresh.Obj()] = fresh, s.args
	fresh.SetUnderlying(s.Type(t.Underlying()))
	return fresh
}

// IsLocal reports whether a type is declared inside a function.
func IsLocal(object *types.TypeName) bool {
	return object.Pkg() != nil && object.Parent() != object.Pkg().Scope()
}
