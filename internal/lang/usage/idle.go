package usage

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// isIdle reports whether a node is in a statement that cannot bear on the function's
// arguments, its results or anything outside it. In doubt, it is not.
func (p *program) isIdle(node ast.Node) bool {
	statement := node
	for statement != nil && !p.standsInList(statement) {
		statement = p.parents[statement]
	}
	if statement == nil || !p.isUsers(statement.Pos()) {
		return false
	}
	if !p.matters(statement) || p.isDiscarded(statement) {
		return true
	}
	switch node := node.(type) {
	case *ast.IfStmt:
		return len(node.Body.List) == 0 && node.Else == nil
	case *ast.SwitchStmt:
		return len(node.Body.List) == 0
	case *ast.RangeStmt:
		switch p.info.TypeOf(node.X).Underlying().(type) {
		case *types.Basic, *types.Slice, *types.Array, *types.Map:
			return len(node.Body.List) == 0 && node.Key == nil
		}
	}
	return false
}

// isDiscarded reports whether a statement only works something out and throws it away.
func (p *program) isDiscarded(node ast.Node) bool {
	var values []ast.Expr
	switch node := node.(type) {
	case *ast.ExprStmt:
		values = []ast.Expr{node.X}
	case *ast.AssignStmt:
		if !slices.ContainsFunc(node.Lhs, func(to ast.Expr) bool { name, ok := to.(*ast.Ident); return !ok || name.Name != "_" }) {
			values = node.Rhs
		}
	case *ast.DeclStmt:
		for _, spec := range node.Decl.(*ast.GenDecl).Specs {
			value, ok := spec.(*ast.ValueSpec)
			if !ok || slices.ContainsFunc(value.Names, func(name *ast.Ident) bool { return name.Name != "_" }) {
				return false
			}
			values = append(values, value.Values...)
		}
		return !slices.ContainsFunc(values, p.mayAct)
	}
	return values != nil && !slices.ContainsFunc(values, p.mayAct)
}

// mayAct reports whether evaluating an expression can do more than give a value.
func (p *program) mayAct(expr ast.Expr) bool {
	for node := range ast.Preorder(expr) {
		switch node := node.(type) {
		case *ast.UnaryExpr:
			if node.Op == token.ARROW {
				return true
			}
		case *ast.CallExpr:
			if !p.info.Types[node.Fun].IsType() && !onlyComputes(p.callee(node)) {
				return true
			}
		}
	}
	return false
}

func (p *program) callee(call *ast.CallExpr) types.Object {
	switch function := ast.Unparen(call.Fun).(type) {
	case *ast.Ident:
		return p.object(function)
	case *ast.SelectorExpr:
		return p.object(function.Sel)
	}
	return nil
}

// onlyComputes knows the builtins and library functions that change nothing, and call nothing of the snippet's.
func onlyComputes(function types.Object) bool {
	if function == nil {
		return false
	}
	if function.Pkg() == nil {
		return slices.Contains([]string{"len", "cap", "min", "max", "make", "new", "complex", "real", "imag"}, function.Name())
	}
	signature, ok := function.Type().(*types.Signature)
	if !ok || !isGlobal(function) {
		return false
	}
	for param := range signature.Params().Variables() {
		if _, plain := param.Type().Underlying().(*types.Basic); !plain {
			name := function.Pkg().Path() + "." + function.Name()
			return slices.Contains([]string{
				"fmt.Sprint", "fmt.Sprintf", "fmt.Sprintln", "fmt.Errorf", "errors.Is", "strings.Join", "cmp.Compare", "slices.Clone", "slices.Contains",
				"slices.Index", "slices.Equal", "slices.Max", "slices.Min", "slices.BinarySearch", "slices.Values", "slices.All", "maps.Keys", "maps.Values", "maps.Clone",
			}, name)
		}
	}
	return slices.Contains([]string{"strings", "strconv", "math", "math/bits", "math/cmplx", "unicode", "unicode/utf8", "errors", "path"}, function.Pkg().Path())
}
