package assist

import (
	"go/ast"
	"go/types"
	"slices"
)

func (p *program) wantedAsArgument(call *ast.CallExpr, index int) wanted {
	if name := p.builtin(call); name != "" {
		return p.wantedByBuiltin(name, call, index)
	}
	if p.typed(call.Fun).IsType() {
		to := p.typeOf(call.Fun)
		return wanted{such: func(t types.Type) bool { return to != nil && types.ConvertibleTo(t, to) }}
	}
	sig, ok := underlying(p.typeOf(call.Fun)).(*types.Signature)
	if !ok {
		return wanted{}
	}
	if sig.TypeParams().Len() == 0 {
		return exactly(parameter(sig, call, index))
	}
	// The other arguments tell some of the type parameters.
	known := newInference(slices.Collect(sig.TypeParams().TypeParams()))
	for i, argument := range call.Args {
		if param, t := parameter(sig, call, i), p.typeOf(argument); i != index && param != nil && t != nil {
			known.unify(param, t)
		}
	}
	arguments, open := known.arguments()
	instance, err := types.Instantiate(nil, sig, arguments, false)
	if err != nil {
		return wanted{}
	}
	return wanted{exactly: parameter(instance.(*types.Signature), call, index), open: open}
}

// parameter is the type that one argument of a call must have, or nil if it is one too many.
func parameter(sig *types.Signature, call *ast.CallExpr, index int) types.Type {
	last := sig.Params().Len() - 1
	switch {
	case sig.Variadic() && index >= last && !call.Ellipsis.IsValid():
		return element(sig.Params().At(last).Type())
	case index <= last:
		return sig.Params().At(index).Type()
	}
	return nil
}

func (p *program) wantedByBuiltin(name string, call *ast.CallExpr, index int) wanted {
	if index == 0 {
		switch name {
		case "len", "cap", "clear":
			return wanted{such: hasLength}
		case "append", "copy":
			return wanted{such: is[*types.Slice]}
		case "delete":
			return wanted{such: is[*types.Map]}
		case "close":
			return wanted{such: is[*types.Chan]}
		case "min", "max":
			return wanted{such: isNumber}
		}
		return wanted{}
	}
	first := p.typeOf(call.Args[0])
	switch {
	case name == "make":
		return exactly(types.Typ[types.Int])
	case name == "delete":
		return exactly(key(first))
	case name == "append" && !call.Ellipsis.IsValid():
		return exactly(element(first))
	case name == "print" || name == "println":
		return wanted{}
	}
	return exactly(types.Default(first))
}

func is[T types.Type](t types.Type) bool {
	_, ok := underlying(t).(T)
	return ok
}

func isNumber(t types.Type) bool {
	basic, ok := underlying(t).(*types.Basic)
	return ok && basic.Info()&types.IsNumeric != 0
}

func hasLength(t types.Type) bool {
	basic, ok := underlying(t).(*types.Basic)
	return ok && basic.Info()&types.IsString != 0 || !is[*types.Pointer](t) && element(t) != nil
}

// element is what a slice, array, map or channel holds, and nil for other types.
func element(t types.Type) types.Type {
	if container, ok := underlying(t).(interface{ Elem() types.Type }); ok {
		return container.Elem()
	}
	return nil
}

// key is what a type is indexed by, or nil.
func key(t types.Type) types.Type {
	if m, ok := underlying(t).(*types.Map); ok {
		return m.Key()
	}
	if hasLength(pointee(t)) {
		return types.Typ[types.Int]
	}
	return nil
}
