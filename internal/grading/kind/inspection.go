package kind

import (
	"sync"

	"github.com/fore-judge/fore/sandbox"
)

// Findings is what a Program tells the grader during an attempt, so that every
// kind has its code checked for data races and leaks without knowing of them.
type Findings struct {
	mu         sync.Mutex
	concurrent bool
	counted    bool
	runs       int
	faults     []*sandbox.Stop
	cutShort   []*sandbox.Stop
	watches    []watch
	blamed     *sandbox.Stop
}

// Concurrent reports whether a program that was loaded may start goroutines.
func (f *Findings) Concurrent() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.concurrent
}

// BeginCounting notes that the code has passed its cases, and goes on to the runs for the count of its steps.
func (a Attempt) BeginCounting() {
	if f := a.Findings; f != nil {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.counted = true
	}
}

// Counted reports whether an attempt got as far as BeginCounting.
func (f *Findings) Counted() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.counted
}

// Inspected returns how many runs were inspected, the races and leaks that
// stopped some, and whatever else stopped others.
func (f *Findings) Inspected() (runs int, faults, cutShort []*sandbox.Stop) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.runs, f.faults, f.cutShort
}

func (f *Findings) loaded(program sandbox.Program) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.concurrent = f.concurrent || program.Concurrent
}

func (f *Findings) ran(stop *sandbox.Stop) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.runs++
	switch {
	case stop == nil:
	case stop.Reason == sandbox.Raced || stop.Reason == sandbox.Leaked:
		f.faults = append(f.faults, stop)
	default:
		f.cutShort = append(f.cutShort, stop)
	}
}
