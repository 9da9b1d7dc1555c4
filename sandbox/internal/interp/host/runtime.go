// Package host is the compiled half of an interpreted program: its types, its way into the library, and the
// operations that yaegi cannot be trusted with, such as interfaces, channels, defer and panic.
//
// A value has two types with one memory layout. Interpreted code sees the plain working type, which has no names or
// methods. Inside an interface the value carries its visible type, which is what the user declared.
//
// The exported methods of Runtime that Helpers lists are called by lowered code. They take values of any type through
// an empty interface, and store results of any type through a pointer.
package host

import (
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
	"github.com/fore-judge/fore/sandbox/internal/interp/symbols"
)

// Runtime supports one program.
type Runtime struct {
	decline func(line int, construct string)
	types   []reflect.Type
	methods map[methodKey]*userMethod // filled before any user code runs
	// catchers counts the calls in progress that might stop a panic.
	catchers   atomic.Int64
	handovers  handovers
	recovering sync.Map // the function values that call recover
	timers     timers
}

// New returns a runtime that calls decline, which must not return, when it cannot be faithful to the compiler.
func New(decline func(line int, construct string)) *Runtime {
	return &Runtime{decline: decline, methods: map[methodKey]*userMethod{}}
}

// Link builds a manifest's types and returns its symbols, in the form that yaegi imports.
func (r *Runtime) Link(manifest link.Manifest) (map[string]reflect.Value, error) {
	types, err := runtimetype.Build(manifest.Types, runtimetype.Environment{Library: symbols.Type, Code: r.methodCode})
	if err != nil {
		return nil, err
	}
	r.types = types
	linked := make(map[string]reflect.Value, len(manifest.Symbols))
	for _, symbol := range manifest.Symbols {
		if linked[symbol.Name], err = r.resolve(symbol); err != nil {
			return nil, err
		}
	}
	return linked, nil
}

func (r *Runtime) resolve(symbol link.Symbol) (reflect.Value, error) {
	t := r.types[symbol.Type]
	switch symbol.Kind {
	case link.TypeName:
		return reflect.Zero(reflect.PointerTo(t)), nil
	case link.Constant:
		return parseConstant(symbol.Text, t)
	case link.Dispatch:
		return r.dispatcher(symbol, t), nil
	case link.Variable, link.Function, link.Method:
		return r.library(symbol, t)
	}
	return reflect.Value{}, fmt.Errorf("symbol %s is of an unknown kind", symbol.Name)
}

// Helpers returns the functions that lowered code calls by name.
func (r *Runtime) Helpers() map[string]reflect.Value {
	helpers := map[string]any{
		"Bind": r.Bind, "Box": r.Box, "Assert": r.Assert, "MustAssert": r.MustAssert, "Equal": r.Equal,
		"Cast": Cast, "Part": Part, "SliceArray": SliceArray, "Unchanged": Unchanged, "Clear": Clear, "Print": Print, "NextRune": NextRune,
		"MapRange": MapRange, "MapNext": MapNext, "ConvertNumber": ConvertNumber,
		"MinFloat": MinFloat, "MaxFloat": MaxFloat, "Complex": Complex, "Real": Real, "Imag": Imag,
		"MakeChan": r.MakeChan, "Send": r.Send, "Receive": r.Receive, "Close": r.Close, "Go": r.Go,
		"NewSelect": NewSelect, "SelectSend": SelectSend, "SelectReceive": SelectReceive, "Select": r.Select,
		"NewFrame": NewFrame, "Protect": r.Protect, "Defer": Defer, "TakePanic": r.TakePanic, "Recover": r.Recover,
		"MarkRecovering": r.MarkRecovering, "IsRecovering": r.IsRecovering,
		"Panic": r.Panic, "Decline": r.decline, "FailNil": r.FailNil, "FailNilReceiver": r.FailNilReceiver,
		"FailNilMap": r.FailNilMap, "FailDivide": r.FailDivide, "FailShift": r.FailShift,
		"FailIndex": r.FailIndex, "FailUnsignedIndex": r.FailUnsignedIndex, "FailSlice": r.FailSlice,
		"FailSlice3": r.FailSlice3, "FailArrayLength": r.FailArrayLength, "CheckMake": r.CheckMake,
		"CheckKey": r.CheckKey,
	}
	values := make(map[string]reflect.Value, len(helpers))
	for name, helper := range helpers {
		values[name] = reflect.ValueOf(helper)
	}
	return values
}

// Run calls the program's entry point, and ends the process if it panics or deadlocks.
func (r *Runtime) Run(entry func()) {
	stop := r.watchForDeadlock()
	defer stop()
	r.root(entry)
}
