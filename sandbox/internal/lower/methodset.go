package lower

import (
	"go/token"
	"go/types"
	"strconv"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// bindMethods gives a body to each method of a visible type that the program or the library might call.
func (p *program) bindMethods() {
	for i := 0; i < len(p.table.Methods); i++ { // binding can add more
		m := p.table.Methods[i]
		if name := m.Func.Name(); !p.bound[i] && (p.dispatched[name] || link.CalledByLibrary(name)) {
			p.bound[i] = true
			body := p.valueOf(p.adapter(m.Receiver, m.Func))
			p.bindings = append(p.bindings, "Bind("+strconv.Itoa(int(m.Visible))+", "+p.text(name).text+", "+body.text+")")
		}
	}
}

// adapter returns a function that calls a method on its first argument, which is of type from.
func (p *program) adapter(from types.Type, like *types.Func) *routine {
	m := p.findMethod(from, like)
	if m.routine != nil && len(m.path) == 0 && m.byPointer == is[*types.Pointer](from) {
		return m.routine
	}
	key := routineKey{object: m.object.Origin(), types: p.typeKey(from), adapter: true}
	if known, ok := p.routines[key]; ok {
		return known
	}
	r := p.newRoutine(append([]types.Type{from}, paramsOf(m.object.Type())...), resultsOf(m.object.Type()))
	r.recovers = m.recovers()
	p.routines[key] = r
	p.queue = append(p.queue, func() { p.newFunction(p.newScope(p.user, nil, 0), nil).writeAdapter(r, m) })
	return r
}

func (f *function) writeAdapter(r *routine, m method) {
	var args []operand
	for _, t := range r.params {
		args = append(args, f.use(f.newParam(t)))
	}
	declared := token.NoPos // a library method's position is in another file set
	if m.routine != nil {
		declared = m.object.Pos()
	}
	if len(m.path) == 0 && !m.byPointer && is[*types.Pointer](args[0].typ) {
		f.failIf(args[0].text+" == nil", declared, "FailNilReceiver")
	}
	args[0] = f.receiver(m, args[0], token.NoPos)
	f.leave(f.callMethod(m, args, token.NoPos)...)
	f.writeAs(r)
}
