package lower

import (
	"go/types"
	"slices"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// variable is a local variable of the lowered program.
type variable struct {
	name  string
	typ   types.Type
	cell  bool // name holds a pointer, made afresh each time that the declaration runs
	owner *function
}

func (v *variable) storedType() types.Type {
	if v.cell {
		return types.NewPointer(v.typ)
	}
	return v.typ
}

// newParam adds a parameter to the function.
func (f *function) newParam(t types.Type) *variable {
	v := &variable{name: f.fresh("p"), typ: t, owner: f}
	f.params = append(f.params, v)
	return v
}

// newVariable declares a variable with its first value, which it consumes.
func (f *function) newVariable(value operand, cell bool) *variable {
	v := f.reserve(value.typ, cell)
	if !v.cell || !f.isZero(value) {
		f.move(f.use(v), value)
	}
	return v
}

func (f *function) newZeroVariable(t types.Type, cell bool) *variable {
	v := f.reserve(t, cell)
	if !v.cell {
		f.store(f.use(v), f.zero(t))
	}
	return v
}

// reserve declares a variable that is zero if it is in a cell, and otherwise holds whatever it last held.
func (f *function) reserve(t types.Type, cell bool) *variable {
	v := &variable{name: f.fresh("v"), typ: t, cell: cell || isBulky(t), owner: f}
	f.body.Declare(v.name, f.typeName(v.storedType()))
	if v.cell {
		f.body.Assign(v.name, f.newOf(t))
	}
	return v
}

// declare gives a variable of the source its first value, which it consumes.
func (f *function) declare(object *types.Var, value operand) {
	f.variables[object] = f.newVariable(f.convert(value, f.subst.Type(object.Type())), f.needsCell(object))
}

// use returns a variable as an operand, capturing it if it belongs to a function around this one.
func (f *function) use(v *variable) operand {
	class := local
	for inner := f; inner != v.owner; inner = inner.parent {
		if class = outer; !slices.Contains(inner.captures, v) {
			inner.captures = append(inner.captures, v)
		}
	}
	if v.cell {
		return through(v.name, v.typ)
	}
	return operand{text: v.name, typ: v.typ, class: class}
}

func (f *function) useAll(variables []*variable) []operand {
	operands := make([]operand, len(variables))
	for i, v := range variables {
		operands[i] = f.use(v)
	}
	return operands
}

// storage returns variables as they are stored, which for one in a cell is its pointer.
func (f *function) storage(variables []*variable) []operand {
	operands := make([]operand, len(variables))
	for i, v := range variables {
		f.use(v)
		operands[i] = operand{text: v.name, typ: v.storedType(), class: outer}
	}
	return operands
}

func storedTypes(variables []*variable) []types.Type {
	list := make([]types.Type, len(variables))
	for i, v := range variables {
		list[i] = v.storedType()
	}
	return list
}

// lookUp returns any variable of the source.
func (f *function) lookUp(object *types.Var) operand {
	if l := f.lifted[object]; l != nil {
		return f.bind(l.typ, false, nil, l.emit)
	}
	if v, ok := f.variables[object]; ok {
		return f.use(v)
	}
	t := types.Unalias(object.Type())
	if object.Pkg() == f.pkg {
		return f.global(object, "g", t)
	}
	pointer := types.NewPointer(t)
	name := f.symbol(link.Symbol{Kind: link.Variable, Type: f.table.Working(pointer), Text: f.libraryName(object)})
	return through(f.compute(pointer, name).text, t)
}
