package host

import (
	"reflect"
	"sync"
	"unsafe"
)

// A method table holds plain code addresses, which cannot be made while a program runs and cannot be closures.
// So the binary carries a fixed number of small functions, each of which forwards to the target that it is given.

// target is where a trampoline leads.
type target func(receiver unsafe.Pointer, args []reflect.Value) []reflect.Value

// trampolines belongs to the process, as the code does. It is written only before a program starts.
var trampolines struct {
	targets map[string][]target // by the name of a method of slot, then by slot number
	decline func(line int, construct string)
}

// slotMethods names the method of slot that has each signature.
var slotMethods = sync.OnceValue(func() map[reflect.Type]string {
	names := map[reflect.Type]string{}
	for method, bound := range reflect.ValueOf(new(slot[*[0]byte])).Methods() {
		names[bound.Type()] = method.Name
	}
	return names
})

// newTrampoline returns code that forwards to a target, unless none of that signature is left.
func newTrampoline(signature reflect.Type, to target) (code unsafe.Pointer, ok bool) {
	slotMethod, ok := slotMethods()[signature]
	number := len(trampolines.targets[slotMethod])
	if !ok || number == len(slots) {
		return nil, false
	}
	if trampolines.targets == nil {
		trampolines.targets = map[string][]target{}
	}
	trampolines.targets[slotMethod] = append(trampolines.targets[slotMethod], to)
	method, _ := reflect.TypeOf(slots[number]).MethodByName(slotMethod)
	return method.Func.UnsafePointer(), true
}

// trap returns code for the methods that have no trampoline. It never returns, so it suits any signature.
func trap(decline func(line int, construct string)) unsafe.Pointer {
	trampolines.decline = decline
	return reflect.ValueOf(trapped).UnsafePointer()
}

func trapped() { trampolines.decline(callersLine(), "a call from the library to this kind of method") }

// Warm does ahead of time the work that every program with methods would repeat.
func Warm() { slotMethods() }
