package instrument

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/internal/lang/trace"
)

// step inserts, at one place, the step of the line that another is on.
func (f *function) step(at, line token.Pos) {
	f.insert(at, "T.Step(§f, %d, %d);", f.site(line, trace.EventLine), f.inScope)
}

func (f *function) block(list []ast.Stmt) {
	defer f.leaveScope(f.inScope)
	for _, s := range list {
		f.statement(s, s.Pos())
	}
}

func (f *function) leaveScope(inScope int) { f.inScope = inScope }

// statement is given the place of its labels, from which a loop, switch or select cannot be parted.
func (f *function) statement(s ast.Stmt, labels token.Pos) {
	switch s := s.(type) {
	case *ast.EmptyStmt:
	case *ast.LabeledStmt:
		f.statement(s.Stmt, labels)
	case *ast.BlockStmt:
		f.block(s.List)
	case *ast.ReturnStmt:
		f.returnStatement(s)
	case *ast.IfStmt:
		f.step(s.Pos(), s.Pos())
		f.ifStatement(s, s.Init != nil)
	case *ast.ForStmt:
		f.forStatement(s, labels)
	case *ast.RangeStmt:
		f.step(labels, s.Pos())
		f.rangeStatement(s)
	case *ast.SwitchStmt:
		f.step(labels, s.Pos())
		f.switchStatement(s.Init, s.Tag, s.Body)
	case *ast.TypeSwitchStmt:
		f.step(labels, s.Pos())
		f.switchStatement(s.Init, s.Assign, s.Body)
	case *ast.SelectStmt:
		f.step(labels, s.Pos())
		f.selectStatement(s)
	default:
		f.simpleStatement(s)
	}
}

func (f *function) simpleStatement(s ast.Stmt) {
	if decl, ok := s.(*ast.DeclStmt); ok && decl.Decl.(*ast.GenDecl).Tok != token.VAR {
		return
	}
	f.step(s.Pos(), s.Pos())
	f.expression(s)
	switch s := s.(type) {
	case *ast.DeferStmt:
		f.insert(s.End(), "; defer T.Deferred(§f)")
	case *ast.GoStmt:
		f.insert(s.End(), "; T.Sync(§f, %d, 0, 0, 0)", f.operation(s.Pos(), "go", s.Call.Fun))
	}
	if variables := f.declaredBy(s); len(variables) > 0 {
		f.insert(s.End(), ";")
		f.show(s.End(), ";", variables, false)
	}
}

// declaredBy returns the variables that a simple statement declares.
func (f *function) declaredBy(s ast.Stmt) (variables []*types.Var) {
	switch s := s.(type) {
	case *ast.AssignStmt:
		return f.definedAmong(s.Lhs...)
	case *ast.DeclStmt:
		for _, spec := range s.Decl.(*ast.GenDecl).Specs {
			variables = append(variables, f.defined(spec.(*ast.ValueSpec).Names...)...)
		}
	}
	return variables
}

func (f *function) definedAmong(targets ...ast.Expr) (variables []*types.Var) {
	for _, target := range targets {
		if name, ok := target.(*ast.Ident); ok {
			variables = append(variables, f.defined(name)...)
		}
	}
	return variables
}

// condition makes a step of its own, with the variables of the statement before it. Comparing
// gives an untyped bool, which fits a condition of any type.
func (f *function) condition(init ast.Stmt, condition ast.Expr) {
	f.show(condition.Pos(), " == 0 && ", f.declaredBy(init), false)
	f.insert(condition.Pos(), "T.Step(§f, %d, %d) == 0 && (", f.site(condition.Pos(), trace.EventLine), f.inScope)
	f.expression(condition)
	f.insert(condition.End(), ")")
}

func (f *function) ifStatement(s *ast.IfStmt, conditionSteps bool) {
	defer f.leaveScope(f.inScope)
	if f.expression(s.Init); conditionSteps {
		f.condition(s.Init, s.Cond)
	} else {
		f.expression(s.Cond)
	}
	f.block(s.Body.List)
	switch other := s.Else.(type) {
	case *ast.IfStmt:
		if other.Init != nil {
			f.insert(other.Pos(), "{")
			defer f.insert(other.End(), "}")
			f.step(other.Pos(), other.Pos())
		}
		f.ifStatement(other, true)
	case *ast.BlockStmt:
		f.block(other.List)
	}
}

// forStatement shows its variables anew in each round, which has its own.
func (f *function) forStatement(s *ast.ForStmt, labels token.Pos) {
	defer f.leaveScope(f.inScope)
	if s.Init != nil && !f.setsConstant(s.Init) {
		f.step(labels, s.Pos())
	}
	if f.expression(s.Init); s.Cond != nil {
		f.condition(s.Init, s.Cond)
	}
	// A condition must not be added, as a loop without one can end a function.
	if f.expression(s.Post); s.Cond == nil {
		f.show(s.Body.Lbrace+1, ";", f.declaredBy(s.Init), false)
		f.step(s.Body.Lbrace+1, s.Pos())
	}
	f.block(s.Body.List)
}

// setsConstant recognises i := 0, which is not worth a step.
func (f *function) setsConstant(s ast.Stmt) bool {
	assignment, ok := s.(*ast.AssignStmt)
	return ok && len(assignment.Rhs) == 1 && f.Info.Types[assignment.Rhs[0]].Value != nil
}

func (f *function) rangeStatement(s *ast.RangeStmt) {
	defer f.leaveScope(f.inScope)
	f.expressions(s.Key, s.Value)
	if _, ok := f.Info.TypeOf(s.X).Underlying().(*types.Chan); ok {
		f.through("each", f.operation(s.X.Pos(), "receive", s.X), s.X.Pos(), s.X)
	} else {
		f.expression(s.X)
	}
	f.show(s.Body.Lbrace+1, ";", f.definedAmong(s.Key, s.Value), false)
	f.step(s.Body.Lbrace+1, s.Pos())
	outer := f.iterating
	_, overFunction := f.Info.TypeOf(s.X).Underlying().(*types.Signature)
	f.iterating = outer || overFunction
	f.block(s.Body.List)
	f.iterating = outer
}

func (f *function) switchStatement(init ast.Stmt, tag ast.Node, body *ast.BlockStmt) {
	f.expression(init)
	f.expression(tag)
	outside := f.inScope
	for _, s := range body.List {
		clause := s.(*ast.CaseClause)
		f.expressions(clause.List...)
		variables := f.declaredBy(init)
		if v, ok := f.Info.Implicits[clause].(*types.Var); ok {
			// The clause's own variable may hide one of the same name.
			variables = append(withoutName(variables, v.Name()), v)
		}
		f.show(clause.Colon+1, ";", variables, false)
		f.step(clause.Colon+1, clause.Pos())
		f.block(clause.Body)
		f.leaveScope(outside)
	}
}

func withoutName(variables []*types.Var, name string) (others []*types.Var) {
	for _, v := range variables {
		if v.Name() != name {
			others = append(others, v)
		}
	}
	return others
}
