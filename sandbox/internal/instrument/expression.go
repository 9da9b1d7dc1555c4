package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (f *function) expressions(list ...ast.Expr) {
	for _, e := range list {
		f.expression(e)
	}
}

// expression instruments the functions within a node, and in a function that is shown, its operations too.
func (f *function) expression(root ast.Node) {
	if root == nil {
		return
	}
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			f.declaration(node)
		case *ast.FuncLit:
			f.literal(node, nil, false)
		case *ast.AssignStmt:
			f.noteAssignment(node)
			return !f.namesLiteral(node.Lhs[0], node.Rhs)
		case *ast.ValueSpec:
			return !f.namesLiteral(node.Names[0], node.Values)
		case *ast.GoStmt:
			f.goStatement(node.Call)
		case *ast.DeferStmt:
			return !f.callsBuiltin(node.Call, "recover")
		default:
			return !f.shown || !f.operate(node)
		}
		return false
	})
}

// namesLiteral handles name = func() {...}.
func (f *function) namesLiteral(target ast.Expr, values []ast.Expr) bool {
	if _, ok := target.(*ast.Ident); !ok || len(values) != 1 {
		return false
	}
	literal, ok := values[0].(*ast.FuncLit)
	if ok {
		f.literal(literal, target, false)
	}
	return ok
}

// goStatement leaves the call itself alone, since it is not made in this frame.
func (f *function) goStatement(call *ast.CallExpr) {
	if literal, ok := call.Fun.(*ast.FuncLit); ok {
		f.literal(literal, nil, true)
	} else {
		f.expression(call.Fun)
	}
	f.expressions(call.Args...)
}

// operate reports whether a node is an operation that is recorded, and if so instruments all of it.
func (f *function) operate(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.UnaryExpr:
		return node.Op == token.ARROW && f.receive(node)
	case *ast.SendStmt:
		f.send(node)
		return true
	case *ast.CallExpr:
		if f.callsBuiltin(node, "recover") {
			f.insert(node.Pos(), "T.Recovered(§f, ")
			f.insert(node.End(), ")")
			return true
		}
		return f.noteCall(node) || f.closeOrSleep(node) || f.syncMethod(node)
	}
	return false
}

func (p *program) callsBuiltin(call *ast.CallExpr, name string) bool {
	callee, _ := ast.Unparen(call.Fun).(*ast.Ident)
	builtin, ok := p.Info.Uses[callee].(*types.Builtin)
	return ok && builtin.Name() == name
}
