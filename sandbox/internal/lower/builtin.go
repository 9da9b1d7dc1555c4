package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// builtin prepares a call of a built-in function.
func (f *function) builtin(name string, e *ast.CallExpr) call {
	switch name {
	case "new":
		return f.builtinNew(e)
	case "make":
		t := f.typeOf(e.Args[0])
		return f.builtinWithResult(e.Args[1:], nil, func(f *function, args []operand) operand { return f.make(t, args, e.Lparen) })
	case "append":
		return f.builtinAppend(e)
	case "len":
		return f.builtinWithResult(e.Args, nil, func(f *function, args []operand) operand { return f.length(args[0]) })
	case "cap":
		return f.builtinWithResult(e.Args, nil, func(f *function, args []operand) operand { return f.builtinCap(args[0], e.Lparen) })
	case "copy":
		return f.builtinWithResult(e.Args, nil, func(f *function, args []operand) operand {
			return f.compute(intType, "copy("+f.atom(args[0]).text+", "+f.atom(f.runtimeValue(args[1])).text+")")
		})
	case "min", "max":
		t := f.typeOf(e)
		return f.builtinWithResult(e.Args, t, func(f *function, args []operand) operand { return f.extreme(name == "min", args) })
	case "complex", "real", "imag":
		t := f.typeOf(e)
		return f.builtinWithResult(e.Args, nil, func(f *function, args []operand) operand { return f.complexPart(name, args, t) })
	case "recover":
		return f.builtinRecover()
	}
	return f.builtinStatement(name, e)
}

// builtinStatement prepares the built-in functions that have no result.
func (f *function) builtinStatement(name string, e *ast.CallExpr) call {
	wanted := make([]types.Type, f.countValues(e.Args))
	switch name {
	case "panic":
		wanted[0] = anyType
	case "delete":
		wanted[1] = keyOf(f.typesOfValues(e.Args)[0])
	}
	return call{operands: f.valuesAs(e.Args, wanted), emit: func(f *function, args []operand) []operand {
		switch name {
		case "panic":
			f.helper("Panic", args[0], f.lineOf(e.Lparen))
		case "delete":
			f.helper("delete", f.atom(args[0]), f.hashable(args[1], e.Lparen))
		case "clear":
			f.helper("Clear", args[0])
		case "close":
			f.helper("Close", args[0], f.lineOf(e.Lparen))
		default:
			f.print(args, name == "println", e.Lparen)
		}
		return nil
	}}
}

// builtinWithResult prepares a built-in function with one result. If each is not nil, all arguments are converted to it.
func (f *function) builtinWithResult(args []ast.Expr, each types.Type, result func(f *function, args []operand) operand) call {
	return call{
		operands: f.valuesAs(args, slices.Repeat([]types.Type{each}, f.countValues(args))),
		emit:     func(f *function, args []operand) []operand { return []operand{result(f, args)} },
	}
}

func (f *function) builtinNew(e *ast.CallExpr) call {
	t, initial := elem(f.typeOf(e)), e.Args
	if f.info.Types[e.Args[0]].IsType() {
		initial = nil
	}
	return f.builtinWithResult(initial, t, func(f *function, args []operand) operand {
		target := f.allocate(t)
		if len(args) > 0 {
			f.store(target, args[0])
		}
		return operand{text: target.pointer, typ: types.NewPointer(t), class: temporary}
	})
}

func (f *function) builtinRecover() call {
	if f.loop != nil {
		f.decline("recover in the body of a loop over a function", "call it before the loop")
	}
	c := f.builtinWithResult(nil, nil, func(f *function, _ []operand) operand {
		if f.activation == nil { // in a package-level initialiser
			return f.zero(anyType)
		}
		return f.helperResult(anyType, "Recover", f.use(f.activation.panicking))
	})
	c.isRecover = true
	return c
}

func (f *function) make(t types.Type, args []operand, pos token.Pos) operand {
	for i := range args {
		args[i] = f.toInt(args[i])
	}
	switch {
	case is[*types.Map](t):
		return f.compute(t, "make("+f.typeName(t)+")")
	case is[*types.Chan](t):
		channel := f.temp(t)
		f.helper("MakeChan", f.ref(channel), append(args, number(0))[0], f.lineOf(pos))
		return channel
	}
	f.helper("CheckMake", args[0], args[len(args)-1], f.integer(int(sizes.Sizeof(elem(t)))), f.lineOf(pos))
	return f.compute(t, "make("+f.typeName(t)+", "+list(args)+")")
}

func (f *function) builtinAppend(e *ast.CallExpr) call {
	t, spread := f.typeOf(e), e.Ellipsis.IsValid()
	wanted := slices.Repeat([]types.Type{elem(t)}, f.countValues(e.Args))
	if wanted[0] = t; spread && isBasic(f.typeOf(e.Args[1]), types.IsString) {
		wanted[1] = stringType
	} else if spread {
		wanted[1] = t
	}
	values := f.valuesAs(e.Args, wanted)
	// yaegi tells the two forms apart by the types alone, which for type T []T are the same.
	if !spread && f.alike(t, elem(t)) {
		values, spread = []lazy{values[0], f.pack(t, values[1:])}, true
	}
	return call{operands: values, emit: func(f *function, args []operand) []operand {
		for i := range args {
			args[i] = f.atom(args[i])
		}
		if spread {
			return []operand{f.compute(t, "append("+args[0].text+", "+f.runtimeValue(args[1]).text+"...)")}
		}
		f.noteAppend(e, args[0], len(args)-1)
		return []operand{f.compute(t, "append("+list(args)+")")}
	}}
}

func (f *function) print(args []operand, asLine bool, pos token.Pos) {
	for i, arg := range args {
		if arg.isNil() || !is[*types.Basic](arg.typ) {
			f.declineHere(pos, "print or println of a value that shows as an address; use fmt.Println")
			return
		}
		if asLine && i > 0 {
			f.helper("Print", f.text(" "))
		}
		f.helper("Print", arg)
	}
	if asLine {
		f.helper("Print", f.text("\n"))
	}
}
