package host

import (
	"bytes"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
)

// frame is one call of a function that has defer statements.
type frame struct{ deferred []deferredCall }

type deferredCall struct {
	call     func()
	recovers bool // the deferred function itself calls recover
}

// NewFrame returns the handle that Protect and Defer take.
func NewFrame() any { return new(frame) }

// Defer is the defer statement.
func Defer(handle any, call func(), recovers bool) {
	f := handle.(*frame)
	f.deferred = append(f.deferred, deferredCall{call, recovers})
}

// Protect runs a function's body and then the calls that it deferred.
func (r *Runtime) Protect(handle any, body func()) {
	f := handle.(*frame)
	r.catchers.Add(1)
	returned := false
	defer func() {
		if returned {
			return
		}
		if fault := recover(); fault != nil {
			panic(fault) // It is none of the program's, as catch has those.
		}
		// runtime.Goexit runs the deferred calls too.
		r.catchers.Add(-1)
		r.Protect(handle, func() {})
	}()
	current := r.catch(body)
	for len(f.deferred) > 0 {
		last := len(f.deferred) - 1
		next := f.deferred[last]
		f.deferred = f.deferred[:last]
		current = r.runDeferred(next, current)
	}
	returned = true
	r.catchers.Add(-1)
	if current != nil {
		r.raise(current)
	}
}

// runDeferred returns the panic that is in progress after the call.
func (r *Runtime) runDeferred(deferred deferredCall, current *userPanic) *userPanic {
	if current != nil && deferred.recovers {
		r.handovers.put(current)
		defer r.handovers.take() // the call may fail before it takes the panic
	}
	raised := r.catch(deferred.call)
	if raised != nil {
		first := raised
		for first.aborted != nil {
			first = first.aborted
		}
		first.aborted = current
		return raised
	}
	if current != nil && current.recovered {
		return nil
	}
	return current
}

// TakePanic is the first thing that a function which calls recover does. It returns the handle that Recover takes: the
// panic in progress if this very call was deferred, and otherwise nothing.
func (r *Runtime) TakePanic() any { return r.handovers.take() }

// Recover is the built-in function.
func (r *Runtime) Recover(handle any) any {
	p := handle.(*userPanic)
	if p == nil || p.recovered {
		return nil
	}
	if p.uncertain != "" {
		r.decline(p.line, p.uncertain)
	}
	p.recovered = true
	return p.value
}

// MarkRecovering notes a function value that calls recover, in case it is deferred.
func (r *Runtime) MarkRecovering(function any) { r.recovering.Store(runtimetype.Word(function), true) }

// IsRecovering reports whether a function value was marked.
func (r *Runtime) IsRecovering(function any) bool {
	_, marked := r.recovering.Load(runtimetype.Word(function))
	return marked
}

// handovers hands a panic to the deferred call that its goroutine is about to make.
type handovers struct {
	open        atomic.Int64 // spares most calls the cost of finding their goroutine
	byGoroutine sync.Map
}

func (h *handovers) put(p *userPanic) {
	h.open.Add(1)
	h.byGoroutine.Store(goroutineID(), p)
}

func (h *handovers) take() *userPanic {
	if h.open.Load() == 0 {
		return nil
	}
	p, found := h.byGoroutine.LoadAndDelete(goroutineID())
	if !found {
		return nil
	}
	h.open.Add(-1)
	return p.(*userPanic)
}

func goroutineID() string {
	var trace [32]byte
	id, _, _ := bytes.Cut(trace[:runtime.Stack(trace[:], false)], []byte("["))
	return string(id)
}
