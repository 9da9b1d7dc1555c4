// Package tracetest reads a trace as docs/tracing.md tells a reader to.
package tracetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/trace"
)

// State is what is known after some steps.
type State struct {
	trace.Step
	Types   []trace.Type
	Objects map[int]trace.Value
	// Goroutines have all their frames.
	Goroutines map[int]trace.Stack
	Variables  []trace.Variable
	Printed    string
}

// At returns the state after the step at an index, or after the last if it is -1.
// It fails the test if any step up to there refers to something that is not there.
func At(t testing.TB, types []trace.Type, steps []trace.Step, index int) *State {
	t.Helper()
	if index == -1 {
		index = len(steps) - 1
	}
	if index < 0 || index >= len(steps) {
		t.Fatalf("there is no step %d among %d", index, len(steps))
	}
	s := &State{Types: types, Objects: map[int]trace.Value{}, Goroutines: map[int]trace.Stack{}}
	for i, step := range steps[:index+1] {
		s.apply(step)
		if err := s.check(); err != nil {
			t.Fatalf("step %d, at line %d: %v", i, step.Line, err)
		}
	}
	return s
}

func (s *State) apply(step trace.Step) {
	s.Step, s.Printed = step, s.Printed+step.Output
	for _, stack := range step.Stacks {
		stack.Frames = slices.Concat(s.Goroutines[stack.Goroutine].Frames[:stack.Keep], stack.Frames)
		s.Goroutines[stack.Goroutine] = stack
	}
	if frames := s.Goroutines[step.Goroutine].Frames; len(frames) > 0 {
		frames[len(frames)-1].Line = step.Line
	}
	if step.Globals != nil {
		s.Variables = step.Globals
	}
	for _, change := range step.Changes {
		s.Objects[change.Object] = with(s.Objects[change.Object], change.Path, change.Value)
	}
	for _, number := range step.Freed {
		delete(s.Objects, number)
	}
}

func with(whole trace.Value, path []int, part trace.Value) trace.Value {
	if len(path) == 0 {
		return part
	}
	whole.Items = slices.Clone(whole.Items)
	whole.Items[path[0]] = with(whole.Items[path[0]], path[1:], part)
	return whole
}

func (s *State) check() error {
	variables := slices.Clone(s.Variables)
	for _, stack := range s.Goroutines {
		for _, frame := range stack.Frames {
			variables = append(variables, frame.Variables...)
		}
	}
	for _, v := range variables {
		if _, ok := s.Objects[v.Object]; !ok && v.Object != 0 {
			return fmt.Errorf("%s is in object %d, which is not there", v.Name, v.Object)
		}
	}
	for _, change := range s.Changes {
		if err := s.checkValue(change.Value); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) checkValue(v trace.Value) error {
	if v.To != nil {
		target, ok := s.Follow(*v.To)
		if _, exists := s.Objects[v.To.Object]; !exists {
			return fmt.Errorf("a %s refers to object %d, which is not there", s.Types[v.Type].Name, v.To.Object)
		}
		if ok && s.Types[v.Type].Kind == trace.KindSlice && target.Text == "" && v.Offset+v.Cap > len(target.Items)+target.More {
			return fmt.Errorf("a %s reaches beyond its %s", s.Types[v.Type].Name, s.Types[target.Type].Name)
		}
	}
	for _, part := range slices.Concat(v.Keys, v.Items) {
		if err := s.checkValue(part); err != nil {
			return err
		}
	}
	return nil
}

// Follow returns what is at an address, unless that is not shown.
func (s *State) Follow(at trace.Address) (trace.Value, bool) {
	v, ok := s.Objects[at.Object]
	for _, i := range at.Path {
		if i >= len(v.Items) {
			return v, false
		}
		v = v.Items[i]
	}
	return v, ok
}

// Frames are those of the goroutine that made the step.
func (s *State) Frames() []trace.Frame { return s.Goroutines[s.Goroutine].Frames }

// Variable finds a name as the innermost function would. Its Object is 0 if there is none.
func (s *State) Variable(name string) trace.Variable {
	for _, v := range slices.Backward(slices.Concat(s.Variables, s.Frames()[len(s.Frames())-1].Variables)) {
		if v.Name == name {
			return v
		}
	}
	return trace.Variable{}
}

// Value is that of a variable.
func (s *State) Value(name string) trace.Value { return s.Objects[s.Variable(name).Object] }

// Text writes a variable much as fmt's %v would.
func (s *State) Text(name string) string {
	if s.Variable(name).Object == 0 {
		return "…"
	}
	return s.Format(s.Value(name))
}

// Format writes a value much as fmt's %v would, but with strings quoted, and follows no pointer.
func (s *State) Format(v trace.Value) string {
	if v.Text != "" {
		return v.Text
	}
	var target trace.Value
	if v.To != nil {
		target, _ = s.Follow(*v.To)
	}
	switch s.Types[v.Type].Kind {
	case trace.KindStruct:
		return "{" + s.list(v, 0, len(v.Items)) + "}"
	case trace.KindSlice:
		return "[" + s.list(target, v.Offset, v.Offset+v.Len) + "]"
	case trace.KindMap, trace.KindChannel:
		return s.Format(target)
	case trace.KindEntries:
		return "map[" + s.list(v, 0, len(v.Items)+v.More) + "]"
	case trace.KindArray, trace.KindBuffer:
		return "[" + s.list(v, 0, len(v.Items)+v.More) + "]"
	case trace.KindPointer, trace.KindText:
	}
	return "&"
}

func (s *State) list(v trace.Value, from, to int) string {
	var items []string
	for i := from; i < min(to, len(v.Items)); i++ {
		if items = append(items, s.Format(v.Items[i])); v.Keys != nil {
			items[i] = s.Format(v.Keys[i]) + ":" + items[i]
		}
	}
	if to > len(v.Items) && to > from {
		items = append(items, "…")
	}
	return strings.Join(items, " ")
}

// Events lists the steps, as "line 3" or "send 4 jobs".
func Events(steps []trace.Step) string {
	events := make([]string, len(steps))
	for i, step := range steps {
		events[i] = fmt.Sprint(step.Event, " ", step.Line)
		if op := step.Operation; op != nil {
			events[i] = strings.TrimSpace(fmt.Sprint(events[i], " ", op.Kind, " ", op.Text))
		}
	}
	return strings.Join(events, ", ")
}
