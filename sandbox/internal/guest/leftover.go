package guest

import (
	"runtime"
	"strings"
	"time"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

const (
	// maxTraces bounds the memory for one look at all goroutines.
	maxTraces = 16 << 20
	maxTrace  = 16 << 10
	// Waits are counted in naps and not on the clock, which runs on while a busy host does other work.
	nap         = 5 * time.Millisecond
	leakNaps    = int(wire.LeakGrace / nap)
	lingerNaps  = 4
	napsPerLook = 10
	// Goroutines that spin make each nap long, so the clock has a say in the end.
	minNaps = 3
	maxWait = 10 * wire.LeakGrace
)

// inspect deals with the goroutines that are left as a call ends, or a program that has no calls.
func inspect() {
	if job.LeakFile != "" {
		refuseLeaks()
	}
	if job.Linger && len(job.Calls) == 0 {
		linger()
	}
}

// refuseLeaks ends the run if goroutines of the user's are still there once they have had time to finish.
func refuseLeaks() {
	began := time.Now()
	for naps := 0; ; naps++ {
		runtime.Gosched()
		if runtime.NumGoroutine() == 1 {
			return
		}
		overdue := naps >= leakNaps || naps >= minNaps && time.Since(began) > maxWait
		if overdue || naps < napsPerLook || naps%napsPerLook == 0 {
			left := tracesThrough(job.LeakFile)
			if len(left) == 0 {
				return
			}
			if overdue {
				var w wire.Writer
				w.Int(int64(len(left)))
				w.Text(left[0][:min(len(left[0]), maxTrace)])
				quit(wire.Leaked, w.Data)
			}
		}
		time.Sleep(nap)
	}
}

// tracesThrough returns the traces of the other goroutines that are in a file's code, or were started there.
func tracesThrough(file string) (traces []string) {
	var all []byte
	for size := 64 << 10; size <= maxTraces && len(all) == cap(all); size *= 4 {
		all = make([]byte, size)
		all = all[:runtime.Stack(all, true)]
	}
	for _, trace := range strings.Split(string(all), "\n\n")[1:] {
		if strings.Contains(trace, "\t"+file+":") || strings.Contains(trace, "/"+file+":") {
			traces = append(traces, trace)
		}
	}
	return traces
}

// linger gives goroutines that nobody waited for their turn, so that the race detector sees what they do.
func linger() {
	for naps := 0; naps < lingerNaps && runtime.NumGoroutine() > 1; naps++ {
		time.Sleep(nap)
	}
}
