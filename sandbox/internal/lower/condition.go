package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/sandbox/internal/lower/emit"
)

// condition is a test that one statement can make.
type condition struct {
	holds string
	fails string // empty if no operator says so, as with floats, which may be unordered
}

var opposites = map[token.Token]token.Token{
	token.EQL: token.NEQ, token.NEQ: token.EQL,
	token.LSS: token.GEQ, token.GEQ: token.LSS,
	token.GTR: token.LEQ, token.LEQ: token.GTR,
}

func isComparison(op token.Token) bool { return opposites[op] != token.ILLEGAL }

func isTrue(o operand) condition { return condition{o.text, "!" + o.text} }

// branch jumps to a label if a boolean expression has the wanted value, and otherwise carries on.
func (f *function) branch(e ast.Expr, wanted bool, to emit.Label) {
	e = ast.Unparen(e)
	if known := f.info.Types[e].Value; known != nil {
		if constant.BoolVal(known) == wanted {
			f.body.Goto(to)
		}
		return
	}
	if not, ok := e.(*ast.UnaryExpr); ok && not.Op == token.NOT {
		f.branch(not.X, !wanted, to)
		return
	}
	binary, ok := e.(*ast.BinaryExpr)
	if ok && !isComparison(binary.Op) {
		f.branchLogical(binary, wanted, to)
		return
	}
	f.withTemps(func() {
		if ok {
			left, right := f.operands(binary)
			f.jumpIf(f.compare(binary.Op, left(), right(), binary.OpPos), wanted, to)
		} else {
			f.jumpIf(isTrue(f.atom(f.runtimeValue(f.value(e)))), wanted, to)
		}
	})
}

func (f *function) branchLogical(e *ast.BinaryExpr, wanted bool, to emit.Label) {
	decisive := e.Op == token.LOR
	if wanted == decisive {
		f.branch(e.X, wanted, to)
		f.branch(e.Y, wanted, to)
		return
	}
	decided := f.body.NewLabel()
	f.branch(e.X, decisive, decided)
	f.branch(e.Y, wanted, to)
	f.body.Place(decided)
}

func (f *function) jumpIf(test condition, wanted bool, to emit.Label) {
	switch {
	case wanted:
		f.body.GotoIf(test.holds, to)
	case test.fails != "":
		f.body.GotoIf(test.fails, to)
	default:
		held := f.body.NewLabel()
		f.body.GotoIf(test.holds, held)
		f.body.Goto(to)
		f.body.Place(held)
	}
}

func (f *function) compare(op token.Token, x, y operand, pos token.Pos) condition {
	switch {
	case x.isNil():
		x, y = f.atom(y), x
	case y.isNil():
		x = f.atom(x)
	case types.IsInterface(x.typ) || types.IsInterface(y.typ):
		return f.compareInHost(op, f.toInterface(x), f.toInterface(y), pos)
	case is[*types.Struct](x.typ) || is[*types.Array](x.typ):
		return f.compareInHost(op, x, f.convert(y, x.typ), pos)
	default:
		if y = f.convert(y, x.typ); y.value != nil {
			x = f.runtimeValue(x)
		}
	}
	test := condition{holds: x.text + " " + op.String() + " " + y.text}
	if op == token.EQL || op == token.NEQ || !isBasic(x.typ, types.IsFloat) {
		test.fails = x.text + " " + opposites[op].String() + " " + y.text
	}
	return test
}

func (f *function) compareInHost(op token.Token, x, y operand, pos token.Pos) condition {
	test := isTrue(f.helperResult(boolType, "Equal", x, y, f.lineOf(pos)))
	if op == token.NEQ {
		test.holds, test.fails = test.fails, test.holds
	}
	return test
}

func (f *function) toInterface(o operand) operand {
	if types.IsInterface(o.typ) {
		return o
	}
	return f.convert(o, anyType)
}
