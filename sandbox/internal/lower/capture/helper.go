package capture

import (
	"go/ast"
	"go/token"
	"go/types"
)

// helpers finds the variables that only ever hold one function literal, by the statement that assigns it:
//
//	helper := func() {...}
//
//	var helper func()
//	helper = func() {...}
func (a *analysis) helpers(files []*ast.File) map[ast.Stmt]*types.Var {
	found := map[ast.Stmt]*types.Var{}
	for _, file := range files {
		ast.Inspect(file, func(node ast.Node) bool {
			if block, ok := node.(*ast.BlockStmt); ok {
				for i, statement := range block.List {
					if v := a.helper(statement, block.List[:i]); v != nil && a.addressed[v] == 0 {
						found[statement] = v
					}
				}
			}
			return true
		})
	}
	return found
}

func (a *analysis) helper(statement ast.Stmt, before []ast.Stmt) *types.Var {
	assignment, ok := statement.(*ast.AssignStmt)
	if !ok || len(assignment.Lhs) != 1 {
		return nil
	}
	name, isName := assignment.Lhs[0].(*ast.Ident)
	literal, isLiteral := assignment.Rhs[0].(*ast.FuncLit)
	if !isName || !isLiteral || TraitsOf(literal.Body, a.info).Recovers {
		return nil
	}
	v, ok := a.info.ObjectOf(name).(*types.Var)
	if !ok {
		return nil
	}
	_, isFunc := v.Type().Underlying().(*types.Signature)
	switch {
	case assignment.Tok == token.DEFINE && a.changed[v] == 0:
		return v
	case isFunc && a.changed[v] == 1 && len(before) > 0 && onlyDeclares(before[len(before)-1], v):
		return v
	}
	return nil
}

// onlyDeclares reports whether a statement is "var v T".
func onlyDeclares(statement ast.Stmt, v *types.Var) bool {
	declaration, ok := statement.(*ast.DeclStmt)
	if !ok {
		return false
	}
	specs := declaration.Decl.(*ast.GenDecl).Specs
	if len(specs) != 1 {
		return false
	}
	spec, ok := specs[0].(*ast.ValueSpec)
	return ok && len(spec.Names) == 1 && len(spec.Values) == 0 && spec.Names[0].Pos() == v.Pos()
}
