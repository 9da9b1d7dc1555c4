package host

import (
	"reflect"
	"runtime"

	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
)

// userPanic is a panic that the compiled program would have too. Anything else that unwinds the stack is a fault of
// the interpreter.
type userPanic struct {
	value     any
	line      int
	recovered bool
	aborted   *userPanic // the panic whose deferred call raised this one
	// uncertain names the construct, if the panic is certain but its value is not.
	uncertain string
}

const interpreterFault = "an operation that failed inside the interpreter"

// Panic is the built-in function.
func (r *Runtime) Panic(value any, line int) {
	if value == nil {
		value = new(runtime.PanicNilError)
	}
	r.raise(&userPanic{value: value, line: line})
}

func (r *Runtime) raise(p *userPanic) {
	if p.line == 0 {
		p.line = callersLine()
	}
	// yaegi unwinds slowly, so a panic that nothing can stop ends the process from here.
	if r.catchers.Load() == 0 {
		r.crash(p)
	}
	panic(p)
}

// catch returns the panic that ends a call of interpreted code, or nil.
func (r *Runtime) catch(call func()) (caught *userPanic) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case *userPanic:
			caught = p
		default:
			r.decline(0, interpreterFault)
		}
	}()
	call()
	return nil
}

// callCompiled calls compiled code, and turns its panic into the user's, at the given line.
//
//go:noinline
func (r *Runtime) callCompiled(line int, call func()) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case *userPanic:
			panic(p)
		default:
			if raisedByInterpreter() {
				r.decline(line, interpreterFault)
			}
			r.Panic(p, line)
		}
	}()
	callAt([2]int{line}, call)
}

// root runs the first function of a goroutine.
func (r *Runtime) root(body func()) {
	if p := r.catch(body); p != nil {
		r.crash(p)
	}
}

// Go is the go statement.
func (r *Runtime) Go(body func()) { go r.root(body) }

// sameValue reports whether two panics carry the very same value, as when one is recovered and raised again.
func (p *userPanic) sameValue(other *userPanic) bool {
	return reflect.TypeOf(p.value) == reflect.TypeOf(other.value) && runtimetype.Word(p.value) == runtimetype.Word(other.value)
}
