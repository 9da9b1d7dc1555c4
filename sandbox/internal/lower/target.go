package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// target is the left side of an assignment, whose calls have been made.
type target struct {
	typ      types.Type // nil for the blank identifier
	declares bool
	// locate reads the operands that pick the place. The function that it returns checks them, and stores a value.
	locate func() (store func(value operand))
}

func (t target) overwrites() bool { return t.typ != nil && !t.declares }

// simpleTarget has no operands to read.
func simpleTarget(t types.Type, store func(operand)) target {
	return target{typ: t, locate: func() func(operand) { return store }}
}

var blankTarget = simpleTarget(nil, func(operand) {})

func (f *function) targets(left []ast.Expr) []target {
	targets := make([]target, len(left))
	for i, e := range left {
		targets[i] = f.target(ast.Unparen(e))
	}
	return targets
}

func typesOfTargets(targets []target) []types.Type {
	list := make([]types.Type, len(targets))
	for i, t := range targets {
		list[i] = t.typ
	}
	return list
}

func (f *function) target(e ast.Expr) target {
	switch e := e.(type) {
	case *ast.Ident:
		return f.nameTarget(e)
	case *ast.IndexExpr:
		return f.indexTarget(e)
	case *ast.StarExpr:
		return f.partTarget(e, e.X, func(pointer operand) operand { return f.deref(pointer, e.Star) })
	}
	selector := e.(*ast.SelectorExpr)
	selection := f.info.Selections[selector]
	if selection == nil {
		return f.nameTarget(selector.Sel)
	}
	path, pos := selection.Index(), selector.X.End()
	whole := f.expr(selector.X)
	return f.placeTarget(e, func() operand { return f.fieldPath(whole(), path[:len(path)-1], pos) },
		func(record operand) operand { return f.field(record, path[len(path)-1], pos) })
}

func (f *function) nameTarget(name *ast.Ident) target {
	if name.Name == "_" {
		return blankTarget
	}
	object, declares := f.info.Defs[name].(*types.Var)
	if !declares {
		return f.variableTarget(f.info.Uses[name].(*types.Var))
	}
	t := simpleTarget(f.subst.Type(object.Type()), func(value operand) { f.declare(object, value) })
	t.declares = true
	return t
}

func (f *function) variableTarget(object *types.Var) target {
	if object.Name() == "_" {
		return blankTarget
	}
	return simpleTarget(f.subst.Type(object.Type()), func(value operand) { f.move(f.lookUp(object), value) })
}

func (f *function) partTarget(e, whole ast.Expr, part func(whole operand) operand) target {
	return f.placeTarget(e, f.expr(whole), part)
}

func (f *function) placeTarget(e ast.Expr, whole lazy, part func(whole operand) operand) target {
	return target{typ: f.typeOf(e), locate: func() func(operand) {
		pinned := f.pin(whole())
		return func(value operand) { f.store(part(pinned), value) }
	}}
}

// pin fixes which memory the parts of an operand are in. For a struct or an array that is so already.
func (f *function) pin(whole operand) operand {
	if is[*types.Struct](whole.typ) || is[*types.Array](whole.typ) {
		return whole
	}
	return f.atom(whole)
}

func (f *function) indexTarget(e *ast.IndexExpr) target {
	if is[*types.Map](f.typeOf(e.X)) {
		entry := f.mapEntry(e)
		return target{typ: f.typeOf(e), locate: func() func(operand) {
			table, key := entry()
			return func(value operand) { f.storeEntry(table, key, value, e.Lbrack) }
		}}
	}
	whole, index := f.expr(e.X), f.expr(e.Index)
	return target{typ: f.typeOf(e), locate: func() func(operand) {
		pinned, at := f.pin(whole()), f.atom(index())
		return func(value operand) { f.store(f.element(pinned, at, e.Lbrack), value) }
	}}
}

// mapEntry returns a function that finishes evaluating the map and the key of m[k].
func (f *function) mapEntry(e *ast.IndexExpr) func() (table, key operand) {
	table, key := f.expr(e.X), f.exprAs(e.Index, keyOf(f.typeOf(e.X)))
	if keyedViaMemory(keyOf(f.typeOf(e.X))) {
		key = f.inMemory(e.Index, key)
	}
	return func() (operand, operand) { return f.atom(table()), f.hashable(key(), e.Lbrack) }
}

// hashable checks a map key, which panics if an interface in it holds something like a slice.
func (f *function) hashable(key operand, pos token.Pos) operand {
	key = f.atom(key)
	if holds(key.typ, types.IsInterface) {
		f.helper("CheckKey", key, f.lineOf(pos))
	}
	return key
}

func (f *function) loadEntry(table, key operand) operand {
	return f.compute(elem(table.typ), table.text+"["+key.text+"]")
}

func (f *function) storeEntry(table, key, value operand, pos token.Pos) {
	f.failIf(table.text+" == nil", pos, "FailNilMap")
	f.body.Assign(table.text+"["+key.text+"]", value.text)
}
