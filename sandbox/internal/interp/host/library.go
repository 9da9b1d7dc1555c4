package host

import (
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/fore-judge/fore/sandbox/internal/interp/forge"
	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/interp/symbols"
)

// library returns a library variable, function or method, seen through its working type.
func (r *Runtime) library(symbol link.Symbol, working reflect.Type) (reflect.Value, error) {
	name, found := symbol.Text, symbols.Value(symbol.Text)
	if symbol.Kind == link.Method {
		name, found = name+"."+symbol.Member, libraryMethod(symbol)
	}
	if !found.IsValid() {
		return reflect.Value{}, fmt.Errorf("%s is not available", name)
	}
	// A value that can be set would look like a variable to yaegi.
	value := reflect.ValueOf(forge.Relabel(found.Interface(), working))
	if symbol.Kind == link.Variable || neverPanics(name) {
		return value, nil
	}
	adapt := r.adapter(name)
	return reflect.MakeFunc(working, func(args []reflect.Value) (results []reflect.Value) {
		if adapt != nil {
			adapt(args)
		}
		r.blame(symbol.Line, func() { results = value.Call(args) })
		return results
	}), nil
}

func libraryMethod(symbol link.Symbol) reflect.Value {
	receiver := symbols.Type(symbol.Text)
	if receiver == nil {
		return reflect.Value{}
	}
	if symbol.Pointer {
		receiver = reflect.PointerTo(receiver)
	}
	method, _ := receiver.MethodByName(symbol.Member)
	return method.Func
}

// neverPanics picks out hot functions that can do without a wrapper. If one did panic, the program would be declined.
func neverPanics(name string) bool {
	path, _, _ := strings.Cut(name, ".")
	return name == "fore/guest.Step" || path == "math" || path == "math/cmplx"
}

// adapter returns what must be done with the arguments of a function that starts a goroutine or a timer.
func (r *Runtime) adapter(name string) func(args []reflect.Value) {
	switch name {
	case "sync.WaitGroup.Go", "context.AfterFunc":
		return func(args []reflect.Value) { args[1] = r.rooted(args[1]) }
	case "time.AfterFunc":
		return func(args []reflect.Value) {
			r.timers.expect(time.Duration(args[0].Int()))
			args[1] = r.rooted(args[1])
		}
	case "time.After", "time.NewTimer":
		return func(args []reflect.Value) { r.timers.expect(time.Duration(args[0].Int())) }
	case "time.Timer.Reset", "context.WithTimeout", "context.WithTimeoutCause":
		return func(args []reflect.Value) { r.timers.expect(time.Duration(args[1].Int())) }
	case "context.WithDeadline", "context.WithDeadlineCause":
		return func(args []reflect.Value) { r.timers.expect(time.Until(args[1].Interface().(time.Time))) }
	case "time.Tick", "time.NewTicker":
		return func([]reflect.Value) { r.timers.expect(forever) }
	}
	return nil
}

// rooted makes a func() fit to be the first function of a goroutine.
func (r *Runtime) rooted(function reflect.Value) reflect.Value {
	body := function.Interface().(func())
	return reflect.ValueOf(func() { r.root(body) })
}
