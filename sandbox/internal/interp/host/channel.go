package host

import "reflect"

// MakeChan stores a new channel at target.
func (r *Runtime) MakeChan(target any, size, line int) {
	channel := reflect.ValueOf(target).Elem()
	r.callCompiled(line, func() {
		if size < 0 {
			_ = make(chan struct{}, size) // reflect words this panic differently
		}
		channel.Set(reflect.MakeChan(channel.Type(), size))
	})
}

// Send sends the value at source.
func (r *Runtime) Send(channel, source any, line int) {
	r.callCompiled(line, func() { reflect.ValueOf(channel).Send(reflect.ValueOf(source).Elem()) })
}

// Receive stores the next value at target, and reports whether the channel was still open.
func (r *Runtime) Receive(channel, target any, line int) (open bool) {
	from := reflect.ValueOf(channel)
	defer r.timers.listen(from)()
	r.callCompiled(line, func() {
		var value reflect.Value
		value, open = from.Recv()
		reflect.ValueOf(target).Elem().Set(value)
	})
	return open
}

// Close is the built-in function.
func (r *Runtime) Close(channel any, line int) { r.callCompiled(line, reflect.ValueOf(channel).Close) }

// selection collects the cases of a select statement.
type selection struct {
	cases   []reflect.SelectCase
	targets []any
}

// NewSelect returns the handle that the other select helpers take.
func NewSelect() any { return new(selection) }

func (s *selection) add(c reflect.SelectCase, target any) {
	s.cases, s.targets = append(s.cases, c), append(s.targets, target)
}

// SelectSend adds a case that sends the value at source.
func SelectSend(handle, channel, source any) {
	handle.(*selection).add(reflect.SelectCase{
		Dir: reflect.SelectSend, Chan: reflect.ValueOf(channel), Send: reflect.ValueOf(source).Elem(),
	}, nil)
}

// SelectReceive adds a case that stores a value at target.
func SelectReceive(handle, channel, target any) {
	handle.(*selection).add(reflect.SelectCase{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(channel)}, target)
}

// Select runs one of the cases and returns its index. The default case comes after all the others.
func (r *Runtime) Select(handle any, hasDefault bool, line int) (chosen int, open bool) {
	s := handle.(*selection)
	for _, c := range s.cases {
		defer r.timers.listen(c.Chan)()
	}
	if hasDefault {
		s.add(reflect.SelectCase{Dir: reflect.SelectDefault}, nil)
	}
	var value reflect.Value
	r.callCompiled(line, func() { chosen, value, open = reflect.Select(s.cases) })
	if target := s.targets[chosen]; target != nil {
		reflect.ValueOf(target).Elem().Set(value)
	}
	return chosen, open
}
