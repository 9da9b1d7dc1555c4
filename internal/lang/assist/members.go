package assist

import (
	"go/ast"
	"go/types"
	"slices"
)

// selectable lists what may follow an expression and a dot.
func (p *program) selectable(x ast.Expr) (all []candidate) {
	if name, ok := x.(*ast.Ident); ok {
		_, obj := p.scopeAt(name.Pos()).LookupParent(name.Name, name.Pos())
		if imported, ok := obj.(*types.PkgName); ok {
			scope := imported.Imported().Scope()
			for _, member := range scope.Names() {
				all = p.offer(all, scope.Lookup(member), 0)
			}
			return all
		}
	}
	t := p.typeOf(x)
	if t == nil {
		return nil
	}
	operand := p.typed(x)
	for _, name := range memberNames(t) {
		// This settles shadowing, ambiguity, and the methods that need a pointer.
		obj, index, _ := types.LookupFieldOrMethod(t, operand.Addressable(), p.pkg, name)
		switch obj.(type) {
		case *types.Func:
			all = p.offer(all, obj, 2*len(index)+1)
		case *types.Var:
			if !operand.IsType() {
				all = p.offer(all, obj, 2*len(index))
			}
		}
	}
	return all
}

// memberNames lists the fields and methods of a type and of all that it embeds.
func memberNames(t types.Type) (names []string) {
	seen := map[types.Type]bool{}
	var visit func(types.Type)
	visit = func(t types.Type) {
		t = types.Unalias(pointee(t))
		if named, ok := t.(*types.Named); ok {
			if seen[named.Origin()] {
				return
			}
			seen[named.Origin()] = true
			for method := range named.Methods() {
				names = append(names, method.Name())
			}
		}
		switch t := t.Underlying().(type) {
		case *types.Interface:
			for method := range t.Methods() {
				names = append(names, method.Name())
			}
		case *types.Struct:
			for field := range t.Fields() {
				if names = append(names, field.Name()); field.Embedded() {
					visit(field.Type())
				}
			}
		}
	}
	visit(t)
	slices.Sort(names)
	return slices.Compact(names)
}

// fieldsToSet lists the fields that a struct literal lacks, if the mark may be
// one of its keys, and reports whether it can be nothing else.
func (p *program) fieldsToSet() (all []candidate, only bool) {
	depth := 1
	if pair, ok := p.node(1).(*ast.KeyValueExpr); ok && pair.Key == p.name() {
		depth, only = 2, true
	}
	literal, ok := p.node(depth).(*ast.CompositeLit)
	if !ok || literal.Type == p.name() {
		return nil, false
	}
	record, ok := underlying(pointee(p.typeOf(literal))).(*types.Struct)
	if !ok {
		return nil, false
	}
	set := map[string]bool{}
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			set[types.ExprString(pair.Key)], only = true, true
		} else if element != p.name() {
			return nil, false
		}
	}
	for i := range record.NumFields() {
		if field := record.Field(i); !set[field.Name()] {
			all = p.offer(all, field, i-record.NumFields())
		}
	}
	for i := range all {
		all[i].Fits = true
	}
	return all, only
}

// pointee is what a pointer points to. Any other type, or nil, is returned as it is.
func pointee(t types.Type) types.Type {
	if pointer, ok := underlying(t).(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// underlying takes nil, and sees through a type parameter such as S ~[]E.
func underlying(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	if param, ok := types.Unalias(t).(*types.TypeParam); ok {
		if shape := shapeOf(param); shape != nil {
			return shape.Underlying()
		}
	}
	return t.Underlying()
}
