package lower

import (
	"go/ast"
	"go/types"

	"github.com/fore-judge/fore/sandbox/internal/lower/capture"
)

// closure makes a function value of type t. build must add its parameters and write its body.
//
// yaegi's closures copy the whole frame around them, and write back to it when they return, which races with other
// goroutines. So each closure gets a maker: a function whose frame holds nothing but the captured variables.
func (f *function) closure(t types.Type, recovers bool, build func(inner *function)) operand {
	inner := f.newFunction(f.scope, f)
	build(inner)
	if len(inner.captures) == 0 {
		r := f.newRoutine(paramsOf(t), resultsOf(t))
		r.recovers = recovers
		inner.writeAs(r)
		return f.valueOf(r).as(t)
	}
	maker := f.newRoutine(storedTypes(inner.captures), []types.Type{t})
	f.declarations.WriteString("func " + maker.name + f.header(inner.captures, maker.results) + " {\n")
	f.declarations.WriteString("return func" + f.header(inner.params, resultsOf(t)) + " {\n")
	inner.body.Write(&f.declarations)
	f.declarations.WriteString("}\n}\n")
	made := f.callRoutine(maker, f.storage(inner.captures))[0]
	if recovers {
		f.helper("MarkRecovering", made)
	}
	return made
}

func (f *function) funcLit(literal *ast.FuncLit) operand {
	traits := capture.TraitsOf(literal.Body, f.info)
	return f.closure(f.typeOf(literal), traits.Recovers, func(inner *function) {
		inner.define(f.info.TypeOf(literal).(*types.Signature), literal.Body, traits)
	})
}

// bind makes a function value of type t that calls emit with some operands, as they are now, and then its own arguments.
func (f *function) bind(t types.Type, recovers bool, operands []operand, emit callEmitter) operand {
	saved := make([]*variable, len(operands))
	for i, o := range operands {
		if o.class != fixed {
			saved[i] = &variable{name: f.compute(o.typ, o.text).text, typ: o.typ, owner: f}
		}
	}
	return f.closure(t, recovers, func(inner *function) {
		args := append([]operand(nil), operands...)
		for i, v := range saved {
			if v != nil {
				args[i] = inner.use(v)
			}
		}
		for _, param := range paramsOf(t) {
			args = append(args, inner.use(inner.newParam(param)))
		}
		inner.leave(emit(inner, args)[:len(resultsOf(t))]...)
	})
}
