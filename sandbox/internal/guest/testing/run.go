package testing

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// common is the state of one test.
type common struct {
	parent *common
	name   string
	number int
	// example says that its output must be told from all other.
	example bool
	ctx     context.Context
	cancel  context.CancelFunc
	// yielded lets Run return, as the test pauses or ends. released lets its parallel subtests go on.
	yielded, released, ended chan struct{}
	// finished says that its function has returned, or left by FailNow or SkipNow.
	finished atomic.Bool

	failed, skipped, paused bool
	logs, reasons           budget
	cleanups                []func()
	parallel                []*common
	names                   map[string]int
}

// T is what a Test function is given.
type T struct{ *common }

func newTest(parent *common, name string) *T {
	c := &common{parent: parent, name: name, yielded: make(chan struct{}), released: make(chan struct{}), ended: make(chan struct{})}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	return &T{c}
}

// Deadline reports none. The judge holds the whole process to its limits.
func (t *T) Deadline() (deadline time.Time, ok bool) { return time.Time{}, false }

// Run runs a subtest, and reports whether it has not failed.
func (t *T) Run(name string, f func(t *T)) bool { return t.start(name, false, f) }

func (c *common) start(name string, example bool, f func(t *T)) bool {
	run.Lock()
	name = c.uniqueName(name)
	t := newTest(c, name)
	if c.parent != nil {
		t.name = c.name + "/" + name
	}
	if !selected(run.only, t.name) {
		run.Unlock()
		return true
	}
	run.tests++
	t.number, t.example = run.tests, example
	t.mark(wire.TestEvent{Kind: wire.TestBegan, Test: c.number, Text: name})
	run.Unlock()
	guest.Spawn(func() {
		defer t.end()
		f(t)
		t.finished.Store(true)
	})
	<-t.yielded
	return !t.Failed()
}

// Parallel holds the test until its parent's function has returned. All that wait then run at once.
func (t *T) Parallel() {
	run.Lock()
	if t.paused {
		run.Unlock()
		panic("testing: t.Parallel called multiple times")
	}
	t.paused, t.parent.parallel = true, append(t.parent.parallel, t.common)
	t.mark(wire.TestEvent{Kind: wire.TestPaused, Test: t.number})
	run.Unlock()
	close(t.yielded)
	// Taking the lock after this would order the subtests, and hide their races from the detector.
	<-t.parent.released
}

func (c *common) awaitParallel() {
	run.Lock()
	waiting := c.parallel
	for _, test := range waiting {
		guest.Report(wire.TestEvent{Kind: wire.TestResumed, Test: test.number})
	}
	run.Unlock()
	close(c.released)
	for _, test := range waiting {
		<-test.ended
	}
}

// end lets a panic go on to end the process, as go test does, and never reports such a test as ended.
func (c *common) end() {
	if panicking() {
		return
	}
	if !c.finished.Load() {
		c.Error("the test was ended by runtime.Goexit, or by FailNow on another test")
	}
	c.awaitParallel()
	c.cancel()
	c.cleanUp()
}

// cleanUp defers the rest of its work, since a cleanup may call FailNow.
func (c *common) cleanUp() {
	run.Lock()
	if last := len(c.cleanups) - 1; last >= 0 {
		cleanup := c.cleanups[last]
		c.cleanups = c.cleanups[:last]
		run.Unlock()
		returned := false
		defer func() {
			if returned || !panicking() {
				c.cleanUp()
			}
		}()
		cleanup()
		returned = true
		return
	}
	defer run.Unlock()
	c.mark(wire.TestEvent{Kind: wire.TestEnded, Test: c.number})
	if close(c.ended); !c.paused {
		close(c.yielded)
	}
}

// mark reports an event after which output is another test's.
func (c *common) mark(event wire.TestEvent) {
	run.marks++
	event.Marked = c.example || run.marks <= maxMarks
	guest.Report(event)
}

// panicking tells a deferred call whether a panic runs it. Recovering to find out would change the crash's report.
func panicking() bool {
	var callers [8]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers[:])])
	for {
		frame, more := frames.Next()
		if frame.Function == "runtime.gopanic" || frame.Function == "runtime.Goexit" || !more {
			return frame.Function == "runtime.gopanic"
		}
	}
}
