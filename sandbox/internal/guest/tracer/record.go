package tracer

import (
	"reflect"
	"runtime"
	"strconv"
	"syscall"

	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// record sends the whole state, and returns its cost in bytes. All values are read before
// any is written, since one array may turn out to be part of another.
func (r *recorder) record(m moment) int {
	if r.concurrent && runtime.GOMAXPROCS(0) > 1 {
		runtime.GOMAXPROCS(1) // Only a test file can have raised it.
	}
	r.begin()
	results := make([]node, len(m.results))
	for i, pointer := range m.results {
		results[i] = r.read(reflect.ValueOf(pointer).Elem())
	}
	op := r.readOperation(m.operation)
	var stacks []stack
	var globals []binding
	for i, g := range r.shownGoroutines(m.frame.goroutine) {
		if stacks = append(stacks, r.readStack(g)); i == 0 {
			globals = r.readVariables(r.globals)
		}
	}

	w := &r.out
	w.Data = w.Data[:0]
	r.writeTypes()
	w.Uint(r.steps)
	r.write(m.frame.goroutine.number, m.frame.site, int(m.kind))
	w.Bool(m.frame.goroutine.panicked != 0)
	r.writeValues(results)
	r.writeOperation(op)
	r.write(len(stacks))
	for _, s := range stacks {
		r.writeStack(s)
	}
	r.writeVariables(globals)
	r.writeObjects()

	r.mark()
	guest.Record(w.Data)
	r.recorded = r.steps
	return len(w.Data) + r.unshown
}

// mark lets the judge tell what was printed before this step. A failed write only moves that to a later one.
func (r *recorder) mark() {
	mark := []byte(wire.MarkStart + strconv.Itoa(r.sent) + wire.MarkEnd)
	if r.sent++; r.stdout {
		_, _ = syscall.Write(syscall.Stdout, mark)
	}
	if r.stderr {
		_, _ = syscall.Write(syscall.Stderr, mark)
	}
}

// binding is a variable that has been read.
type binding struct {
	name  int
	place region
}

type stack struct {
	number  int
	waiting *readOperation
	// frames and their variables begin with the innermost.
	frames    []frame
	variables [][]binding
}

type readOperation struct {
	*operation
	holder    int
	on, value []node
	cases     []*readOperation
}

func (r *recorder) readVariables(variables []variable) []binding {
	bindings := make([]binding, 0, len(variables))
	for _, v := range variables {
		if v.pointer != nil && r.room > -2*spareValues {
			bindings = append(bindings, binding{v.name, r.readVariable(reflect.ValueOf(v.pointer))})
		}
	}
	r.follow()
	return bindings
}

func (r *recorder) readStack(g *goroutine) stack {
	s := stack{number: g.number, waiting: r.readOperation(g.top.waiting)}
	for _, f := range g.shownFrames() {
		s.frames = append(s.frames, *f)
		s.variables = append(s.variables, r.readVariables(f.variables[:min(f.inScope, len(f.variables))]))
	}
	return s
}

func (r *recorder) readOperation(op *operation) *readOperation {
	if op == nil {
		return nil
	}
	read := &readOperation{operation: op, holder: r.holders[addressOf(op.on)]}
	if on := reflect.ValueOf(op.on); on.Kind() == reflect.Pointer || on.Kind() == reflect.Chan {
		read.on = []node{r.read(on)}
	}
	if value := reflect.ValueOf(op.value); value.Kind() == reflect.Pointer {
		read.value = []node{r.read(value.Elem())}
	}
	for i := range op.cases {
		read.cases = append(read.cases, r.readOperation(&op.cases[i]))
	}
	return read
}

func (r *recorder) writeOperation(op *readOperation) {
	if op == nil {
		r.write(0)
		return
	}
	r.write(op.site + 1)
	r.out.Bool(op.closed)
	r.write(op.holder)
	r.writeValues(op.on)
	r.writeValues(op.value)
	r.write(len(op.cases))
	for _, c := range op.cases {
		r.writeOperation(c)
	}
}

func (r *recorder) writeStack(s stack) {
	r.write(s.number)
	r.writeOperation(s.waiting)
	r.write(len(s.frames))
	for i, depth := len(s.frames)-1, 0; i >= 0; i-- {
		f := &s.frames[i]
		r.out.Uint(f.number)
		r.write(f.site, f.depth-depth-1)
		r.writeVariables(s.variables[i])
		depth = f.depth
	}
}

func (r *recorder) writeVariables(bindings []binding) {
	r.write(len(bindings))
	for _, b := range bindings {
		object, _, _ := r.locate(b.place)
		r.write(b.name, object)
	}
}
