// Package tracer records a program that package instrument has prepared, inside its
// jail and the same under both engines. api.go is what that program calls.
//
// It only reads the program's memory, and calls none of its methods. The process has one
// processor and no preemption by signals, so no value is ever seen half written.
package tracer

import (
	"reflect"
	"strings"
	"sync"
	"unsafe"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// ImportPath is how generated code imports this package. Snippets may not.
const ImportPath = "fore/tracer"

var state *recorder

type recorder struct {
	sync.Mutex
	sampler
	heap
	concurrent, stdout, stderr bool

	globals []variable
	calls   uint64
	// byID has every goroutine under the runtime's number, and active those that may have frames.
	byID     map[uint64]*goroutine
	active   []*goroutine
	numbered int
	holders  map[unsafe.Pointer]int
	uses     map[int][]bufferUse
}

func newRecorder(concurrent, stdout, stderr bool, shown string) *recorder {
	return &recorder{
		heap: newHeap(strings.Fields(shown)), concurrent: concurrent, stdout: stdout, stderr: stderr,
		byID: map[uint64]*goroutine{}, holders: map[unsafe.Pointer]int{}, uses: map[int][]bufferUse{},
	}
}

func lock() *recorder {
	state.Lock()
	return state
}

type variable struct {
	name    int
	pointer any
}

// operation is a send, a lock or the like. value points to what is sent or received.
type operation struct {
	site      int
	on, value any
	closed    bool
	cases     []operation
}

// moment is a step that may be recorded.
type moment struct {
	frame     *frame
	kind      wire.Moment
	results   []any
	operation *operation
}

func (r *recorder) leave(f *frame, returned bool) {
	if returned {
		f.goroutine.top = f
		r.step(moment{frame: f, results: f.results})
		r.returned, r.returnStep = f, r.steps
	}
	f.left, f.goroutine.top = true, f.parent
}

// unwindTo comes between a function's deferred calls. Unless it is returning, and
// the last of them has returned too, it is panicking.
func (r *recorder) unwindTo(f *frame) {
	if f.goroutine.innermost() != f {
		f.returning, f.recovered = false, false
	}
	if !f.returning && !f.recovered {
		r.notePanic(f.goroutine, false)
	}
	f.goroutine.top = f
}

// notePanic makes a step of the start of a panic, whose frames are all still there.
func (r *recorder) notePanic(g *goroutine, last bool) {
	f := g.innermost()
	// The last chance is taken again if the first was not recorded.
	noted := g.panicked != 0 && (!last || r.recorded >= g.panicStep)
	if f == nil || noted || exiting() {
		return
	}
	g.panicked, f.waiting = r.calls, nil
	if m := (moment{frame: f, kind: wire.Panicking}); last {
		r.steps++
		r.record(m)
	} else {
		r.step(m)
	}
	g.panicStep = r.steps
}

func (r *recorder) wait(f *frame, op *operation) {
	f.goroutine.top, f.waiting, f.site = f, op, op.site
	m := moment{frame: f, kind: wire.Waiting, operation: op}
	if r.step(m); r.recorded < r.steps {
		r.recordIfStuck(m)
	}
}

func (r *recorder) sync(f *frame, op *operation, outcome int) {
	f.goroutine.top, f.waiting, f.site = f, nil, op.site
	switch outcome {
	case wire.FoundClosed:
		op.closed, op.value = true, nil
	case wire.TookLock:
		r.holders[addressOf(op.on)] = f.goroutine.number
	case wire.FreedLock:
		if lock := addressOf(op.on); r.holders[lock] == f.goroutine.number {
			delete(r.holders, lock)
		}
	}
	r.step(moment{frame: f, operation: op})
}

// addressOf is nil for anything but a pointer.
func addressOf(on any) unsafe.Pointer {
	if v := reflect.ValueOf(on); v.Kind() == reflect.Pointer {
		return v.UnsafePointer()
	}
	return nil
}
