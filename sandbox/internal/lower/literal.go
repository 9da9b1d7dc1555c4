package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

// maxListedElements bounds the temporaries that one slice literal holds at a time.
const maxListedElements = 8

// part is a field or an element of a composite literal.
type part struct {
	index int
	value lazy
}

func (f *function) compositeLit(e *ast.CompositeLit) lazy {
	t := f.typeOf(e)
	if is[*types.Pointer](t) { // &T is implied
		finish := f.newLiteral(e, elem(t))
		return func() operand { return finish().as(t) }
	}
	return f.literal(e, t)
}

func (f *function) literal(e *ast.CompositeLit, t types.Type) lazy {
	if is[*types.Map](t) {
		return ready(f.mapLiteral(e, t))
	}
	parts := f.parts(e, t)
	return func() operand {
		switch {
		case is[*types.Slice](t):
			return f.sliceOf(t, parts)
		case isBulky(t):
			result := f.allocate(t)
			f.fill(result, parts)
			return result
		case len(parts) == 0:
			return f.zero(t)
		}
		result := f.compute(t, f.zero(t).text)
		f.fill(result, parts)
		return result
	}
}

// newLiteral lowers &T{...}.
func (f *function) newLiteral(e *ast.CompositeLit, t types.Type) lazy {
	var initialize func(target operand)
	if is[*types.Struct](t) || is[*types.Array](t) {
		parts := f.parts(e, t)
		initialize = func(target operand) { f.fill(target, parts) }
	} else {
		value := f.literal(e, t)
		initialize = func(target operand) { f.store(target, value()) }
	}
	return func() operand {
		target := f.allocate(t)
		initialize(target)
		return operand{text: target.pointer, typ: types.NewPointer(t), class: temporary}
	}
}

// parts makes the calls in the literal of a struct, an array or a slice.
func (f *function) parts(e *ast.CompositeLit, t types.Type) (parts []part) {
	record, isStruct := t.Underlying().(*types.Struct)
	index := -1
	for _, element := range e.Elts {
		index++
		if keyed, ok := element.(*ast.KeyValueExpr); ok {
			index, element = f.indexOfKey(keyed.Key, record), keyed.Value
		}
		switch {
		case !isStruct:
			parts = append(parts, part{index, f.exprAs(element, elem(t))})
		case record.Field(index).Name() == "_":
			f.value(element)
		default:
			parts = append(parts, part{index, f.exprAs(element, types.Unalias(record.Field(index).Type()))})
		}
	}
	return parts
}

// indexOfKey finds a field of record or, if that is nil, evaluates a constant index.
func (f *function) indexOfKey(key ast.Expr, record *types.Struct) (index int) {
	if record == nil {
		known, _ := constant.Int64Val(constant.ToInt(f.info.Types[key].Value))
		return int(known)
	}
	for record.Field(index).Name() != key.(*ast.Ident).Name {
		index++
	}
	return index
}

// fill stores parts in a zero struct, array or slice.
func (f *function) fill(whole operand, parts []part) {
	for _, p := range parts {
		f.withTemps(func() {
			value := p.value()
			switch {
			case f.isZero(value):
			case is[*types.Struct](whole.typ):
				f.store(f.field(whole, p.index, token.NoPos), value)
			default:
				f.store(f.uncheckedElement(whole, number(p.index)), value)
			}
		})
	}
}

func (f *function) sliceOf(t types.Type, parts []part) operand {
	length, inOrder := 0, true
	for i, p := range parts {
		length, inOrder = max(length, p.index+1), inOrder && p.index == i
	}
	if inOrder && length > 0 && (length <= maxListedElements || is[*types.Basic](elem(t))) {
		elements := make([]operand, length)
		for i, p := range parts {
			elements[i] = f.atom(p.value())
		}
		return f.compute(t, f.typeName(t)+"{"+list(elements)+"}")
	}
	slice := f.compute(t, "make("+f.typeName(t)+", "+number(length).text+")")
	f.fill(slice, parts)
	return slice
}

// mapLiteral evaluates entry after entry, as the compiler does.
func (f *function) mapLiteral(e *ast.CompositeLit, t types.Type) operand {
	table := f.compute(t, "make("+f.typeName(t)+")")
	for _, element := range e.Elts {
		entry := element.(*ast.KeyValueExpr)
		f.withTemps(func() {
			key, value := f.exprAs(entry.Key, keyOf(t)), f.exprAs(entry.Value, elem(t))
			f.body.Assign(table.text+"["+f.hashable(key(), entry.Colon).text+"]", value().text)
		})
	}
	return table
}
