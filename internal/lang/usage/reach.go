package usage

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
)

// counts reports whether running a node would be a real use of it.
func (p *program) counts(node ast.Node) bool {
	return p.canRun(node, map[*ast.FuncDecl]bool{}) && !p.isIdle(node)
}

// canRun is false for a node under a constant condition, or in a function that nothing leads to.
func (p *program) canRun(node ast.Node, tried map[*ast.FuncDecl]bool) bool {
	for ; node != nil; node = p.parents[node] {
		if branch, ok := p.parents[node].(*ast.IfStmt); ok {
			if value := p.info.Types[branch.Cond].Value; value != nil && (node == branch.Body && !constant.BoolVal(value) || node == branch.Else && constant.BoolVal(value)) {
				return false
			}
		}
		function, ok := node.(*ast.FuncDecl)
		if !ok || !p.isUsers(function.Pos()) {
			continue
		}
		if name := function.Name.Name; name == "init" || name == "main" || p.entries[name] || function.Recv != nil && name != "_" {
			return true
		}
		if tried[function] {
			return false
		}
		tried[function] = true
		return slices.ContainsFunc(p.mentions[p.object(function.Name)], func(use *ast.Ident) bool { return p.canRun(use, tried) })
	}
	return true
}

// standsInList reports whether another statement can be put before the node.
func (p *program) standsInList(node ast.Node) bool {
	switch node.(type) {
	case *ast.CaseClause, *ast.CommClause, ast.Expr:
		return false
	}
	switch parent := p.parents[node].(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		return true
	case *ast.CommClause:
		return node != parent.Comm
	case *ast.LabeledStmt:
		switch node.(type) {
		case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
			return false // A break needs the label to stay with it.
		}
		return true
	}
	return false
}

// inConstant reports whether an expression is worked out by the compiler.
func (p *program) inConstant(node ast.Node) bool {
	for expr, ok := node.(ast.Expr); node != nil && !p.standsInList(node); expr, ok = node.(ast.Expr) {
		if ok && p.info.Types[expr].Value != nil {
			return true
		}
		node = p.parents[node]
	}
	return false
}

// isGlobal reports whether an object is declared at the level of its package.
func isGlobal(obj types.Object) bool { return obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope() }
