package lower

import (
	"go/token"
	"go/types"
)

// extreme lowers min and max.
func (f *function) extreme(least bool, args []operand) operand {
	t := args[0].typ
	keep, helper := token.GEQ, "MaxFloat"
	if least {
		keep, helper = token.LEQ, "MinFloat"
	}
	if isBasic(t, types.IsFloat) {
		best := f.resize(args[0], floatType)
		for _, arg := range args[1:] {
			best = f.helperResult(floatType, helper, best, f.resize(arg, floatType))
		}
		return f.freeze(f.resize(best, t))
	}
	best := f.compute(t, args[0].text)
	for _, arg := range args[1:] {
		kept := f.body.NewLabel()
		f.body.GotoIf(f.compare(keep, best, arg, token.NoPos).holds, kept)
		f.store(best, arg)
		f.body.Place(kept)
	}
	return best
}

// complexPart lowers complex, real and imag, whose result is of type t.
func (f *function) complexPart(name string, args []operand, t types.Type) operand {
	switch name {
	case "real":
		return f.resize(f.helperResult(floatType, "Real", f.resize(args[0], complexType)), t)
	case "imag":
		return f.resize(f.helperResult(floatType, "Imag", f.resize(args[0], complexType)), t)
	}
	return f.resize(f.helperResult(complexType, "Complex", f.resize(args[0], floatType), f.resize(args[1], floatType)), t)
}

// resize converts between the widths of a floating-point or complex number.
func (f *function) resize(o operand, t types.Type) operand {
	return f.convertExplicitly(o, t, token.NoPos)
}
