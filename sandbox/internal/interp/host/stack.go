package host

import (
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
)

const interpreterPackage = "github.com/traefik/yaegi/interp"

// raisedByInterpreter tells, while callCompiled is handling a panic, whether it came out of an interpreted callback.
func raisedByInterpreter() bool {
	return !nearerThanInterpreter(func(function string) bool { return strings.HasSuffix(function, "(*Runtime).callCompiled") })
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

// callAt puts a line where a goroutine's trace shows it. An array is passed on the stack, so it prints reliably.
//
//go:noinline
func callAt(_ [2]int, call func()) { call() }

// lineIn returns the innermost of the user's lines that callAt has left in a goroutine's trace, or 0.
func lineIn(trace string) int {
	for _, arguments := range strings.Split(trace, "host.callAt({")[1:] {
		text, _, _ := strings.Cut(arguments, ",")
		if line, err := strconv.ParseInt(text, 0, 0); err == nil && line > 0 {
			return int(line)
		}
	}
	return 0
}

// callersLine stands in for the line of code that has none, such as a promoted method or the library.
func callersLine() int { return lineIn(string(debug.Stack())) }
