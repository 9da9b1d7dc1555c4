package host

import "reflect"

// callSite is a line of the program that calls the library.
type callSite struct {
	runtime *Runtime
	line    int
}

// direct wraps a library function of a common type without reflection, which would double the cost of each call.
func (s callSite) direct(function reflect.Value) (reflect.Value, bool) {
	switch f := function.Interface().(type) {
	case func() int:
		return wrapNoArgs(s, f), true
	case func() float64:
		return wrapNoArgs(s, f), true
	case func(int) int:
		return wrapOneArg(s, f), true
	case func(int) []int:
		return wrapOneArg(s, f), true
	case func(int) string:
		return wrapOneArg(s, f), true
	case func(rune) bool:
		return wrapOneArg(s, f), true
	case func(rune) rune:
		return wrapOneArg(s, f), true
	case func(string) int:
		return wrapOneArg(s, f), true
	case func(string) string:
		return wrapOneArg(s, f), true
	case func([]any) string:
		return wrapOneArg(s, f), true
	case func(string, string) bool:
		return wrapTwoArgs(s, f), true
	case func(string, string) int:
		return wrapTwoArgs(s, f), true
	case func(string, rune) bool:
		return wrapTwoArgs(s, f), true
	case func(string, []any) string:
		return wrapTwoArgs(s, f), true
	}
	return reflect.Value{}, false
}

func wrapNoArgs[R any](s callSite, f func() R) reflect.Value {
	return reflect.ValueOf(func() (result R) {
		s.runtime.callCompiled(s.line, func() { result = f() })
		return result
	})
}

func wrapOneArg[A, R any](s callSite, f func(A) R) reflect.Value {
	return reflect.ValueOf(func(a A) (result R) {
		s.runtime.callCompiled(s.line, func() { result = f(a) })
		return result
	})
}

func wrapTwoArgs[A, B, R any](s callSite, f func(A, B) R) reflect.Value {
	return reflect.ValueOf(func(a A, b B) (result R) {
		s.runtime.callCompiled(s.line, func() { result = f(a, b) })
		return result
	})
}
