package lower

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/fore-judge/fore/sandbox/internal/lower/capture"
)

// lifted is a local variable that only ever holds one function literal, as a recursive helper does. It becomes a plain
// function that takes its captured variables as arguments, which yaegi calls in half the time and a third of the stack.
type lifted struct {
	routine  *routine
	captures []*variable
	typ      types.Type
}

// lift lowers the statement that gives such a variable its function, and reports whether it was one.
func (f *function) lift(statement ast.Stmt) bool {
	object := f.vars.Helpers[statement]
	if object == nil {
		return false
	}
	literal := statement.(*ast.AssignStmt).Rhs[0].(*ast.FuncLit)
	l := &lifted{captures: f.freeVariables(literal, object), typ: f.subst.Type(object.Type())}
	l.routine = f.newRoutine(append(storedTypes(l.captures), paramsOf(l.typ)...), resultsOf(l.typ))
	f.lifted[object] = l

	inner := f.newFunction(f.scope, f)
	inner.params = slices.Clone(l.captures)
	inner.define(f.info.TypeOf(literal).(*types.Signature), literal.Body, capture.TraitsOf(literal.Body, f.info))
	inner.writeAs(l.routine)
	return true
}

// freeVariables lists the variables around a literal that it needs, itself or for the lifted functions that it calls.
func (f *function) freeVariables(literal *ast.FuncLit, self *types.Var) (free []*variable) {
	ast.Inspect(literal, func(node ast.Node) bool {
		name, _ := node.(*ast.Ident)
		object, ok := f.info.Uses[name].(*types.Var)
		if !ok || object == self {
			return true
		}
		needed := []*variable{f.variables[object]}
		if l := f.lifted[object]; l != nil {
			needed = l.captures
		}
		for _, v := range needed {
			if v != nil && !slices.Contains(free, v) {
				free = append(free, v)
			}
		}
		return true
	})
	return free
}

// liftedCallee returns the lifted function that an expression names, or nil.
func (f *function) liftedCallee(e ast.Expr) *lifted {
	name, _ := e.(*ast.Ident)
	object, _ := f.info.Uses[name].(*types.Var)
	return f.lifted[object]
}

func (l *lifted) emit(f *function, args []operand) []operand {
	return f.callRoutine(l.routine, append(f.storage(l.captures), args...))
}
