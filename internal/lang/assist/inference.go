package assist

import (
	"go/types"
	"slices"
)

// inference finds type arguments for a call that is not finished, for which go/types finds none.
type inference struct {
	params []*types.TypeParam
	bound  map[*types.TypeParam]types.Type
}

func newInference(params []*types.TypeParam) inference {
	return inference{params, map[*types.TypeParam]types.Type{}}
}

// unify reports whether a value of a type can stand where a pattern is wanted, and binds the parameters that this takes.
func (n inference) unify(pattern, t types.Type) bool {
	if !mentionsAny(pattern, n.params) {
		return types.AssignableTo(t, pattern)
	}
	if param, ok := types.Unalias(pattern).(*types.TypeParam); ok {
		return n.bind(param, t)
	}
	// Two named types are compared by their type arguments, since their definitions may lead back to them.
	named, isNamed := types.Unalias(pattern).(*types.Named)
	if other, ok := types.Unalias(t).(*types.Named); !isNamed || !ok {
		if pattern, t = pattern.Underlying(), underlying(t); !sameShape(pattern, t) {
			return false
		}
	} else if named.Origin() != other.Origin() {
		return false
	}
	patterns, actual := components(pattern), components(t)
	if len(patterns) != len(actual) {
		return false
	}
	for i := range patterns {
		if !n.unify(patterns[i], actual[i]) {
			return false
		}
	}
	return true
}

func (n inference) bind(param *types.TypeParam, t types.Type) bool {
	if earlier, ok := n.bound[param]; ok {
		return types.AssignableTo(t, earlier)
	}
	t = types.Default(t)
	if t == types.Typ[types.UntypedNil] {
		return false
	}
	n.bound[param] = t
	if shape := shapeOf(param); shape != nil {
		return n.unify(shape, underlying(t))
	}
	constraint, ok := param.Underlying().(*types.Interface)
	return ok && types.Satisfies(t, constraint)
}

// arguments has each parameter that is still open stand for itself.
func (n inference) arguments() (arguments []types.Type, open []*types.TypeParam) {
	for _, param := range n.params {
		t, ok := n.bound[param]
		if !ok {
			t, open = param, append(open, param)
		}
		arguments = append(arguments, t)
	}
	return arguments, open
}

// shapeOf gives []E for a parameter S ~[]E, and nil if its constraint is not of that form.
func shapeOf(param *types.TypeParam) types.Type {
	constraint, ok := param.Underlying().(*types.Interface)
	if !ok || constraint.NumEmbeddeds() != 1 {
		return nil
	}
	shape := constraint.EmbeddedType(0)
	if union, ok := shape.(*types.Union); ok {
		if union.Len() > 1 {
			return nil
		}
		shape = union.Term(0).Type()
	}
	if types.IsInterface(shape) {
		return nil
	}
	return shape
}

func isParameter(t types.Type) bool {
	_, ok := types.Unalias(t).(*types.TypeParam)
	return ok
}

func sameShape(a, b types.Type) bool {
	shapes := []func(types.Type) bool{is[*types.Slice], is[*types.Array], is[*types.Map], is[*types.Chan], is[*types.Pointer], is[*types.Signature]}
	return slices.ContainsFunc(shapes, func(has func(types.Type) bool) bool { return has(a) && has(b) })
}

// components are the types that a type is written with, apart from a struct's fields.
func components(t types.Type) (parts []types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return slices.Collect(t.TypeArgs().Types())
	case *types.Map:
		return []types.Type{t.Key(), t.Elem()}
	case *types.Signature:
		for _, tuple := range []*types.Tuple{t.Params(), t.Results()} {
			for v := range tuple.Variables() {
				parts = append(parts, v.Type())
			}
		}
	case interface{ Elem() types.Type }:
		return []types.Type{t.Elem()}
	}
	return parts
}

func mentionsAny(t types.Type, params []*types.TypeParam) bool {
	if param, ok := types.Unalias(t).(*types.TypeParam); ok {
		return slices.Contains(params, param)
	}
	return len(params) > 0 && slices.ContainsFunc(components(t), func(part types.Type) bool { return mentionsAny(part, params) })
}
