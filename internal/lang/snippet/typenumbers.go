package snippet

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
)

// numberedType stands for a type that may be far too long to write out. parts is how many names and
// operators that would take, up to just beyond maxInstanceParts.
type numberedType struct{ number, parts int }

func partsOf(list []numberedType) (parts int) {
	for _, t := range list {
		parts = min(parts+t.parts, maxInstanceParts+1)
	}
	return parts
}

// typeNumbers gives types that are written alike the same number.
type typeNumbers struct{ known map[typeShape]int }

type typeShape struct {
	declared    *types.TypeName
	form, parts string
}

// substitution numbers the types of a generic declaration for one list of type arguments.
type substitution struct {
	*typeNumbers
	scope genericScope
	args  []numberedType
	done  map[types.Type]numberedType
}

func (n *typeNumbers) under(scope genericScope, args []numberedType) substitution {
	if n.known == nil {
		n.known = map[typeShape]int{}
	}
	s := substitution{n, scope, args, map[types.Type]numberedType{}}
	for i := range min(scope.params.Len(), len(args)) {
		s.done[scope.params.At(i)] = args[i]
	}
	return s
}

func (s substitution) all(list []types.Type) (numbered []numberedType) {
	for _, t := range list {
		numbered = append(numbered, s.number(types.Unalias(t)))
	}
	return numbered
}

func (s substitution) number(t types.Type) numberedType {
	if numbered, ok := s.done[t]; ok {
		return numbered
	}
	s.done[t] = numberedType{} // An interface can hold itself, through one that it embeds.
	shape, inner := takeApart(t)
	parts := s.all(inner)
	// Each instance of a function has its own copy of the types declared inside it.
	if body := s.scope.body; body != nil && shape.declared != nil && body.Pos() <= shape.declared.Pos() && shape.declared.Pos() < body.End() {
		parts = append(parts, s.args...)
	}
	shape.parts = fmt.Sprint(parts)
	if s.known[shape] == 0 {
		s.known[shape] = len(s.known) + 1
	}
	s.done[t] = numberedType{s.known[shape], 1 + partsOf(parts)}
	return s.done[t]
}

func takeApart(t types.Type) (shape typeShape, inner []types.Type) {
	shape.form = fmt.Sprintf("%T", t)
	switch t := t.(type) {
	case *types.Basic:
		shape.form += strconv.Itoa(int(t.Kind()))
	case *types.TypeParam:
		shape.declared = t.Obj()
	case *types.Named:
		shape.declared, inner = t.Obj(), slices.Collect(t.TypeArgs().Types())
	case *types.Array:
		shape.form += strconv.FormatInt(t.Len(), 10)
	case *types.Chan:
		shape.form += strconv.Itoa(int(t.Dir()))
	case *types.Map:
		inner = []types.Type{t.Key()}
	case *types.Signature:
		shape.form += fmt.Sprint(t.Params().Len(), t.Variadic())
		for _, v := range slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables()) {
			inner = append(inner, v.Type())
		}
	case *types.Struct:
		for i := range t.NumFields() {
			shape.form, inner = shape.form+" "+t.Field(i).Name()+t.Tag(i), append(inner, t.Field(i).Type())
		}
	case *types.Interface:
		for method := range t.Methods() {
			shape.form, inner = shape.form+" "+method.Name(), append(inner, method.Type())
		}
	}
	if holder, ok := t.(interface{ Elem() types.Type }); ok {
		inner = append(inner, holder.Elem())
	}
	return shape, inner
}

// overlongType finds a type that repeats its parts too often, as aliases and lists of fields can make it.
func overlongType(files []*ast.File, info *types.Info) ast.Expr {
	s := new(typeNumbers).under(genericScope{}, nil)
	for _, file := range files {
		for node := range ast.Preorder(file) {
			switch node.(type) {
			case *ast.StructType, *ast.FuncType, *ast.MapType, *ast.InterfaceType:
				if t := info.Types[node.(ast.Expr)].Type; t != nil && s.number(t).parts > maxInstanceParts {
					return node.(ast.Expr)
				}
			}
		}
	}
	return nil
}
