package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/lower/layout"
)

// callEmitter makes a call. It takes the function to write to, because defer and go make their call in a closure.
type callEmitter func(f *function, operands []operand) (results []operand)

// call is a call whose operands' own calls have been made.
type call struct {
	operands []lazy
	emit     callEmitter

	// The rest is what defer and go need to know.
	recovers   bool   // the callee is known, and calls recover
	callsValue bool   // the first operand is the callee
	isLiteral  bool   // and it is a function literal
	isRecover  bool   // the callee is the built-in function
	dispatches string // the callee is the method of this name in an interface
}

func (f *function) prepareCall(e *ast.CallExpr) call {
	fun := ast.Unparen(e.Fun)
	if f.info.Types[fun].IsBuiltin() {
		return f.builtin(fun.(*ast.Ident).Name, e)
	}
	var c call
	selector, _ := fun.(*ast.SelectorExpr)
	if callee, ok := f.declaredFunc(fun); ok {
		c = f.staticCall(callee, f.typeOf(fun))
	} else if l := f.liftedCallee(fun); l != nil {
		c.emit = l.emit
	} else if selection := f.info.Selections[selector]; selection != nil && selection.Kind() == types.MethodVal {
		c = f.methodCall(selector, e.Lparen)
	} else {
		_, c.isLiteral = fun.(*ast.FuncLit)
		c.operands, c.callsValue = []lazy{f.expr(fun)}, true
		c.emit = func(f *function, operands []operand) []operand {
			return f.callValue(operands[0], operands[1:], e.Lparen)
		}
	}
	c.operands = append(c.operands, f.arguments(e, f.typeOf(fun).Underlying().(*types.Signature))...)
	return c
}

func (f *function) callValue(callee operand, args []operand, pos token.Pos) []operand {
	return f.invoke(f.checkNotNil(callee, pos).text, args, resultsOf(callee.typ))
}

// arguments returns one value for each parameter. No lowered function is variadic, so extra arguments become a slice.
func (f *function) arguments(e *ast.CallExpr, signature *types.Signature) []lazy {
	params := paramsOf(signature)
	if !signature.Variadic() || e.Ellipsis.IsValid() {
		return f.valuesAs(e.Args, params)
	}
	last := len(params) - 1
	slice, wanted := params[last], params[:last:last]
	for len(wanted) < f.countValues(e.Args) {
		wanted = append(wanted, elem(slice))
	}
	values := f.valuesAs(e.Args, wanted)
	return append(values[:last:last], f.pack(slice, values[last:]))
}

func (f *function) pack(slice types.Type, values []lazy) lazy {
	if len(values) == 0 {
		return ready(f.zero(slice))
	}
	parts := make([]part, len(values))
	for i, value := range values {
		parts[i] = part{i, value}
	}
	return func() operand { return f.sliceOf(slice, parts) }
}

// countValues counts arguments, of which a lone call may supply several.
func (f *function) countValues(args []ast.Expr) int { return len(f.typesOfValues(args)) }

func (f *function) typesOfValues(args []ast.Expr) (list []types.Type) {
	for _, arg := range args {
		if tuple, ok := f.typeOf(arg).(*types.Tuple); ok {
			return layout.TypesOf(tuple)
		}
		list = append(list, f.typeOf(arg))
	}
	return list
}

// declaredFunc returns the name of the package-level function that an expression stands for, with any type arguments.
func (f *function) declaredFunc(e ast.Expr) (name *ast.Ident, ok bool) {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		_, ok = f.info.Uses[e].(*types.Func)
		return e, ok
	case *ast.SelectorExpr:
		if f.info.Selections[e] == nil {
			return f.declaredFunc(e.Sel)
		}
	case *ast.IndexExpr:
		return f.declaredFunc(e.X)
	case *ast.IndexListExpr:
		return f.declaredFunc(e.X)
	}
	return nil, false
}

// routineFor returns the lowered form of a function, or nil if the host has it compiled.
func (f *function) routineFor(name *ast.Ident) *routine {
	object := f.info.Uses[name].(*types.Func)
	args := f.subst.List(f.info.Instances[name].TypeArgs)
	switch {
	case f.decls[object] != nil:
		return f.instance(f.unit, object, args, f.callLine)
	case len(args) > 0 && f.unit == f.user:
		replacement := f.standIn(object)
		return f.instance(f.standIns, replacement, args, f.line(name.Pos()))
	}
	return nil
}

func (f *function) libraryFunc(name *ast.Ident, t types.Type) string {
	return f.symbol(link.Symbol{
		Kind: link.Function, Type: f.table.Working(t), Text: f.libraryName(f.info.Uses[name]), Line: f.line(name.Pos()),
	})
}

func (f *function) staticCall(name *ast.Ident, t types.Type) call {
	if r := f.routineFor(name); r != nil {
		return call{recovers: r.recovers, emit: func(f *function, args []operand) []operand { return f.callRoutine(r, args) }}
	}
	symbol := f.libraryFunc(name, t)
	return call{emit: func(f *function, args []operand) []operand { return f.invoke(symbol, args, resultsOf(t)) }}
}

func (f *function) funcValue(name *ast.Ident, t types.Type) operand {
	if r := f.routineFor(name); r != nil {
		return f.valueOf(r).as(t)
	}
	return f.compute(t, f.libraryFunc(name, t))
}
