package tracer

import (
	"runtime"
	"slices"
)

// A deep stack is shown as its outermost frames and between one and two windows of the innermost.
const (
	outerFrames   = 4
	frameWindow   = 16
	maxGoroutines = 32
)

type goroutine struct {
	// number is 0 until it has run code that is shown.
	number int
	top    *frame
	active bool
	// panicked is how many calls had begun when its panic did, or 0 if it has none.
	panicked, panicStep uint64
}

// frame is a call. Frames are linked, rather than stacked, since the body of a loop over
// a function runs in its own frame while the function's frame lives on.
type frame struct {
	goroutine *goroutine
	// outer is the last of the outermost frames.
	parent, outer *frame
	number        uint64
	depth         int

	// site may be that of an operation since the step at stepSite.
	site, stepSite, returnSite int
	inScope                    int
	variables                  []variable
	results                    []any
	cases                      []operation
	waiting                    *operation

	// buffers are those on its stack that have been taken, and filling those that a trimmed slice is still in.
	buffers, filling []int

	returning, recovered, left bool
}

func (r *recorder) current() *goroutine {
	var id uint64
	if r.concurrent {
		id = goroutineID()
	}
	g := r.byID[id]
	if g == nil {
		g = &goroutine{}
		r.byID[id] = g
	}
	return g
}

func (r *recorder) enter() *frame {
	g := r.current()
	if g.number == 0 {
		r.numbered++
		g.number = r.numbered
	}
	if !g.active {
		g.active, r.active = true, append(r.active, g)
	}
	r.calls++
	f := &frame{goroutine: g, parent: g.innermost(), number: r.calls, depth: 1}
	if f.parent == nil {
		g.panicked = 0
	} else {
		f.depth, f.outer = f.parent.depth+1, f.parent.outer
	}
	if f.depth <= outerFrames {
		f.outer = f
	}
	g.top = f
	return f
}

func (f *frame) reach(site, inScope int) {
	f.site, f.stepSite, f.inScope, f.waiting, f.goroutine.top = site, site, inScope, nil, f
	// Only a panic that is over lets a call go on which had begun before it.
	if f.number <= f.goroutine.panicked {
		f.goroutine.panicked = 0
	}
}

func (g *goroutine) innermost() *frame {
	for g.top != nil && g.top.left {
		g.top = g.top.parent
	}
	return g.top
}

// shownFrames lists them from the innermost. The window moves in jumps, so that most steps change one frame.
func (g *goroutine) shownFrames() (frames []*frame) {
	f := g.innermost()
	first := (f.depth/frameWindow - 1) * frameWindow
	for f != nil {
		if frames = append(frames, f); f.depth == first && first > outerFrames {
			f = f.outer
		} else {
			f = f.parent
		}
	}
	return frames
}

// shownGoroutines are the oldest that have frames, after the one that is running.
func (r *recorder) shownGoroutines(running *goroutine) []*goroutine {
	r.active = slices.DeleteFunc(r.active, func(g *goroutine) bool {
		g.active = g.innermost() != nil
		return !g.active
	})
	shown := []*goroutine{running}
	for _, g := range r.active[:min(len(r.active), maxGoroutines)] {
		if g != running {
			shown = append(shown, g)
		}
	}
	return shown
}

func goroutineID() (id uint64) {
	var buffer [32]byte
	for _, c := range buffer[len("goroutine "):runtime.Stack(buffer[:], false)] {
		if c < '0' || c > '9' {
			break
		}
		id = id*10 + uint64(c-'0')
	}
	return id
}

// exiting tells the end of a goroutine by t.FailNow from a panic.
func exiting() bool {
	var callers [64]uintptr
	for frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])]); ; {
		if caller, more := frames.Next(); caller.Function == "runtime.Goexit" || !more {
			return caller.Function == "runtime.Goexit"
		}
	}
}
