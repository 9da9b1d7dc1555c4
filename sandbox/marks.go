package sandbox

import (
	"fmt"

	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// markSource declares the function that Source.Mark names.
func markSource(name string) string {
	return fmt.Sprintf("package main\n\nimport %[1]sguest %[2]q\n\nfunc %[1]s(n int) bool { %[1]sguest.Mark(n); return true }\n", name, guest.ImportPath)
}

// finished reads the last frame of a run that went to its end, and returns its steps.
func (e *Executable) finished(payload []byte) (steps uint64) {
	r := wire.Reader{Data: payload}
	steps = r.Uint()
	for _, n := range []byte(r.Text()) {
		e.marked[n].Store(true)
	}
	return steps
}

// Marked reports whether any run that went to its end has called Source.Mark with n.
func (e *Executable) Marked(n uint8) bool { return e.marked[n].Load() }
