package lower

import (
	"go/ast"
	"go/types"
	"slices"
)

// The body of a loop over a function becomes a closure. It tells the function around it what happened through a state
// variable, which holds one of these, or else one more than an index into the loop's exits.
const (
	loopReady   = 0
	loopRunning = -1 // or panicked
	loopOver    = -2
)

const misbehavingIterator = "an iterator that ignores the end of its loop; return once yield returns false"

// funcLoop is a loop over a function.
type funcLoop struct {
	state *variable
	exits []destination
}

func (f *function) rangeOverFunc(name string, s *ast.RangeStmt) {
	iterator := f.freeze(f.value(s.X))
	loop := &funcLoop{state: f.newVariable(number(loopReady), true)}
	end := f.newDestination()
	yield := f.closure(paramsOf(iterator.typ)[0], false, func(inner *function) {
		inner.loop = loop
		inner.loopBody(s, paramsOf(paramsOf(iterator.typ)[0]), breakable{name, end, inner.newDestination()})
	})
	f.callValue(iterator, []operand{yield}, s.X.Pos())

	state := f.freeze(f.use(loop.state))
	f.store(f.use(loop.state), f.integer(loopOver))
	f.declineIf(state.text+" == "+f.integer(loopRunning).text, s.Pos(), misbehavingIterator)
	for i, exit := range loop.exits {
		other := f.body.NewLabel()
		f.body.GotoIf(state.text+" != "+number(i+1).text, other)
		f.jump(exit)
		f.body.Place(other)
	}
	f.body.Place(end.label)
}

func (f *function) loopBody(s *ast.RangeStmt, params []types.Type, construct breakable) {
	var values []operand
	for _, t := range params {
		values = append(values, f.use(f.newParam(t)))
	}
	state := f.use(f.loop.state)
	f.declineIf(f.freeze(state).text+" != "+number(loopReady).text, s.Pos(), misbehavingIterator)
	f.store(state, f.integer(loopRunning))
	f.withTemps(func() { f.setRangeVariables(s, values...) })
	f.within(construct, func() { f.statements(s.Body.List) })
	f.body.Place(construct.next.label)
	f.store(state, number(loopReady))
	f.leave(truth(true))
}

// leaveLoopFor stops the iterator, and has the function around this loop body carry on with the jump.
func (f *function) leaveLoopFor(to destination) {
	if !slices.Contains(f.loop.exits, to) {
		f.loop.exits = append(f.loop.exits, to)
	}
	f.store(f.use(f.loop.state), number(slices.Index(f.loop.exits, to)+1))
	f.leave(truth(false))
}
