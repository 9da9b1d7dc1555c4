package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/sandbox/internal/lower/emit"
)

// clause is one arm of a switch or select.
type clause struct {
	start     emit.Label
	isDefault bool
	enter     func() // sets the clause's variables; may be nil
	body      []ast.Stmt
}

// clauses follows the tests that jump to a clause, and lays the clauses out.
func (f *function) clauses(name string, arms []clause) {
	construct := breakable{name: name, end: f.newDestination()}
	otherwise := construct.end.label
	for _, arm := range arms {
		if arm.isDefault {
			otherwise = arm.start
		}
	}
	f.body.Goto(otherwise)
	for _, arm := range arms {
		f.body.Place(arm.start)
		if arm.enter != nil {
			f.withTemps(arm.enter)
		}
		f.within(construct, func() { f.statements(arm.body) })
		if !fallsThrough(arm.body) {
			f.body.Goto(construct.end.label)
		}
	}
	f.body.Place(construct.end.label)
}

func fallsThrough(body []ast.Stmt) bool {
	for i := len(body) - 1; i >= 0; i-- {
		switch last := body[i].(type) {
		case *ast.EmptyStmt:
			continue
		case *ast.LabeledStmt:
			return fallsThrough([]ast.Stmt{last.Stmt})
		case *ast.BranchStmt:
			return last.Tok == token.FALLTHROUGH
		}
		break
	}
	return false
}

func (f *function) switchStmt(name string, s *ast.SwitchStmt) {
	f.statement(s.Init)
	test := func(e ast.Expr, match emit.Label) { f.branch(e, true, match) }
	if s.Tag != nil {
		tag := f.runtimeValue(f.freeze(f.value(s.Tag)))
		test = func(e ast.Expr, match emit.Label) {
			f.jumpIf(f.compare(token.EQL, tag, f.value(e), e.Pos()), true, match)
		}
	}
	var arms []clause
	for _, statement := range s.Body.List {
		source := statement.(*ast.CaseClause)
		arm := clause{start: f.body.NewLabel(), isDefault: source.List == nil, body: source.Body}
		for _, e := range source.List {
			f.step(e.Pos(), func() { test(e, arm.start) })
		}
		arms = append(arms, arm)
	}
	f.clauses(name, arms)
}

func (f *function) typeSwitch(name string, s *ast.TypeSwitchStmt) {
	f.statement(s.Init)
	subject := f.freeze(f.value(switchedOn(s)))
	var arms []clause
	for _, statement := range s.Body.List {
		source := statement.(*ast.CaseClause)
		arm := clause{start: f.body.NewLabel(), isDefault: source.List == nil, body: source.Body}
		value := subject
		for _, e := range source.List {
			if f.info.Types[e].IsNil() {
				f.body.GotoIf(subject.text+" == nil", arm.start)
				continue
			}
			asserted, ok := f.assert(subject, f.typeOf(e))
			f.body.GotoIf(ok.text, arm.start)
			if len(source.List) == 1 {
				value = asserted
			}
		}
		if object, ok := f.info.Implicits[source].(*types.Var); ok {
			arm.enter = func() { f.declare(object, value) }
		}
		arms = append(arms, arm)
	}
	f.clauses(name, arms)
}

func switchedOn(s *ast.TypeSwitchStmt) ast.Expr {
	if assignment, ok := s.Assign.(*ast.AssignStmt); ok {
		return ast.Unparen(assignment.Rhs[0]).(*ast.TypeAssertExpr).X
	}
	return ast.Unparen(s.Assign.(*ast.ExprStmt).X).(*ast.TypeAssertExpr).X
}
