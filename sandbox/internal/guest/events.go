package guest

import (
	"syscall"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// Spawn starts a goroutine that may run the program's code. The interpreter
// puts its own here, to report that goroutine's panics.
var Spawn = func(body func()) { go body() }

// Report tells the judge at once what has happened to a Go test, so that a crash
// loses nothing. Only one goroutine may call it at a time.
func Report(event wire.TestEvent) {
	if event.Marked {
		// The judge notices a marker that is missing.
		_, _ = descriptor(syscall.Stdout).Write([]byte(job.Marker))
		_, _ = descriptor(syscall.Stderr).Write([]byte(job.Marker))
	}
	send(wire.Event, event.Encode())
}

// Finishing, if set, is called once the last call has returned. The tracer puts its own here.
var Finishing func()

// Watched reports whether the call in hand is to be traced.
func Watched() bool { return job.Unwatched == 0 || made > job.Unwatched }

// Record sends one step of a traced program. Only one goroutine may call it at a time.
func Record(step []byte) { send(wire.Traced, step) }
