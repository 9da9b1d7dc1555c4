package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/sandbox/internal/lower/layout"
)

func (f *function) checkNotNil(o operand, pos token.Pos) operand {
	o = f.atom(o)
	f.failIf(o.text+" == nil", pos, "FailNil")
	return o
}

func (f *function) deref(pointer operand, pos token.Pos) operand {
	return through(f.checkNotNil(pointer, pos).text, elem(pointer.typ))
}

// allocate returns a new zero variable on the heap.
func (f *function) allocate(t types.Type) operand {
	return through(f.compute(types.NewPointer(t), f.newOf(t)).text, t)
}

func (f *function) fieldPath(whole operand, path []int, pos token.Pos) operand {
	for _, index := range path {
		whole = f.field(whole, index, pos)
	}
	return whole
}

// field selects from a struct, or from a pointer to one.
func (f *function) field(whole operand, index int, pos token.Pos) operand {
	if is[*types.Pointer](whole.typ) {
		whole = f.deref(whole, pos)
	}
	record := whole.typ.Underlying().(*types.Struct)
	t := types.Unalias(record.Field(index).Type())
	// A library struct keeps its real field types, so it takes the host to give a field its working type.
	if f.table.LibraryStruct(record) != nil || f.tooLargeToMention(t) {
		return f.partByHost(whole, number(index), t)
	}
	return operand{text: whole.container() + "." + layout.FieldName(index), typ: t, class: place}
}

// isBulky reports whether a value is too large for a frame, which yaegi allocates whole on every call.
func isBulky(t types.Type) bool { return sizes.Sizeof(t) > 1<<10 }

// tooLargeToMention weighs the room that yaegi makes for a subexpression, once a call, against asking the host each time.
func (f *function) tooLargeToMention(t types.Type) bool {
	if f.loops > 0 {
		return sizes.Sizeof(t) > 16<<10
	}
	return isBulky(t)
}

func (f *function) partByHost(whole, index operand, t types.Type) operand {
	pointer := f.temp(types.NewPointer(t))
	f.helper("Part", f.ref(whole), index, f.ref(pointer))
	return through(pointer.text, t)
}

func (f *function) index(e *ast.IndexExpr) lazy {
	if is[*types.Map](f.typeOf(e.X)) {
		entry := f.mapEntry(e)
		return func() operand { return f.loadEntry(entry()) }
	}
	whole, index := f.expr(e.X), f.expr(e.Index)
	return func() operand { return f.element(whole(), index(), e.Lbrack) }
}

// element indexes a string, a slice, an array or a pointer to an array.
func (f *function) element(whole, index operand, pos token.Pos) operand {
	whole = f.sequence(whole, pos)
	fail := "FailIndex"
	unsigned := isBasic(index.typ, types.IsUnsigned)
	if unsigned {
		fail = "FailUnsignedIndex"
	}
	mayBeNegative := !unsigned || sizes.Sizeof(index.typ) == sizes.Sizeof(intType)
	index = f.toInt(index)
	f.withTemps(func() {
		length := f.length(whole)
		var bad violations
		if mayBeNegative {
			bad.add(f, index, token.LSS, number(0))
		}
		bad.add(f, index, token.GEQ, length)
		bad.check(f, pos, fail, index, length)
	})
	return f.uncheckedElement(whole, index)
}

// sequence prepares something for indexing or slicing.
func (f *function) sequence(whole operand, pos token.Pos) operand {
	if is[*types.Pointer](whole.typ) {
		return f.deref(whole, pos)
	}
	return f.pin(f.runtimeValue(whole))
}

func (f *function) uncheckedElement(whole, index operand) operand {
	var t types.Type = types.Typ[types.Byte]
	if !isBasic(whole.typ, types.IsString) {
		t = elem(whole.typ)
	}
	if f.tooLargeToMention(t) {
		return f.partByHost(whole, index, t)
	}
	return operand{text: whole.container() + "[" + index.text + "]", typ: t, class: place, array: whole.pointer, index: index.text}
}

// toInt converts an index, a bound or a size.
func (f *function) toInt(o operand) operand {
	if o.value != nil {
		if _, fits := constant.Int64Val(constant.ToInt(o.value)); fits {
			return f.constant(o.value, intType)
		}
	}
	return f.atom(f.convertExplicitly(o, intType, token.NoPos))
}

func (f *function) length(o operand) operand {
	if t := pointee(o.typ); is[*types.Array](t) {
		return arrayLength(t)
	}
	return f.compute(intType, "len("+f.atom(f.runtimeValue(o)).text+")")
}

func (f *function) capacity(o operand) operand {
	if is[*types.Slice](o.typ) || is[*types.Chan](o.typ) {
		return f.compute(intType, "cap("+f.atom(o).text+")")
	}
	return f.length(o)
}

func arrayLength(t types.Type) operand { return number(int(t.Underlying().(*types.Array).Len())) }
