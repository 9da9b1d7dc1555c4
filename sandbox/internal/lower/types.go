package lower

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/fore-judge/fore/sandbox/internal/lower/layout"
)

var (
	intType     = types.Typ[types.Int]
	boolType    = types.Typ[types.Bool]
	floatType   = types.Typ[types.Float64]
	complexType = types.Typ[types.Complex128]
	stringType  = types.Typ[types.String]
	anyType     = types.NewInterfaceType(nil, nil).Complete()

	// The allowed architectures agree on sizes.
	sizes = types.SizesFor("gc", "amd64")
)

// is reports whether t's structure is of the given kind.
func is[Kind types.Type](t types.Type) bool {
	_, ok := t.Underlying().(Kind)
	return ok
}

// isBasic reports whether t is a basic type with one of the given properties.
func isBasic(t types.Type, properties types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&properties != 0
}

func isSigned(t types.Type) bool { return isBasic(t, types.IsInteger) && !isBasic(t, types.IsUnsigned) }

// elem returns what a pointer, slice, array, map or channel holds.
func elem(t types.Type) types.Type {
	return types.Unalias(t.Underlying().(interface{ Elem() types.Type }).Elem())
}

func keyOf(t types.Type) types.Type { return types.Unalias(t.Underlying().(*types.Map).Key()) }

// pointee returns what t points to, or t itself if it is not a pointer.
func pointee(t types.Type) types.Type {
	if is[*types.Pointer](t) {
		return elem(t)
	}
	return t
}

// holds reports whether a value of type t has, within its own bytes, a part of the wanted kind.
func holds(t types.Type, wanted func(part types.Type) bool) bool {
	switch t := t.Underlying().(type) {
	case *types.Array:
		return holds(t.Elem(), wanted)
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(field *types.Var) bool { return holds(field.Type(), wanted) })
	}
	return wanted(t)
}

func holdsFloat(t types.Type) bool {
	return holds(t, func(part types.Type) bool { return isBasic(part, types.IsFloat|types.IsComplex) })
}

func paramsOf(t types.Type) []types.Type {
	return layout.TypesOf(t.Underlying().(*types.Signature).Params())
}

func resultsOf(t types.Type) []types.Type {
	return layout.TypesOf(t.Underlying().(*types.Signature).Results())
}

func funcType(params, results []types.Type) *types.Signature {
	return types.NewSignatureType(nil, nil, nil, tupleOf(params), tupleOf(results), false)
}

func tupleOf(list []types.Type) *types.Tuple {
	vars := make([]*types.Var, len(list))
	for i, t := range list {
		vars[i] = types.NewParam(token.NoPos, nil, "", t)
	}
	return types.NewTuple(vars...)
}
