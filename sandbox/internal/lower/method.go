package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/lower/capture"
)

// method is a method as it is found from some concrete type.
type method struct {
	object *types.Func
	path   []int      // the embedded fields on the way to it
	holder types.Type // the interface or named type at the end of the path
	// byPointer is set if the method wants a pointer to its holder.
	byPointer bool
	routine   *routine // nil unless the program declares it
}

func (p *program) findMethod(from types.Type, like types.Object) method {
	object, path, _ := types.LookupFieldOrMethod(from, true, like.Pkg(), like.Name())
	m := method{object: object.(*types.Func), holder: pointee(from)}
	for _, index := range path[:len(path)-1] {
		if p.isLibraryType(m.holder) {
			break // the host knows its promoted methods
		}
		m.path = append(m.path, index)
		m.holder = pointee(types.Unalias(m.holder.Underlying().(*types.Struct).Field(index).Type()))
	}
	onValue, _, _ := types.LookupFieldOrMethod(m.holder, false, like.Pkg(), like.Name())
	m.byPointer = onValue == nil
	if !types.IsInterface(m.holder) && !p.isLibraryType(m.holder) {
		m.routine = p.instance(p.user, m.object.Origin(), slices.Collect(m.holder.(*types.Named).TypeArgs().Types()), 0)
	}
	return m
}

func (p *program) isLibraryType(t types.Type) bool {
	named, ok := t.(*types.Named)
	return ok && named.Obj().Pkg() != p.pkg
}

func (m method) recovers() bool { return m.routine != nil && m.routine.recovers }

// receiver turns the operand of a selector into the method's first argument.
func (f *function) receiver(m method, o operand, pos token.Pos) operand {
	o = f.fieldPath(o, m.path, pos)
	switch isPointer := is[*types.Pointer](o.typ); {
	case types.IsInterface(o.typ):
		return f.checkNotNil(o, pos)
	case m.byPointer && !isPointer:
		return f.address(o)
	case !m.byPointer && isPointer:
		return f.deref(o, pos)
	}
	return o
}

// callMethod takes the receiver as its first argument.
func (f *function) callMethod(m method, args []operand, pos token.Pos) []operand {
	if m.routine != nil {
		return f.callRoutine(m.routine, args)
	}
	results := resultsOf(m.object.Type())
	working := f.table.Working(funcType(append([]types.Type{args[0].typ}, paramsOf(m.object.Type())...), results))
	symbol := link.Symbol{Kind: link.Dispatch, Type: working, Member: m.object.Name(), Line: f.line(pos)}
	if types.IsInterface(m.holder) {
		f.dispatched[m.object.Name()] = true
	} else {
		symbol.Kind, symbol.Text, symbol.Pointer = link.Method, f.table.LibraryName(m.holder.(*types.Named)), m.byPointer
	}
	return f.invoke(f.symbol(symbol), args, results)
}

func (f *function) methodCall(e *ast.SelectorExpr, pos token.Pos) call {
	m, whole := f.findMethod(f.typeOf(e.X), f.info.Uses[e.Sel]), f.expr(e.X)
	c := call{
		operands: []lazy{func() operand { return f.receiver(m, whole(), e.X.End()) }},
		emit:     func(f *function, args []operand) []operand { return f.callMethod(m, args, pos) },
		recovers: m.recovers(),
	}
	if types.IsInterface(m.holder) {
		c.dispatches = m.object.Name()
	}
	return c
}

func (f *function) methodValue(e *ast.SelectorExpr) lazy {
	c := f.methodCall(e, e.Sel.Pos())
	f.refuseHiddenRecover(c.dispatches)
	return func() operand { return f.bind(f.typeOf(e), c.recovers, evaluateAll(c.operands), c.emit) }
}

func (f *function) methodExpr(e *ast.SelectorExpr) operand {
	from := f.typeOf(e.X)
	if m := f.findMethod(from, f.info.Uses[e.Sel]); types.IsInterface(m.holder) {
		f.refuseHiddenRecover(m.object.Name())
	}
	return f.valueOf(f.adapter(from, f.info.Uses[e.Sel].(*types.Func))).as(f.typeOf(e))
}

// refuseHiddenRecover declines to defer a method of an interface if some method of that name calls recover.
func (p *program) refuseHiddenRecover(name string) {
	for object, decl := range p.user.decls {
		if decl.Recv != nil && object.Name() == name && capture.TraitsOf(decl.Body, p.user.info).Recovers {
			p.decline("recover in a method that is deferred through an interface", "defer a function literal that calls recover")
		}
	}
}
