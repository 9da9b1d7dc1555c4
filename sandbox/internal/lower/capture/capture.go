// Package capture finds the local variables that need a cell of their own: those whose address is taken, and those
// that a closure shares and that can change. Every other variable can be copied into the closures that use it.
//
// The analysis sees generic code before it is instantiated. Where it cannot tell, it asks for a cell, which is always safe.
package capture

import (
	"go/ast"
	"go/token"
	"go/types"
)

// Reason says why a variable needs a cell.
type Reason int

const (
	NoCell    Reason = iota
	Shared           // a closure uses it, and it can change
	Addressed        // its address is taken
)

// Variables is what is known about the local variables of a package.
type Variables struct {
	Cells map[*types.Var]Reason
	// Helpers holds the variables that only ever hold one function literal, by the statement that assigns it.
	Helpers map[ast.Stmt]*types.Var
}

// Analyze examines a package.
func Analyze(files []*ast.File, info *types.Info) Variables {
	a := &analysis{info, counts{}, counts{}, counts{}}
	for _, file := range files {
		a.walk(file, file)
	}
	cells := map[*types.Var]Reason{}
	for v := range a.shared {
		if a.changed[v] > 0 || v.Kind() == types.ResultVar {
			cells[v] = Shared
		}
	}
	for v := range a.addressed {
		cells[v] = Addressed
	}
	return Variables{cells, a.helpers(files)}
}

// counts says in how many places something happens to each variable.
type counts map[*types.Var]int

type analysis struct {
	info                       *types.Info
	addressed, shared, changed counts
}

// walk visits code that will run in the closure made from the node closure.
func (a *analysis) walk(root, closure ast.Node) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			a.walk(node.Body, node)
			return false
		case *ast.RangeStmt:
			return a.rangeStmt(node, closure)
		case *ast.Ident:
			if v, ok := a.info.Uses[node].(*types.Var); ok && (v.Pos() < closure.Pos() || v.Pos() >= closure.End()) {
				a.shared[v]++
			}
		default:
			a.noteEffects(node)
		}
		return true
	})
}

// rangeStmt treats the body of a loop over a function as the closure that it becomes.
func (a *analysis) rangeStmt(loop *ast.RangeStmt, closure ast.Node) (descend bool) {
	a.mark(a.changed, loop.Key)
	a.mark(a.changed, loop.Value)
	if !MayRangeOverFunc(loop, a.info) {
		return true
	}
	a.walk(loop.X, closure)
	for _, part := range []ast.Node{loop.Key, loop.Value, loop.Body} {
		if part != nil {
			a.walk(part, loop)
		}
	}
	return false
}

func (a *analysis) noteEffects(node ast.Node) {
	switch node := node.(type) {
	case *ast.AssignStmt:
		for _, target := range node.Lhs {
			a.mark(a.changed, target)
		}
	case *ast.IncDecStmt:
		a.mark(a.changed, node.X)
	case *ast.UnaryExpr:
		if node.Op == token.AND {
			a.mark(a.addressed, node.X)
		}
	case *ast.SliceExpr:
		if a.mayHoldItsParts(node.X) {
			a.mark(a.addressed, node.X)
		}
	case *ast.SelectorExpr:
		if selection := a.info.Selections[node]; selection != nil && takesPointer(selection) && !a.isPointer(node.X) {
			a.mark(a.addressed, node.X)
		}
	}
}

func takesPointer(selection *types.Selection) bool {
	if selection.Kind() != types.MethodVal {
		return false
	}
	receiver := selection.Obj().(*types.Func).Signature().Recv()
	if receiver == nil {
		return false
	}
	_, isPointer := receiver.Type().Underlying().(*types.Pointer)
	return isPointer
}

// mark adds the variable that holds the place e, if it is not reached through a pointer, slice or map.
func (a *analysis) mark(set counts, e ast.Expr) {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v, ok := a.info.Uses[e].(*types.Var); ok {
			set[v]++
		}
	case *ast.SelectorExpr:
		if a.mayHoldItsParts(e.X) {
			a.mark(set, e.X)
		}
	case *ast.IndexExpr:
		if a.mayHoldItsParts(e.X) {
			a.mark(set, e.X)
		}
	}
}

func (a *analysis) isPointer(e ast.Expr) bool {
	_, ok := core(a.info.TypeOf(e)).(*types.Pointer)
	return ok
}

// mayHoldItsParts reports whether e could be a struct or an array.
func (a *analysis) mayHoldItsParts(e ast.Expr) bool {
	switch core(a.info.TypeOf(e)).(type) {
	case *types.Struct, *types.Array, *types.Interface:
		return true
	}
	return false
}

// core returns the underlying type, seeing through a constraint of one term such as ~[]E.
// For any other type parameter it returns an interface.
func core(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	if constraint, ok := t.Underlying().(*types.Interface); ok && constraint.NumEmbeddeds() == 1 {
		if union, ok := constraint.EmbeddedType(0).(*types.Union); ok && union.Len() == 1 {
			return union.Term(0).Type().Underlying()
		}
	}
	return t.Underlying()
}
