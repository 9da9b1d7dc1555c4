package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

func (f *function) assignStmt(s *ast.AssignStmt) {
	if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
		f.assign(s.Lhs, s.Rhs)
		return
	}
	op := s.Tok - token.ADD_ASSIGN + token.ADD
	f.update(s.Lhs[0], op, s.TokPos, func() lazy { return f.rightOperand(op, s.Rhs[0]) })
}

func (f *function) incDecStmt(s *ast.IncDecStmt) {
	op := token.ADD
	if s.Tok == token.DEC {
		op = token.SUB
	}
	f.update(s.X, op, s.TokPos, func() lazy { return ready(f.constant(constant.MakeInt64(1), f.typeOf(s.X))) })
}

// update lowers x op= y.
func (f *function) update(x ast.Expr, op token.Token, pos token.Pos, right func() lazy) {
	if index, ok := ast.Unparen(x).(*ast.IndexExpr); ok && is[*types.Map](f.typeOf(index.X)) {
		entry, y := f.mapEntry(index), right()
		table, key := entry()
		f.storeEntry(table, key, f.arithmetic(op, f.loadEntry(table, key), y(), pos), pos)
		return
	}
	left, y := f.expr(x), right()
	place := left()
	f.move(place, f.arithmetic(op, place, y(), pos))
}

func (f *function) assign(left, right []ast.Expr) {
	targets := f.targets(left)
	f.assignTo(targets, f.valuesAs(right, typesOfTargets(targets)))
}

func (f *function) initialize(initializer *types.Initializer) {
	targets := make([]target, len(initializer.Lhs))
	for i, object := range initializer.Lhs {
		targets[i] = f.variableTarget(object)
	}
	f.assignTo(targets, f.valuesAs([]ast.Expr{initializer.Rhs}, typesOfTargets(targets)))
}

// assignOperands assigns values that the statement itself produced, as range and select do. It leaves them intact.
func (f *function) assignOperands(left []ast.Expr, operands []operand) {
	targets := f.targets(left)
	values := make([]lazy, len(targets))
	for i := range targets {
		o := operands[i]
		if o.class == temporary {
			o.class = outer
		}
		if values[i] = ready(o); targets[i].typ != nil {
			values[i] = func() operand { return f.convert(o, targets[i].typ) }
		}
	}
	f.assignTo(targets, values)
}

func (f *function) assignTo(targets []target, values []lazy) {
	// With several targets, an early store must not change a later value, index or pointer.
	several := len(targets) > 1 && slices.ContainsFunc(targets, target.overwrites)
	operands := make([]operand, len(values))
	for i, value := range values {
		if operands[i] = value(); several && targets[i].typ != nil {
			operands[i] = f.freeze(operands[i])
		}
	}
	stores := make([]func(operand), len(targets))
	f.freezing = several
	for i, t := range targets {
		stores[i] = t.locate()
	}
	f.freezing = false
	for i, store := range stores {
		store(operands[i])
	}
}
