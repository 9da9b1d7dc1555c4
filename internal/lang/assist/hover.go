package assist

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/internal/lang/snippet"
)

func hover(c cursor, setting Setting, allowance snippet.Allowance) *Hover {
	if !token.IsIdentifier(c.code[c.word.From:c.word.To]) {
		return nil
	}
	p := load(c.asTyped(), setting, allowance)
	if p == nil || p.name() == nil {
		return nil
	}
	obj := p.objectAtMark()
	if obj == nil || !p.allows(obj) {
		return nil
	}
	doc := p.documentation(obj)
	return &Hover{Span: c.word, Declaration: p.declaration(obj), Doc: doc.Text, URL: doc.URL}
}

func (p *program) objectAtMark() types.Object {
	name := p.name()
	if selector, ok := p.node(1).(*ast.SelectorExpr); ok {
		p.typed(selector)
	}
	// An embedded field both uses a type and defines a field, and the type says more.
	if obj := p.info.Uses[name]; obj != nil {
		return obj
	}
	if obj := p.info.Defs[name]; obj != nil {
		return obj
	}
	// The variable of a type switch is declared anew in each clause.
	if statement, ok := p.node(2).(*ast.TypeSwitchStmt); ok {
		if assignment, ok := statement.Assign.(*ast.AssignStmt); ok && assignment.Lhs[0] == name {
			if t := p.typeOf(assignment.Rhs[0].(*ast.TypeAssertExpr).X); t != nil {
				return types.NewVar(name.Pos(), p.pkg, name.Name, t)
			}
		}
	}
	return nil
}
