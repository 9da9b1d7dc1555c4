package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// value evaluates an expression completely.
func (f *function) value(e ast.Expr) operand { return f.expr(e)() }

// expr makes the calls in an expression of one value, and returns the rest of its evaluation.
func (f *function) expr(e ast.Expr) lazy {
	switch known := f.info.Types[e]; {
	case known.Value != nil:
		return ready(f.constant(known.Value, f.typeOf(e)))
	case known.IsNil():
		return ready(operand{text: "nil"})
	}
	if callee, ok := f.declaredFunc(e); ok {
		f.refuseLaterInference(e)
		return ready(f.funcValue(callee, f.typeOf(e)))
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return f.expr(e.X)
	case *ast.Ident:
		return func() operand { return f.lookUp(f.info.Uses[e].(*types.Var)) }
	case *ast.FuncLit:
		return func() operand { return f.funcLit(e) }
	case *ast.CompositeLit:
		return f.compositeLit(e)
	case *ast.SelectorExpr:
		return f.selector(e)
	case *ast.IndexExpr:
		return f.index(e)
	case *ast.SliceExpr:
		return ready(f.sliceExpr(e))
	case *ast.StarExpr:
		pointer := f.expr(e.X)
		return func() operand { return f.deref(pointer(), e.Star) }
	case *ast.UnaryExpr:
		return f.unary(e)
	case *ast.BinaryExpr:
		return f.binary(e)
	case *ast.TypeAssertExpr:
		return f.assertion(e)
	case *ast.CallExpr:
		if f.info.Types[e.Fun].IsType() {
			return f.conversion(e)
		}
		return ready(f.tuple(e)[0])
	}
	f.refuse("this expression")
	return nil
}

// exprAs is expr for a value that is assigned to something of type t.
func (f *function) exprAs(e ast.Expr, t types.Type) lazy {
	finish := f.expr(e)
	if types.IsInterface(t) && !f.info.Types[e].IsNil() && boxedViaMemory(f.typeOf(e)) {
		finish = f.inMemory(e, finish)
	}
	return func() operand { return f.convert(finish(), t) }
}

// valuesAs lowers a list of expressions, or one with several values, for the given types. A nil type takes any value.
func (f *function) valuesAs(list []ast.Expr, wanted []types.Type) []lazy {
	values := make([]lazy, len(wanted))
	if len(list) == len(wanted) {
		for i, e := range list {
			if wanted[i] == nil {
				values[i] = f.expr(e)
			} else {
				values[i] = f.exprAs(e, wanted[i])
			}
		}
		return values
	}
	for i, result := range f.tuple(list[0]) {
		if values[i] = ready(result); wanted[i] != nil {
			values[i] = func() operand { return f.convert(result, wanted[i]) }
		}
	}
	return values
}

// tuple evaluates a call, or the comma-ok form of an expression.
func (f *function) tuple(e ast.Expr) []operand {
	var value, ok operand
	switch e := ast.Unparen(e).(type) {
	case *ast.CallExpr:
		call := f.prepareCall(e)
		return call.emit(f, evaluateAll(call.operands))
	case *ast.UnaryExpr:
		value, ok = f.receive(f.value(e.X), e.OpPos)
	case *ast.TypeAssertExpr:
		value, ok = f.assert(f.value(e.X), f.typeOf(e.Type))
	case *ast.IndexExpr:
		table, key := f.mapEntry(e)()
		// On a miss yaegi leaves the value as it was.
		value, ok = f.compute(elem(table.typ), f.zero(elem(table.typ)).text), f.temp(boolType)
		f.body.Assign(list([]operand{value, ok}), table.text+"["+key.text+"]")
	}
	return []operand{value, ok}
}

func (f *function) selector(e *ast.SelectorExpr) lazy {
	selection := f.info.Selections[e]
	switch {
	case selection == nil:
		return f.expr(e.Sel)
	case selection.Kind() == types.MethodExpr:
		return ready(f.methodExpr(e))
	case selection.Kind() == types.MethodVal:
		return f.methodValue(e)
	}
	whole := f.expr(e.X)
	return func() operand { return f.fieldPath(whole(), selection.Index(), e.X.End()) }
}

func (f *function) unary(e *ast.UnaryExpr) lazy {
	if e.Op == token.ARROW {
		return ready(f.tuple(e)[0])
	}
	if literal, ok := ast.Unparen(e.X).(*ast.CompositeLit); ok && e.Op == token.AND {
		return f.newLiteral(literal, f.typeOf(literal))
	}
	finish := f.expr(e.X)
	return func() operand {
		x := finish()
		switch e.Op {
		case token.AND:
			return f.address(x)
		case token.ADD:
			return x
		}
		return f.compute(x.typ, e.Op.String()+f.atom(f.runtimeValue(x)).text)
	}
}

func (f *function) assertion(e *ast.TypeAssertExpr) lazy {
	t, subject := f.typeOf(e.Type), f.expr(e.X)
	finish := func() operand {
		x, result := subject(), f.temp(t)
		f.helper("MustAssert", x, f.visible(t), f.ref(result), f.visible(x.typ), f.lineOf(e.Lparen))
		return result
	}
	if is[*types.Pointer](t) || is[*types.Map](t) || is[*types.Chan](t) || is[*types.Signature](t) {
		return finish
	}
	return ready(finish())
}

// assert is the comma-ok type assertion.
func (f *function) assert(x operand, t types.Type) (value, ok operand) {
	value = f.temp(t)
	return value, f.helperResult(boolType, "Assert", x, f.visible(t), f.ref(value))
}
