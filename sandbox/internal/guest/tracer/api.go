package tracer

import (
	"reflect"

	"github.com/fore-judge/fore/sandbox/internal/guest"
)

// Begin comes before all else. shown names the declared types whose values may be shown.
// Marks go to the streams on which the program may print.
func Begin(concurrent, stdout, stderr bool, shown string) int {
	state = newRecorder(concurrent, stdout, stderr, shown)
	guest.Finishing = state.recordLastReturn
	return 0
}

// Global adds a variable of the package.
func Global(name int, pointer any) {
	defer lock().Unlock()
	state.globals = append(state.globals, variable{name, pointer})
}

// Enter begins a call, and returns the frame that the other functions take.
func Enter() any {
	defer lock().Unlock()
	return state.enter()
}

// Var puts a variable at an index among those that are in scope.
func Var(call any, index, name int, pointer any) int {
	defer lock().Unlock()
	f := call.(*frame)
	for len(f.variables) <= index {
		f.variables = append(f.variables, variable{})
	}
	f.variables[index] = variable{name, pointer}
	return 0
}

// Result adds one of the call's results.
func Result(call, pointer any) {
	f := call.(*frame)
	f.results = append(f.results, pointer)
}

// Step says that a site is about to run, with so many variables in scope.
func Step(call any, site, inScope int) int {
	defer lock().Unlock()
	f := call.(*frame)
	f.reach(site, inScope)
	state.step(moment{frame: f})
	return 0
}

// Return ends a call whose results have been set.
func Return(call any, site, inScope int) {
	defer lock().Unlock()
	f := call.(*frame)
	f.reach(site, inScope)
	state.leave(f, true)
}

// Returning is Return in a function with deferred calls, which Leave ends.
func Returning(call any, site, inScope int) {
	defer lock().Unlock()
	f := call.(*frame)
	f.reach(site, inScope)
	f.returning, f.returnSite = true, site
}

// Deferred runs just before each of a function's deferred calls.
func Deferred(call any) {
	defer lock().Unlock()
	f := call.(*frame)
	state.unwindTo(f)
}

// Recovered passes on what recover gave to a deferred call.
func Recovered(call, value any) any {
	defer lock().Unlock()
	if f := call.(*frame); value != nil {
		if f.goroutine.panicked = 0; f.parent != nil {
			f.parent.recovered = true
		}
	}
	return value
}

// Leave runs after all of a function's deferred calls. A function that has
// recovered from a panic returns at the site of its end.
func Leave(call any, end int) {
	defer lock().Unlock()
	f := call.(*frame)
	state.unwindTo(f)
	if f.site = end; f.returning {
		f.site = f.returnSite
	}
	state.leave(f, f.returning || f.recovered)
}

// Innermost returns what Unwind takes.
func Innermost() any {
	defer lock().Unlock()
	g := state.current()
	return &frame{goroutine: g, parent: g.innermost()}
}

// Unwind is deferred where a panic may end. It drops the calls that one has cut short.
func Unwind(innermost any, last bool) {
	defer lock().Unlock()
	mark := innermost.(*frame)
	if g := mark.goroutine; g.innermost() != mark.parent {
		state.notePanic(g, last)
		g.top = mark.parent
	}
}

// Offer adds a case to the select that comes next.
func Offer(call any, index, site int, channel any) {
	defer lock().Unlock()
	f := call.(*frame)
	f.cases = append(f.cases[:index], operation{site: site, on: channel})
}

// Chose says which case a select took. value points to what it received, if that is kept.
func Chose(call any, index, inScope int, value any, open bool) {
	defer lock().Unlock()
	f := call.(*frame)
	chosen := f.cases[index]
	f.reach(chosen.site, inScope)
	if chosen.closed = !open; open {
		chosen.value = value
	}
	state.sync(f, &chosen, 0)
}

// Select is Wait for the first count cases on offer.
func Select(call any, site, count int) {
	defer lock().Unlock()
	f := call.(*frame)
	state.wait(f, &operation{site: site, cases: f.cases[:count]})
}

// Wait comes before an operation that may block, on a channel or on what a pointer points to.
// value points to what is sent. Either may be 0.
func Wait(call any, site int, on, value any) {
	defer lock().Unlock()
	state.wait(call.(*frame), &operation{site: site, on: on, value: value})
}

// Sync comes after an operation. outcome is 0, or one of wire's.
func Sync(call any, site int, on, value any, outcome int) {
	defer lock().Unlock()
	state.sync(call.(*frame), &operation{site: site, on: on, value: value}, outcome)
}

// Buffer says how one compiled copy of an append or a conversion uses the stack in the plain program.
func Buffer(maker, use, buffer int, intoHidden bool, callers ...int) int {
	state.uses[maker] = append(state.uses[maker], bufferUse{use, buffer, callers, intoHidden})
	return 0
}

// Grown is the capacity to give a slice before an append for which it has no room, or 0 to leave it.
// item is a nil pointer to its type of item.
func Grown(call any, maker, length, added int, item any) int {
	defer lock().Unlock()
	return state.capacity(call.(*frame), maker, length, added, reflect.TypeOf(item).Elem())
}

// ConvertedCapacity is the capacity to give a string's copy, or -1 to leave it.
func ConvertedCapacity(call any, maker, length int) int {
	defer lock().Unlock()
	switch u, _ := state.useFor(call.(*frame), maker); {
	case u.use == Borrowed:
		return length
	case u.use == Converted && length <= convertedItems:
		return convertedItems
	}
	return -1
}
