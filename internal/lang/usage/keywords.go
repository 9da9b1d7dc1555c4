package usage

import (
	"go/ast"
	"go/token"
)

// keywordsOf returns the keywords that a node is written with.
func keywordsOf(node ast.Node) []token.Token {
	one := func(keyword token.Token) []token.Token { return []token.Token{keyword} }
	switch node := node.(type) {
	case *ast.GenDecl:
		return one(node.Tok)
	case *ast.BranchStmt:
		return one(node.Tok)
	case *ast.FuncType:
		if node.Func.IsValid() {
			return one(token.FUNC)
		}
	case *ast.ChanType:
		return one(token.CHAN)
	case *ast.MapType:
		return one(token.MAP)
	case *ast.StructType:
		return one(token.STRUCT)
	case *ast.InterfaceType:
		return one(token.INTERFACE)
	case *ast.GoStmt:
		return one(token.GO)
	case *ast.DeferStmt:
		return one(token.DEFER)
	case *ast.ReturnStmt:
		return one(token.RETURN)
	case *ast.ForStmt:
		return one(token.FOR)
	case *ast.RangeStmt:
		return []token.Token{token.FOR, token.RANGE}
	case *ast.SelectStmt:
		return one(token.SELECT)
	case *ast.SwitchStmt:
		return one(token.SWITCH)
	case *ast.TypeSwitchStmt:
		return []token.Token{token.SWITCH, token.TYPE}
	case *ast.IfStmt:
		if node.Else != nil {
			return []token.Token{token.IF, token.ELSE}
		}
		return one(token.IF)
	case *ast.CaseClause:
		return clauseKeyword(node.List != nil)
	case *ast.CommClause:
		return clauseKeyword(node.Comm != nil)
	}
	return nil
}

func clauseKeyword(isCase bool) []token.Token {
	if isCase {
		return []token.Token{token.CASE}
	}
	return []token.Token{token.DEFAULT}
}
