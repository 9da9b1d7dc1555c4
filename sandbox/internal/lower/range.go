package lower

import (
	"go/ast"
	"go/constant"
	"go/types"
)

func (f *function) rangeStmt(name string, s *ast.RangeStmt) {
	t := f.typeOf(s.X)
	switch {
	case isBasic(t, types.IsInteger):
		f.count(name, s, f.freeze(f.value(s.X)), nil)
	case isBasic(t, types.IsString):
		f.rangeOverString(name, s)
	case is[*types.Slice](t):
		f.rangeOverSlice(name, s)
	case is[*types.Array](pointee(t)):
		f.rangeOverArray(name, s)
	case is[*types.Map](t):
		f.rangeOverMap(name, s)
	case is[*types.Chan](t):
		f.rangeOverChannel(name, s)
	default:
		f.rangeOverFunc(name, s)
	}
}

// setRangeVariables assigns as many of an iteration's values as the loop asks for.
func (f *function) setRangeVariables(s *ast.RangeStmt, values ...operand) {
	switch {
	case wantsValue(s):
		f.assignOperands([]ast.Expr{s.Key, s.Value}, values)
	case s.Key != nil:
		f.assignOperands([]ast.Expr{s.Key}, values)
	}
}

func wantsValue(s *ast.RangeStmt) bool {
	name, isName := s.Value.(*ast.Ident)
	return s.Value != nil && (!isName || name.Name != "_")
}

// count loops from zero up to limit. If the loop has a second variable, element gives its value.
func (f *function) count(name string, s *ast.RangeStmt, limit operand, element func(index operand) operand) {
	index := f.compute(limit.typ, f.zero(limit.typ).text)
	f.repeat(name, s.Body, func(end destination) {
		f.body.GotoIf(index.text+" >= "+limit.text, end.label)
		if wantsValue(s) {
			f.setRangeVariables(s, index, element(index))
		} else {
			f.setRangeVariables(s, index)
		}
	}, func() {
		f.body.Assign(index.text, index.text+" + "+f.constant(constant.MakeInt64(1), limit.typ).text)
	})
}

func (f *function) rangeOverSlice(name string, s *ast.RangeStmt) {
	slice := f.freeze(f.value(s.X))
	f.count(name, s, f.length(slice), func(index operand) operand { return f.uncheckedElement(slice, index) })
}

func (f *function) rangeOverArray(name string, s *ast.RangeStmt) {
	calls := f.calls
	t, finish := f.typeOf(s.X), f.expr(s.X)
	var array operand
	if wantsValue(s) {
		array = f.freeze(finish())
	} else if f.calls > calls { // only then is the operand evaluated, which may panic
		finish()
	}
	f.count(name, s, arrayLength(pointee(t)), func(index operand) operand {
		if is[*types.Pointer](t) {
			return f.uncheckedElement(f.deref(array, s.X.Pos()), index)
		}
		return f.uncheckedElement(array, index)
	})
}

func (f *function) rangeOverString(name string, s *ast.RangeStmt) {
	text := f.runtimeValue(f.freeze(f.value(s.X)))
	length, offset := f.length(text), f.compute(intType, "0")
	f.repeat(name, s.Body, func(end destination) {
		f.body.GotoIf(offset.text+" >= "+length.text, end.label)
		decoded := f.invoke("NextRune", []operand{text, offset}, []types.Type{types.Typ[types.Rune], intType})
		f.setRangeVariables(s, offset, decoded[0])
		f.store(offset, decoded[1])
	}, func() {})
}

func (f *function) rangeOverMap(name string, s *ast.RangeStmt) {
	table := f.value(s.X)
	entries := f.helperResult(anyType, "MapRange", table)
	f.repeat(name, s.Body, func(end destination) {
		key, value := f.temp(keyOf(table.typ)), f.temp(elem(table.typ))
		f.body.GotoIf("!"+f.helperResult(boolType, "MapNext", entries, f.ref(key), f.ref(value)).text, end.label)
		f.setRangeVariables(s, key, value)
	}, func() {})
}

func (f *function) rangeOverChannel(name string, s *ast.RangeStmt) {
	channel := f.freeze(f.value(s.X))
	f.repeat(name, s.Body, func(end destination) {
		value, open := f.receive(channel, s.For)
		f.body.GotoIf("!"+open.text, end.label)
		f.setRangeVariables(s, value)
	}, func() {})
}
