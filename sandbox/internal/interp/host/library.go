package host

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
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
	value := reflect.ValueOf(runtimetype.Relabel(found.Interface(), working))
	if symbol.Kind == link.Variable || neverPanics(name) {
		return value, nil
	}
	spawns, observe := startsGoroutine(name), r.timers.observer(name)
	if !spawns && observe == nil {
		if direct, ok := (callSite{r, symbol.Line}).direct(value); ok {
			return direct, nil
		}
	}
	return reflect.MakeFunc(working, func(args []reflect.Value) (results []reflect.Value) {
		if spawns {
			args[1] = r.rooted(args[1])
		}
		r.callCompiled(symbol.Line, func() { results = value.Call(args) })
		if observe != nil {
			observe(args, results)
		}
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
	path, member, _ := strings.Cut(name, ".")
	if path == "fore/guest" {
		return member == "Step" || strings.HasPrefix(member, "Read") || strings.HasPrefix(member, "Write") || member == "Descend" || member == "Ascend"
	}
	return path == "fore/tracer" || path == "math" || path == "math/cmplx"
}

// startsGoroutine reports whether a function runs its second argument in a new goroutine.
func startsGoroutine(name string) bool {
	return name == "sync.WaitGroup.Go" || name == "context.AfterFunc" || name == "time.AfterFunc"
}

// rooted makes a func() fit to be the first function of a goroutine.
func (r *Runtime) rooted(function reflect.Value) reflect.Value {
	body := function.Interface().(func())
	return reflect.ValueOf(func() { r.root(body) })
}
