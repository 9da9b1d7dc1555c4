package lower

import (
	"go/constant"
	"go/types"
	"strings"
)

// operand is a value that a statement can use as it is.
type operand struct {
	text    string
	typ     types.Type // nil for the untyped nil
	class   class
	pointer string // if set, text is *pointer
	// If array is set, text is array[index], and array is a pointer.
	array, index string
	value        constant.Value // if set, the operand is that constant
}

// class says how long an operand keeps its value, and whether an operation may store straight into it.
type class int

const (
	fixed     class = iota // a constant, or a package-level name that never changes
	temporary              // keeps its value until the end of the statement
	local                  // a variable in the function's own frame
	outer                  // a package-level or captured variable
	place                  // an element, a field or the target of a pointer, whose checks have been made
)

// lazy finishes evaluating an expression.
//
// The compiler makes a statement's calls and receives first, from left to right, and reads variables only afterwards.
// Lowering an expression therefore emits the first part at once, and returns a lazy that emits the rest.
type lazy func() operand

func ready(o operand) lazy { return func() operand { return o } }

func evaluateAll(list []lazy) []operand {
	operands := make([]operand, len(list))
	for i, finish := range list {
		operands[i] = finish()
	}
	return operands
}

// as gives an operand another type with the same working type.
func (o operand) as(t types.Type) operand {
	o.typ = t
	return o
}

// container spells a struct or array so that a selector or index can follow.
func (o operand) container() string {
	if o.pointer != "" {
		return o.pointer
	}
	return o.text
}

func (o operand) isNil() bool { return o.typ == nil }

func through(pointer string, t types.Type) operand {
	return operand{text: "*" + pointer, typ: t, class: place, pointer: pointer}
}

func list(operands []operand) string {
	texts := make([]string, len(operands))
	for i, o := range operands {
		texts[i] = o.text
	}
	return strings.Join(texts, ", ")
}

// compute evaluates one operation into a temporary.
func (f *function) compute(t types.Type, operation string) operand {
	result := f.temp(t)
	f.body.Assign(result.text, operation)
	return result
}

// freeze returns an operand that later assignments cannot change.
func (f *function) freeze(o operand) operand {
	if o.class == fixed || o.class == temporary {
		return o
	}
	return f.compute(o.typ, o.text)
}

// atom returns an operand that is a single name or literal.
func (f *function) atom(o operand) operand {
	if o.class == place || f.freezing {
		return f.freeze(o)
	}
	return o
}

// runtimeValue hides a constant from yaegi, which would fold it by rules of its own.
func (f *function) runtimeValue(o operand) operand {
	if o.value != nil {
		return f.compute(o.typ, o.text)
	}
	return o
}

// address returns a pointer to an operand. A pointer to anything but a place must not outlive the statement.
func (f *function) address(o operand) operand {
	t := types.NewPointer(o.typ)
	if o.pointer != "" {
		return operand{text: o.pointer, typ: t, class: outer}
	}
	return f.compute(t, f.ref(o).text)
}

// ref is like address, but its result is fit only to be an argument of a helper.
func (f *function) ref(o operand) operand {
	if o.class == fixed {
		o = f.compute(o.typ, o.text)
	}
	if o.pointer != "" {
		return operand{text: o.pointer}
	}
	if o.array != "" { // yaegi refuses to take this address
		return operand{text: f.partByHost(through(o.array, nil), operand{text: o.index}, o.typ).pointer}
	}
	return operand{text: "&" + o.text}
}

func (f *function) store(target, value operand) { f.body.Assign(target.text, value.text) }

// move is store for a value that is not used again.
func (f *function) move(target, value operand) {
	if target.class != local || value.class != temporary || !f.body.Retarget(value.text, target.text) {
		f.store(target, value)
	}
}
