package replay

import (
	"maps"
	"slices"

	"github.com/fore-judge/fore/internal/lang/trace"
)

// after returns a step as the changes that lead to it from another state.
func (s state) after(before state) trace.Step {
	step := s.step
	step.Skipped = max(s.number-before.number-1, 0)
	if !slices.Equal(s.globals, before.globals) {
		step.Globals = s.globals
	}
	for _, stack := range s.stacks {
		if change, changed := stackChange(before.stackOf(stack.Goroutine), stack, stack.Goroutine == step.Goroutine); changed {
			step.Stacks = append(step.Stacks, change)
		}
	}
	for _, stack := range before.stacks {
		if s.stackOf(stack.Goroutine).Frames == nil {
			step.Stacks = append(step.Stacks, trace.Stack{Goroutine: stack.Goroutine})
		}
	}
	for _, number := range slices.Sorted(maps.Keys(s.objects)) {
		if old, existed := before.objects[number]; existed {
			step.Changes = appendChanges(step.Changes, trace.Address{Object: number}, old, s.objects[number])
		} else {
			step.Changes = append(step.Changes, trace.Change{Address: trace.Address{Object: number}, Value: s.objects[number]})
		}
	}
	for number := range before.objects {
		if _, exists := s.objects[number]; !exists {
			step.Freed = append(step.Freed, number)
		}
	}
	slices.Sort(step.Freed)
	return step
}

func (s state) stackOf(goroutine int) trace.Stack {
	for _, stack := range s.stacks {
		if stack.Goroutine == goroutine {
			return stack
		}
	}
	return trace.Stack{}
}

// stackChange leaves the innermost line of the running goroutine to the step's own.
func stackChange(old, now trace.Stack, running bool) (change trace.Stack, changed bool) {
	keep := 0
	for keep < min(len(old.Frames), len(now.Frames)) {
		a, b := old.Frames[keep], now.Frames[keep]
		sameLine := a.Line == b.Line || running && keep == len(now.Frames)-1
		if a.Call != b.Call || a.Omitted != b.Omitted || !sameLine || !slices.Equal(a.Variables, b.Variables) {
			break
		}
		keep++
	}
	changed = keep < max(len(old.Frames), len(now.Frames)) || !sameOperation(old.Waiting, now.Waiting)
	return trace.Stack{Goroutine: now.Goroutine, Keep: keep, Frames: now.Frames[keep:], Waiting: now.Waiting}, changed
}

func appendChanges(changes []trace.Change, at trace.Address, old, now trace.Value) []trace.Change {
	if !sameButForItems(old, now) {
		return append(changes, trace.Change{Address: at, Value: now})
	}
	for i := range now.Items {
		if !same(old.Items[i], now.Items[i]) {
			item := trace.Address{Object: at.Object, Path: append(slices.Clip(at.Path), i)}
			changes = appendChanges(changes, item, old.Items[i], now.Items[i])
		}
	}
	return changes
}

func same(a, b trace.Value) bool {
	return sameButForItems(a, b) && slices.EqualFunc(a.Items, b.Items, same)
}

func sameButForItems(a, b trace.Value) bool {
	return a.Type == b.Type && a.Text == b.Text && len(a.Items) == len(b.Items) && a.More == b.More && sameAddress(a.To, b.To) &&
		a.Offset == b.Offset && a.Len == b.Len && a.Cap == b.Cap && a.Closed == b.Closed && slices.EqualFunc(a.Keys, b.Keys, same)
}

func sameAddress(a, b *trace.Address) bool {
	return a == b || a != nil && b != nil && a.Object == b.Object && slices.Equal(a.Path, b.Path)
}

func sameOperation(a, b *trace.Operation) bool {
	if a == nil || b == nil {
		return a == b
	}
	sameValue := a.Value == b.Value || a.Value != nil && b.Value != nil && same(*a.Value, *b.Value)
	return a.Kind == b.Kind && a.Text == b.Text && a.Holder == b.Holder && sameAddress(a.On, b.On) && sameValue &&
		slices.EqualFunc(a.Cases, b.Cases, func(a, b trace.Operation) bool { return sameOperation(&a, &b) })
}

// About how many bytes of JSON each thing takes, beside its text.
const (
	stepBytes     = 60
	frameBytes    = 60
	variableBytes = 30
	valueBytes    = 24
	addressBytes  = 36
)

func sizeOf(step trace.Step) int {
	size := stepBytes + len(step.Output) + 6*len(step.Freed) + sizeOfVariables(step.Globals) + sizeOfValues(step.Results) + sizeOfOperation(step.Operation)
	for _, stack := range step.Stacks {
		size += frameBytes + sizeOfOperation(stack.Waiting)
		for _, frame := range stack.Frames {
			size += frameBytes + len(frame.Function) + sizeOfVariables(frame.Variables)
		}
	}
	for _, change := range step.Changes {
		size += addressBytes + sizeOfValues([]trace.Value{change.Value})
	}
	return size
}

func sizeOfVariables(variables []trace.Variable) (size int) {
	for _, v := range variables {
		size += variableBytes + len(v.Name)
	}
	return size
}

func sizeOfValues(values []trace.Value) (size int) {
	for _, v := range values {
		if size += valueBytes + len(v.Text) + sizeOfValues(v.Keys) + sizeOfValues(v.Items); v.To != nil {
			size += addressBytes
		}
	}
	return size
}

func sizeOfOperation(op *trace.Operation) (size int) {
	if op == nil {
		return 0
	}
	if op.Value != nil {
		size = sizeOfValues([]trace.Value{*op.Value})
	}
	for i := range op.Cases {
		size += sizeOfOperation(&op.Cases[i])
	}
	return size + 2*addressBytes + len(op.Text)
}
