package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// convert makes the implicit conversion of a value that is assigned to something of type t.
func (f *function) convert(o operand, t types.Type) operand {
	switch {
	case o.isNil():
		return f.zero(t)
	case f.alike(o.typ, t):
		return o.as(t)
	case types.IsInterface(t):
		return f.box(o, t)
	case o.value != nil:
		return f.constant(o.value, t)
	}
	if is[*types.Basic](t) || sizes.Sizeof(o.typ) != sizes.Sizeof(t) {
		f.refuse("this conversion")
	}
	result := f.temp(t)
	f.helper("Cast", f.ref(f.freeze(o)), f.ref(result))
	return result
}

// box converts a value to an interface type.
func (f *function) box(o operand, t types.Type) operand {
	_, isPredeclared := o.typ.(*types.Basic)
	switch {
	case f.alike(t, anyType) && (isPredeclared || types.IsInterface(o.typ)):
		return f.compute(t, o.text)
	case types.IsInterface(o.typ):
		converted, _ := f.assert(o, t)
		return converted
	}
	result := f.temp(t)
	f.helper("Box", o, f.visible(o.typ), f.ref(result))
	return result
}

func (f *function) conversion(e *ast.CallExpr) lazy {
	t, arg := f.typeOf(e.Fun), e.Args[0]
	if types.IsInterface(t) {
		return f.exprAs(arg, t)
	}
	// In generic code the conversion of a constant is not itself a constant.
	if known := f.info.Types[arg].Value; known != nil && isBasic(t, types.IsNumeric) {
		return ready(f.constant(known, t))
	}
	finish := f.expr(arg)
	converted := func() operand { return f.convertExplicitly(finish(), t, e.Lparen) }
	if !is[*types.Slice](t) || !isBasic(f.typeOf(arg), types.IsString) {
		return converted
	}
	slice := converted()
	if f.info.Types[arg].Value == nil {
		f.noteConvertedCapacity(t)
		return ready(slice)
	}
	// The compiler leaves no room to spare when it converts a constant.
	length := f.length(slice).text
	return ready(f.compute(t, slice.text+"[0:"+length+":"+length+"]"))
}

func (f *function) convertExplicitly(o operand, t types.Type, pos token.Pos) operand {
	switch {
	case o.isNil() || f.alike(o.typ, t):
		return f.convert(o, t)
	case is[*types.Slice](o.typ) && is[*types.Array](pointee(t)):
		o = f.atom(o)
		f.failIf(f.length(o).text+" < "+arrayLength(pointee(t)).text, pos, "FailArrayLength")
		return f.compute(t, f.hostTypeName(t)+"("+o.text+")")
	case convertsDifferently(o.typ, t):
		result := f.temp(t)
		f.helper("ConvertNumber", o, f.ref(result))
		return result
	case !is[*types.Basic](o.typ) && !is[*types.Basic](t):
		return f.convert(o, t)
	}
	return f.compute(t, f.typeName(t)+"("+f.atom(f.runtimeValue(o)).text+")")
}

// convertsDifferently reports whether reflect, which goes by way of a 64-bit type, could differ from compiled code.
func convertsDifferently(from, to types.Type) bool {
	if isBasic(from, types.IsInteger) {
		return isBasic(to, types.IsFloat) && sizes.Sizeof(to) == 4
	}
	return isBasic(from, types.IsFloat) && isBasic(to, types.IsInteger) && (!isSigned(to) || sizes.Sizeof(to) < 8)
}
