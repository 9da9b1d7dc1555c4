package host

import (
	"runtime"
	"strings"
)

const interpreterPackage = "github.com/traefik/yaegi/interp"

// raisedByInterpreter tells, while blame is handling a panic, whether it came out of an interpreted callback.
func raisedByInterpreter() bool {
	return !nearerThanInterpreter(func(function string) bool { return strings.HasSuffix(function, "(*Runtime).blame") })
}

// calledByFormatter tells whether package fmt is calling the current method.
func calledByFormatter() bool {
	return nearerThanInterpreter(func(function string) bool { return function == "fmt.(*pp).handleMethods" })
}

// nearerThanInterpreter reports whether a wanted function is on the stack, with no interpreted code in between.
func nearerThanInterpreter(wanted func(function string) bool) bool {
	var callers [256]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for {
		frame, more := frames.Next()
		if wanted(frame.Function) {
			return true
		}
		if !more || strings.HasPrefix(frame.Function, interpreterPackage) {
			return false
		}
	}
}
