package slicecap

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// addsElements recognises append(s, x). The compiler never gives append(s, t...) its buffer.
func (s *scanner) addsElements(call *ast.CallExpr) bool {
	return s.callsBuiltin(call, "append") && !call.Ellipsis.IsValid()
}

// extendsCopy recognises an append to a field of a struct that was passed by value, whose caller keeps the old slice.
func (s *scanner) extendsCopy(call *ast.CallExpr) bool {
	field, ok := call.Args[0].(*ast.SelectorExpr)
	if !ok || s.info.Selections[field] == nil || s.info.Selections[field].Indirect() {
		return false
	}
	v := s.variable(field.X)
	return v != nil && (v.Kind() == types.RecvVar || v.Kind() == types.ParamVar)
}

// hasSiblingAppend reports whether another append to the same slice stands beside this one, as in f(append(s, 1), append(s, 2)).
func (s *scanner) hasSiblingAppend(call *ast.CallExpr, parent ast.Node) (found bool) {
	source := s.variable(call.Args[0])
	if source == nil {
		return false
	}
	ast.Inspect(parent, func(node ast.Node) bool {
		if other, ok := node.(*ast.CallExpr); ok && other != call && s.addsElements(other) {
			found = found || s.variable(other.Args[0]) == source
		}
		return node == parent
	})
	return found
}

// mayExtend tells s[:n] from s[i:] and s[:len(s)-1].
func mayExtend(high ast.Expr) bool {
	difference, ok := high.(*ast.BinaryExpr)
	return high != nil && (!ok || difference.Op != token.SUB)
}

func (s *scanner) callsBuiltin(call *ast.CallExpr, name string) bool {
	callee, ok := ast.Unparen(call.Fun).(*ast.Ident)
	return ok && callee.Name == name && s.info.Types[callee].IsBuiltin()
}

// prints recognises fmt.Println and its kin, whose arguments always escape.
func (s *scanner) prints(call *ast.CallExpr) bool {
	callee := typeutil.StaticCallee(s.info, call)
	return callee != nil && callee.Pkg().Path() == "fmt" && strings.Contains(callee.Name(), "rint") && !call.Ellipsis.IsValid()
}

// mayDropCode recognises "if debug", whose dead branch the compiler removes before it looks at what escapes.
func (s *scanner) mayDropCode(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.IfStmt:
		return s.mayBeConstant(node.Cond)
	case *ast.SwitchStmt:
		return node.Tag == nil || s.mayBeConstant(node.Tag)
	}
	return false
}

func (s *scanner) mayBeConstant(condition ast.Expr) bool {
	if e, ok := ast.Unparen(condition).(*ast.BinaryExpr); ok && (e.Op == token.LAND || e.Op == token.LOR) {
		return s.mayBeConstant(e.X) || s.mayBeConstant(e.Y)
	}
	return s.info.Types[condition].Value != nil
}

// variable returns nil unless e names one.
func (s *scanner) variable(e ast.Expr) *types.Var {
	name, _ := ast.Unparen(e).(*ast.Ident)
	v, _ := s.info.ObjectOf(name).(*types.Var)
	return v
}

// sliced returns the v of v or v[i:j].
func (s *scanner) sliced(e ast.Expr) *types.Var {
	if part, ok := ast.Unparen(e).(*ast.SliceExpr); ok {
		return s.sliced(part.X)
	}
	return s.variable(e)
}

// container returns the v of v[i] or v[i].field.
func (s *scanner) container(e ast.Expr) *types.Var {
	switch e := ast.Unparen(e).(type) {
	case *ast.SelectorExpr:
		return s.container(e.X)
	case *ast.IndexExpr:
		return s.sliced(e.X)
	}
	return nil
}
