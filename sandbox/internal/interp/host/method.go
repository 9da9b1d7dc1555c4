package host

import (
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
)

type methodKey struct {
	receiver reflect.Type
	name     string
}

// userMethod is an entry in the method set of a visible type.
type userMethod struct {
	signature reflect.Type
	body      reflect.Value // takes the receiver first; bound only if the program might call it
}

// call takes the receiver as the data word of an interface.
func (m *userMethod) call(receiver unsafe.Pointer, args []reflect.Value) []reflect.Value {
	all := make([]reflect.Value, 1, 1+len(args))
	all[0] = reflect.ValueOf(runtimetype.Pack(m.body.Type().In(0), receiver))
	return m.body.Call(append(all, args...))
}

// Bind gives a method of a visible type its interpreted body.
func (r *Runtime) Bind(visible int, name string, body any) {
	r.methods[methodKey{r.types[visible], name}].body = reflect.ValueOf(body)
}

// methodCode declares a method, and returns the code through which the library calls it.
func (r *Runtime) methodCode(receiver reflect.Type, name string, signature reflect.Type) unsafe.Pointer {
	method := &userMethod{signature: signature}
	r.methods[methodKey{receiver, name}] = method
	if link.CalledByLibrary(name) {
		if code, ok := newTrampoline(signature, r.callback(method, name)); ok {
			return code
		}
	}
	return trap(r.decline)
}

// callback adapts a method for library callers. Package fmt recovers from a panic in a formatting method and prints
// its value, so there the value must travel bare.
func (r *Runtime) callback(method *userMethod, name string) target {
	if name != "String" && name != "Error" && name != "GoString" && name != "Format" {
		return method.call
	}
	return func(receiver unsafe.Pointer, args []reflect.Value) (results []reflect.Value) {
		r.catchers.Add(1)
		p := r.catch(func() { results = method.call(receiver, args) })
		r.catchers.Add(-1)
		switch {
		case p == nil:
		case !calledByFormatter():
			r.raise(p)
		case p.uncertain != "" && receiver != nil:
			r.decline(p.line, p.uncertain)
		default:
			panic(p.value)
		}
		return results
	}
}

// dispatcher returns a function that calls a method of whatever its first argument, an interface, holds.
func (r *Runtime) dispatcher(symbol link.Symbol, working reflect.Type) reflect.Value {
	var libraryMethods sync.Map
	return reflect.MakeFunc(working, func(args []reflect.Value) (results []reflect.Value) {
		receiver := args[0].Interface()
		held := reflect.TypeOf(receiver)
		if method, ok := r.methods[methodKey{held, symbol.Member}]; ok {
			callAt([2]int{symbol.Line}, func() { results = method.call(runtimetype.Word(receiver), args[1:]) })
			return results
		}
		method, ok := libraryMethods.Load(held)
		if !ok {
			method = workingMethod(held, symbol.Member, working)
			libraryMethods.Store(held, method)
		}
		args[0] = reflect.ValueOf(receiver)
		r.callCompiled(symbol.Line, func() { results = reflect.ValueOf(method).Call(args) })
		return results
	})
}

// workingMethod returns a library type's method as a function like the given one, but for its receiver.
func workingMethod(receiver reflect.Type, name string, like reflect.Type) any {
	method, _ := receiver.MethodByName(name)
	params := slices.Collect(like.Ins())
	params[0] = receiver
	return runtimetype.Relabel(method.Func.Interface(), reflect.FuncOf(params, slices.Collect(like.Outs()), false))
}
