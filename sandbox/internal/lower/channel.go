package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// sendOperands returns a send statement's channel, and a reference to a copy of its value.
func (f *function) sendOperands(s *ast.SendStmt) (channel, value operand) {
	finishChannel, finishValue := f.expr(s.Chan), f.exprAs(s.Value, elem(f.typeOf(s.Chan)))
	return f.atom(finishChannel()), f.ref(f.freeze(finishValue()))
}

func (f *function) receive(channel operand, pos token.Pos) (value, open operand) {
	value = f.temp(elem(channel.typ))
	return value, f.helperResult(boolType, "Receive", channel, f.ref(value), f.lineOf(pos))
}

func (f *function) selectStmt(name string, s *ast.SelectStmt) {
	selection, chosen, open := f.helperResult(anyType, "NewSelect"), f.temp(intType), f.temp(boolType)
	var arms, cases []clause
	for _, statement := range s.Body.List {
		source := statement.(*ast.CommClause)
		arm := clause{start: f.body.NewLabel(), isDefault: source.Comm == nil, body: source.Body}
		if !arm.isDefault {
			arm.enter = f.selectCase(selection, source.Comm, open)
			cases = append(cases, arm)
		}
		arms = append(arms, arm)
	}
	outcome := f.invoke("Select", []operand{selection, truth(len(arms) > len(cases)), f.lineOf(s.Select)}, []types.Type{intType, boolType})
	f.store(chosen, outcome[0])
	f.store(open, outcome[1])
	for i, arm := range cases {
		f.body.GotoIf(chosen.text+" == "+number(i).text, arm.start)
	}
	f.clauses(name, arms)
}

// selectCase adds a case to a selection, and returns what must be done first if it is chosen.
func (f *function) selectCase(selection operand, communication ast.Stmt, open operand) (enter func()) {
	var receive ast.Expr
	var left []ast.Expr
	switch s := communication.(type) {
	case *ast.SendStmt:
		channel, value := f.sendOperands(s)
		f.helper("SelectSend", selection, channel, value)
		return nil
	case *ast.AssignStmt:
		left, receive = s.Lhs, s.Rhs[0]
	case *ast.ExprStmt:
		receive = s.X
	}
	channel := f.value(ast.Unparen(receive).(*ast.UnaryExpr).X)
	value := f.temp(elem(channel.typ))
	f.helper("SelectReceive", selection, channel, f.ref(value))
	return func() { f.assignOperands(left, []operand{value, open}) }
}
