package instrument

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/trace"
)

const maxOperand = 60

// operation adds the site of a send, a lock or the like.
func (f *function) operation(pos token.Pos, kind string, operand ast.Expr) int {
	site := f.site(pos, trace.EventSync)
	f.Sites[site].Operation = kind
	if _, literal := operand.(*ast.FuncLit); operand != nil && !literal {
		f.Sites[site].Operand = plaintext.Shorten(AsWritten(types.ExprString(operand)), maxOperand)
	}
	return site
}

// through passes an operand to a function of the support file, in place of the text since from.
func (f *function) through(support string, site int, from token.Pos, operand ast.Expr) {
	f.replace(from, operand.Pos(), "%s(§f, %d, ", f.need(support), site)
	f.expression(operand)
	f.insert(operand.End(), ")")
}

func (f *function) receive(e *ast.UnaryExpr) bool {
	support := "receive"
	if pair, ok := f.Info.TypeOf(e).(*types.Tuple); ok {
		// The operator's second result fits any type of bool, and a function's does not.
		if _, named := types.Unalias(pair.At(1).Type()).(*types.Named); named {
			return false
		}
		support = "receiveOK"
	}
	f.through(support, f.operation(e.Pos(), "receive", e.X), e.Pos(), e.X)
	return true
}

// send takes two calls, so that the value's type need not be inferred.
func (f *function) send(s *ast.SendStmt) {
	f.through("sender", f.operation(s.Pos(), "send", s.Chan), s.Pos(), s.Chan)
	f.replace(s.Chan.End(), s.Value.Pos(), "(")
	f.expression(s.Value)
	f.insert(s.Value.End(), ")")
}

// selectStatement stays a select. Its channels are noted as it evaluates them, and the last begins the wait.
func (f *function) selectStatement(s *ast.SelectStmt) {
	wait := f.operation(s.Pos(), "select", nil)
	if len(s.Body.List) == 0 {
		f.insert(s.Pos(), "T.Select(§f, %d, 0);", wait)
	}
	outside, index := f.inScope, 0
	for _, statement := range s.Body.List {
		clause := statement.(*ast.CommClause)
		if clause.Comm == nil {
			f.step(clause.Colon+1, clause.Pos())
		} else {
			// With a default clause, no index is the last.
			f.offer(clause, index, wait, index == len(s.Body.List)-1)
			index++
		}
		f.block(clause.Body)
		f.leaveScope(outside)
	}
}

func (f *function) offer(clause *ast.CommClause, index, wait int, last bool) {
	kind, value, open := "receive", "0", truth(true)
	var channel, sent ast.Expr
	switch s := clause.Comm.(type) {
	case *ast.SendStmt:
		kind, channel, sent = "send", s.Chan, s.Value
	case *ast.ExprStmt:
		channel = ast.Unparen(s.X).(*ast.UnaryExpr).X
	case *ast.AssignStmt:
		f.expressions(s.Lhs...)
		channel, value = ast.Unparen(s.Rhs[0]).(*ast.UnaryExpr).X, f.addressOf(s.Lhs[0])
		if len(s.Lhs) == 2 && len(f.definedAmong(s.Lhs[1])) == 1 {
			open = types.ExprString(s.Lhs[1])
		}
	}
	if !last {
		wait = -1
	}
	f.insert(channel.Pos(), "%s(§f, %d, %d, %d, ", f.need("offer"), index, f.operation(clause.Pos(), kind, channel), wait)
	f.expression(channel)
	f.insert(channel.End(), ")")
	if sent != nil {
		f.expression(sent)
		value = f.addressOf(sent)
	}
	f.show(clause.Colon+1, ";", f.declaredBy(clause.Comm), false)
	f.insert(clause.Colon+1, "T.Chose(§f, %d, %d, %s, %s);", index, f.inScope, value, open)
}

// addressOf is 0 for anything but a variable.
func (p *program) addressOf(e ast.Expr) string {
	name, _ := e.(*ast.Ident)
	if _, ok := p.Info.ObjectOf(name).(*types.Var); ok && name.Name != "_" {
		return "&" + name.Name
	}
	return "0"
}
