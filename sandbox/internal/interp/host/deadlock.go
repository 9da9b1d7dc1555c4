package host

import (
	"runtime"
	"runtime/metrics"
	"strings"
	"sync"
	"time"
)

// The runtime's own deadlock detector is off in a binary that uses cgo, so the interpreter keeps a watch of its own.

const (
	watchInterval = 20 * time.Millisecond
	forever       = 100 * 365 * 24 * time.Hour
	// maxTraceBytes bounds the memory for one look at all goroutines. A program with more is left to its time limit.
	maxTraceBytes = 16 << 20
)

// timers remembers the last moment at which a timer could wake the program.
type timers struct {
	mutex sync.Mutex
	last  time.Time
}

func (t *timers) expect(after time.Duration) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if due := time.Now().Add(min(after, forever)); due.After(t.last) {
		t.last = due
	}
}

func (t *timers) pending() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return time.Since(t.last) < watchInterval
}

func (r *Runtime) watchForDeadlock() (stop func()) {
	var watch *time.Timer
	suspected := false
	// It takes two looks in a row, so that a wake-up which was already due has had its turn.
	watch = time.AfterFunc(forever, func() {
		stuck := !r.timers.pending() && nothingRunnable() && allBlocked(traceAll())
		if stuck && suspected {
			exit("fatal error: all goroutines are asleep - deadlock!\n")
		}
		suspected = stuck
		watch.Reset(watchInterval)
	})
	watch.Reset(watchInterval)
	return func() {
		r.timers.expect(forever)
		watch.Stop()
	}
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
