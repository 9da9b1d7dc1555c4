package replay

import (
	"math"
	"slices"

	"github.com/fore-judge/fore/internal/lang/trace"
	"github.com/fore-judge/fore/sandbox/internal/instrument"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// maxNesting is far beyond what the tracer sends.
const maxNesting = 2000

// state is one frame of the wire: a step, with all that there is at that step.
type state struct {
	// step lacks its changes.
	step   trace.Step
	number int64
	// unwinding says that its goroutine has a panic, and sleeps that its operation is time.Sleep.
	unwinding, sleeps bool
	stacks            []trace.Stack
	globals           []trace.Variable
	objects           map[int]trace.Value
}

// decoder trusts nothing that it reads. Once it has Failed, it gives zeros.
type decoder struct {
	wire.Reader
	table *instrument.Table
	// types is how many there are.
	types, nesting int
}

// below reads a number that must be less than limit.
func (d *decoder) below(limit int) int {
	n := d.Uint()
	if n >= uint64(limit) {
		d.Data, d.Failed = nil, true
		return 0
	}
	return int(n)
}

func (d *decoder) number() int { return d.below(math.MaxInt) }

func list[E any](d *decoder, read func() E) (items []E) {
	if d.nesting++; d.nesting > maxNesting {
		d.Data, d.Failed = nil, true
	}
	count := d.below(len(d.Data) + 1)
	items = slices.Grow(items, min(count, 128))
	for i := 0; i < count && !d.Failed; i++ {
		items = append(items, read())
	}
	d.nesting--
	return items
}

func pick[E any](d *decoder, table []E) (item E) {
	if i := d.below(len(table)); !d.Failed {
		item = table[i]
	}
	return item
}

func (d *decoder) newTypes() []trace.Type {
	kinds := []trace.Kind{
		wire.Text: trace.KindText, wire.Struct: trace.KindStruct, wire.Array: trace.KindArray, wire.Slice: trace.KindSlice, wire.Pointer: trace.KindPointer,
		wire.Map: trace.KindMap, wire.Channel: trace.KindChannel, wire.Entries: trace.KindEntries, wire.Buffer: trace.KindBuffer,
	}
	return list(d, func() trace.Type {
		return trace.Type{Name: d.table.TypeName(d.Text()), Kind: pick(d, kinds), Fields: list(d, func() string { return instrument.AsWritten(d.Text()) })}
	})
}

// header reads as far as is needed to choose which steps to keep.
func (d *decoder) header() (s state) {
	s.number = int64(d.number())
	goroutine := d.number()
	site := pick(d, d.table.Sites)
	event := pick(d, []trace.Event{wire.Usual: site.Event, wire.Waiting: trace.EventWait, wire.Panicking: trace.EventPanic})
	s.step, s.unwinding = trace.Step{Event: event, Goroutine: goroutine, Line: site.Line, Provided: site.Provided}, d.Bool()
	if event == trace.EventLine || event == trace.EventReturn {
		s.step.Column = site.Column
	}
	s.sleeps = site.Operation == "sleep"
	return s
}

func (d *decoder) state() state {
	d.newTypes()
	s := d.header()
	s.step.Results, s.step.Operation = list(d, d.value), d.operation()
	s.stacks, s.globals, s.objects = list(d, d.stack), d.variables(), map[int]trace.Value{}
	list(d, func() bool {
		number := d.number()
		s.objects[number] = d.value()
		return true
	})
	if s.step.Event == trace.EventSync && s.step.Operation != nil {
		s.step.Operation.Holder = 0
	}
	if len(s.stacks) == 0 || len(s.stacks[0].Frames) == 0 {
		d.Failed = true
	}
	return s
}

func (d *decoder) stack() trace.Stack {
	return trace.Stack{Goroutine: d.number(), Waiting: d.operation(), Frames: list(d, func() trace.Frame {
		call, site := d.number(), pick(d, d.table.Sites)
		return trace.Frame{Call: int64(call), Function: site.Function, Line: site.Line, Provided: site.Provided, Omitted: d.number(), Variables: d.variables()}
	})}
}

func (d *decoder) variables() []trace.Variable {
	variables := list(d, func() trace.Variable {
		v := pick(d, d.table.Names)
		v.Object = d.number()
		return v
	})
	later := make(map[string]bool, len(variables))
	for i, v := range slices.Backward(variables) {
		variables[i].Shadowed, later[v.Name] = later[v.Name], true
	}
	return variables
}

func (d *decoder) operation() *trace.Operation {
	index := d.below(len(d.table.Sites) + 1)
	if index == 0 {
		return nil
	}
	site := d.table.Sites[index-1]
	op := &trace.Operation{Kind: site.Operation, Text: site.Operand, Closed: d.Bool(), Holder: d.number()}
	for _, on := range list(d, d.value) {
		op.On = on.To
	}
	for _, value := range list(d, d.value) {
		op.Value = &value
	}
	for _, c := range list(d, d.operation) {
		if c != nil {
			op.Cases = append(op.Cases, *c)
		}
	}
	return op
}

func (d *decoder) value() trace.Value {
	v, parts := trace.Value{Type: d.below(d.types)}, d.Uint()
	if parts&wire.HasText != 0 {
		v.Text = d.Text()
	}
	if parts&wire.HasKeys != 0 {
		v.Keys = list(d, d.value)
	}
	if parts&wire.HasItems != 0 {
		v.Items = list(d, d.value)
	}
	if parts&wire.HasMore != 0 {
		v.More = d.number()
	}
	if parts&wire.HasTarget != 0 {
		v.To = &trace.Address{Object: d.number(), Path: list(d, d.number)}
	}
	if parts&wire.HasWindow != 0 {
		v.Offset, v.Len, v.Cap = d.number(), d.number(), d.number()
	}
	v.Closed = parts&wire.IsClosed != 0
	return v
}
