package lower

import (
	"go/types"
	"slices"
	"sync"

	"github.com/fore-judge/fore/sandbox/internal/lower/capture"
	"github.com/fore-judge/fore/sandbox/internal/lower/mono"
	"github.com/fore-judge/fore/sandbox/internal/lower/standin"
)

// routine is a top-level function of the lowered program. A method's receiver is its first parameter.
type routine struct {
	name            string
	params, results []types.Type
	recovers        bool // it calls recover, or only forwards to a function that does
}

type routineKey struct {
	object *types.Func
	types  string
	line   int
	// adapter is set for the function that reaches a method from some other receiver type.
	adapter bool
}

func (p *program) newRoutine(params, results []types.Type) *routine {
	return &routine{name: p.fresh("f"), params: params, results: results}
}

// instance returns a declared function for some type arguments, and queues it if it is new. A stand-in has a copy for
// each line that calls it, so that its panics can point there.
func (p *program) instance(u *unit, object *types.Func, args []types.Type, line int) *routine {
	key := routineKey{object: object, types: p.typeKey(args...), line: line}
	if known, ok := p.routines[key]; ok {
		return known
	}
	decl, signature := u.decls[object], object.Signature()
	if decl == nil || decl.Body == nil {
		p.refuse("a function without a body")
	}
	typeParams := signature.TypeParams()
	if signature.Recv() != nil {
		typeParams = signature.RecvTypeParams()
	}
	s := p.newScope(u, mono.New(p.context, p.locals, decl, typeParams, args), line)
	r := p.newRoutine(s.typesOf(parameters(signature)), s.typesOf(slices.Collect(signature.Results().Variables())))
	traits := capture.TraitsOf(decl.Body, u.info)
	r.recovers = traits.Recovers
	p.routines[key] = r
	p.queue = append(p.queue, func() {
		f := p.newFunction(s, nil)
		f.define(signature, decl.Body, traits)
		f.writeAs(r)
	})
	return r
}

// parameters lists a function's receiver, if it has one, and then its parameters.
func parameters(signature *types.Signature) (vars []*types.Var) {
	if signature.Recv() != nil {
		vars = append(vars, signature.Recv())
	}
	return slices.AppendSeq(vars, signature.Params().Variables())
}

var standInUnit = sync.OnceValues(func() (*unit, error) {
	library, err := standin.Load()
	if err != nil {
		return nil, err
	}
	return newUnit(library.Files, library.Info), nil
})

// standIn returns the source that replaces a generic library function.
func (p *program) standIn(object *types.Func) *types.Func {
	var err error
	if p.standIns, err = standInUnit(); err == nil {
		library, _ := standin.Load()
		if replacement := library.For(object); replacement != nil {
			return replacement
		}
	}
	p.refuse(object.FullName())
	return nil
}

// valueOf returns a routine as a function value.
func (p *program) valueOf(r *routine) operand {
	typ := funcType(r.params, r.results)
	_, known := p.globals[r]
	name := p.global(r, "fv", typ).text
	if !known {
		p.values = append(p.values, name+" = "+r.name)
		if r.recovers {
			p.values = append(p.values, "MarkRecovering("+name+")")
		}
	}
	return operand{text: name, typ: typ, class: fixed}
}

func (f *function) callRoutine(r *routine, args []operand) []operand {
	// On a direct call yaegi skips arguments that equal zero, which turns -0.0 into 0.
	if slices.ContainsFunc(r.params, holdsFloat) {
		return f.invoke(f.valueOf(r).text, args, r.results)
	}
	return f.invoke(r.name, args, r.results)
}
