package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (f *function) statements(block []ast.Stmt) {
	f.declareLabels(block)
	for _, statement := range block {
		f.statement(statement)
	}
}

// statement accepts nil, for the optional parts of if, for and switch.
func (f *function) statement(statement ast.Stmt) {
	if statement != nil {
		f.step(statement.Pos(), func() { f.named("", statement) })
	}
}

// named lowers a statement that break and continue may refer to by name.
func (f *function) named(name string, statement ast.Stmt) {
	switch s := statement.(type) {
	case *ast.LabeledStmt:
		f.body.Place(f.activation.labels[s.Label.Name].label)
		f.named(s.Label.Name, s.Stmt)
	case *ast.ForStmt:
		f.forStmt(name, s)
	case *ast.RangeStmt:
		f.rangeStmt(name, s)
	case *ast.SwitchStmt:
		f.switchStmt(name, s)
	case *ast.TypeSwitchStmt:
		f.typeSwitch(name, s)
	case *ast.SelectStmt:
		f.selectStmt(name, s)
	default:
		f.plain(statement)
	}
}

func (f *function) plain(statement ast.Stmt) {
	switch s := statement.(type) {
	case *ast.EmptyStmt:
	case *ast.BlockStmt:
		f.statements(s.List)
	case *ast.ExprStmt:
		f.tuple(s.X)
	case *ast.DeclStmt:
		f.declStmt(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		if !f.lift(s) {
			f.assignStmt(s)
		}
	case *ast.IncDecStmt:
		f.incDecStmt(s)
	case *ast.SendStmt:
		channel, value := f.sendOperands(s)
		f.helper("Send", channel, value, f.lineOf(s.Arrow))
	case *ast.IfStmt:
		f.ifStmt(s)
	case *ast.BranchStmt:
		f.branchStmt(s)
	case *ast.ReturnStmt:
		f.returnStmt(s)
	case *ast.DeferStmt:
		f.deferStmt(s)
	case *ast.GoStmt:
		f.goStmt(s)
	default:
		f.refuse("this statement")
	}
}

func (f *function) declStmt(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			if spec.TypeParams != nil && f.subst != nil {
				f.decline("a generic type declared inside a generic function", "declare it at the top level")
			}
		case *ast.ValueSpec:
			if decl.Tok == token.VAR {
				f.withTemps(func() { f.varSpec(spec) })
			}
		}
	}
}

func (f *function) varSpec(spec *ast.ValueSpec) {
	targets := make([]ast.Expr, len(spec.Names))
	for i, name := range spec.Names {
		if targets[i] = name; len(spec.Values) == 0 && name.Name != "_" {
			object := f.info.Defs[name].(*types.Var)
			f.variables[object] = f.newZeroVariable(f.typeOf(name), f.needsCell(object))
		}
	}
	if len(spec.Values) > 0 {
		f.assign(targets, spec.Values)
	}
}

func (f *function) ifStmt(s *ast.IfStmt) {
	f.statement(s.Init)
	otherwise, end := f.body.NewLabel(), f.body.NewLabel()
	f.branch(s.Cond, false, otherwise)
	f.statements(s.Body.List)
	f.body.Goto(end)
	f.body.Place(otherwise)
	f.statement(s.Else)
	f.body.Place(end)
}

func (f *function) forStmt(name string, s *ast.ForStmt) {
	f.statement(s.Init)
	f.repeat(name, s.Body, func(end destination) {
		if s.Cond != nil {
			f.branch(s.Cond, false, end.label)
		}
	}, func() {
		f.renewLoopVariables(s.Init)
		f.statement(s.Post)
	})
}

// repeat lowers a loop whose head may jump to its end.
func (f *function) repeat(name string, body *ast.BlockStmt, head func(end destination), tail func()) {
	top, loop := f.body.NewLabel(), breakable{name, f.newDestination(), f.newDestination()}
	f.loops++
	f.body.Place(top)
	f.withTemps(func() { head(loop.end) })
	f.within(loop, func() { f.statements(body.List) })
	f.body.Place(loop.next.label)
	tail()
	f.body.Goto(top)
	f.body.Place(loop.end.label)
	f.loops--
}

// renewLoopVariables gives the next iteration its own copy of each variable that could tell the difference.
func (f *function) renewLoopVariables(init ast.Stmt) {
	definition, ok := init.(*ast.AssignStmt)
	if !ok || definition.Tok != token.DEFINE {
		return
	}
	for _, name := range definition.Lhs {
		if object, ok := f.info.Defs[name.(*ast.Ident)].(*types.Var); ok && f.needsCell(object) {
			old := f.lookUp(object)
			renewed := f.allocate(old.typ)
			f.store(renewed, old)
			f.body.Assign(old.pointer, renewed.pointer)
		}
	}
}
