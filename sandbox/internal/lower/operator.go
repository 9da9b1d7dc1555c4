package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

func (f *function) binary(e *ast.BinaryExpr) lazy {
	if e.Op == token.LAND || e.Op == token.LOR {
		return ready(f.logical(e))
	}
	left, right := f.operands(e)
	return func() operand {
		if isComparison(e.Op) {
			return f.compute(f.typeOf(e), f.compare(e.Op, left(), right(), e.OpPos).holds)
		}
		return f.arithmetic(e.Op, left(), right(), e.OpPos)
	}
}

func (f *function) operands(e *ast.BinaryExpr) (left, right lazy) {
	left, right = f.expr(e.X), f.rightOperand(e.Op, e.Y)
	if t := f.typeOf(e.X); is[*types.Struct](t) || is[*types.Array](t) {
		left = f.inMemory(e.X, left)
	}
	return left, right
}

// rightOperand knows that a constant shift count has no type of its own, and need not fit an int.
func (f *function) rightOperand(op token.Token, e ast.Expr) lazy {
	if known := f.info.Types[e].Value; known != nil && (op == token.SHL || op == token.SHR) {
		return ready(f.constant(known, types.Typ[types.Uint]))
	}
	return f.expr(e)
}

func (f *function) arithmetic(op token.Token, x, y operand, pos token.Pos) operand {
	switch op {
	case token.SHL, token.SHR:
		x, y = f.runtimeValue(x), f.shiftCount(y, pos)
	case token.QUO, token.REM:
		y = f.divisor(f.convert(y, x.typ), pos)
	default:
		y = f.convert(y, x.typ)
	}
	if y.value != nil {
		x = f.runtimeValue(x)
	}
	return f.compute(x.typ, x.text+" "+op.String()+" "+y.text)
}

func (f *function) shiftCount(count operand, pos token.Pos) operand {
	if isSigned(count.typ) {
		count = f.atom(f.runtimeValue(count))
		f.failIf(count.text+" < "+f.zero(count.typ).text, pos, "FailShift")
	}
	return count
}

func (f *function) divisor(y operand, pos token.Pos) operand {
	if y.value != nil && constant.Sign(y.value) != 0 {
		return y
	}
	y = f.atom(f.runtimeValue(y))
	if isBasic(y.typ, types.IsInteger) {
		f.failIf(y.text+" == "+f.zero(y.typ).text, pos, "FailDivide")
	}
	return y
}

// logical lowers && or || for its value.
func (f *function) logical(e *ast.BinaryExpr) operand {
	result, end := f.compute(f.typeOf(e), "false"), f.body.NewLabel()
	f.branch(e, false, end)
	f.store(result, truth(true))
	f.body.Place(end)
	return result
}
