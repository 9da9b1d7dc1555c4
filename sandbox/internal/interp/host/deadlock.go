package host

import (
	"runtime"
	"runtime/metrics"
	"strings"
	"sync/atomic"
	"time"
)

// The runtime's own deadlock detector is off in a binary that uses cgo, so the interpreter keeps a watch of its own.

const (
	watchInterval = 20 * time.Millisecond
	// maxTraceBytes bounds the memory for one look at all goroutines. A program with more is left to its time limit.
	maxTraceBytes = 16 << 20
)

func (r *Runtime) watchForDeadlock() (stop func()) {
	var stopped atomic.Bool
	var look func(suspected bool)
	look = func(suspected bool) {
		began, traces := time.Now(), ""
		if !r.timers.pending() && nothingRunnable() {
			traces = traceAll()
		}
		stuck := allBlocked(traces)
		if stopped.Load() {
			return
		}
		// It takes two looks in a row, so that a wake-up which was already due has had its turn.
		if stuck && suspected {
			exit("fatal error: all goroutines are asleep - deadlock!\n", lineOfMain(traces))
		}
		// Tracing many goroutines is slow, and is paid for from the program's time.
		time.AfterFunc(max(watchInterval, 10*time.Since(began)), func() { look(stuck) })
	}
	time.AfterFunc(watchInterval, func() { look(false) })
	return func() { stopped.Store(true) }
}

// lineOfMain finds the line at which the program's main goroutine waits, or returns 0.
func lineOfMain(traces string) int {
	for trace := range strings.SplitSeq(traces, "\n\n") {
		if strings.Contains(trace, "host.(*Runtime).Run(") {
			return lineIn(trace)
		}
	}
	return 0
}

// nothingRunnable is a cheap test that spares a busy program the cost of tracing.
func nothingRunnable() bool {
	sample := []metrics.Sample{{Name: "/sched/goroutines/runnable:goroutines"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64() == 0
}

// traceAll returns nothing if the traces are too long.
func traceAll() string {
	for size := 64 << 10; size <= maxTraceBytes; size *= 4 {
		buffer := make([]byte, size)
		if length := runtime.Stack(buffer, true); length < size {
			return string(buffer[:length])
		}
	}
	return ""
}

// allBlocked reports whether every goroutine after the first, which took the traces, waits for another goroutine.
func allBlocked(traces string) bool {
	goroutines := strings.Split(traces, "\n\ngoroutine ")[1:]
	for _, trace := range goroutines {
		_, state, _ := strings.Cut(trace, "[")
		if !waitsForGoroutine(state) {
			return false
		}
	}
	return len(goroutines) > 0
}

func waitsForGoroutine(state string) bool {
	for _, blocked := range []string{"chan receive", "chan send", "select", "sync.", "coroutine"} {
		if strings.HasPrefix(state, blocked) {
			return true
		}
	}
	return false
}
