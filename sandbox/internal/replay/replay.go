// Package replay turns what a traced program sent into a recording: it chooses the
// steps to keep, and reduces each to its changes.
package replay

import (
	"errors"
	"math"
	"slices"

	"github.com/fore-judge/fore/internal/lang/trace"
	"github.com/fore-judge/fore/sandbox/internal/instrument"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// The beginning of a run keeps at most so many steps and about so many bytes of JSON, and so does its end.
const (
	keptSteps = trace.MaxSteps / 2
	keptBytes = trace.MaxBytes / 2
	// enoughSteps make an end that need not reach back over a gap.
	enoughSteps = 50
)

// ErrMalformed reports frames that the tracer cannot have sent.
var ErrMalformed = errors.New("the recording is malformed")

// Run is what came of a traced program.
type Run struct {
	Table          *instrument.Table
	Frames         [][]byte
	Stdout, Stderr Stream
	// Markers are what the harness may have printed.
	Markers []string
	// End is the event, message and line with which the run stopped short, if it did.
	End trace.Step
}

type replay struct {
	Run
	types []trace.Type
	// headers has one for each frame that makes a step, and frames the indexes of those.
	headers []state
	frames  []int
	failed  bool
}

// Recording keeps the beginning and the end of a run.
func (run Run) Recording() (trace.Recording, error) {
	r := &replay{Run: run}
	r.readHeaders()
	if len(r.frames) == 0 || r.failed {
		return trace.Recording{}, r.err()
	}
	steps, last := r.beginning()
	recording := trace.Recording{Types: r.types, Steps: append(steps, r.end(len(steps), last)...)}
	r.conclude(&recording)
	for _, step := range recording.Steps {
		recording.Skipped += step.Skipped
	}
	return recording, r.err()
}

func (r *replay) err() error {
	if r.failed {
		return ErrMalformed
	}
	return nil
}

// readHeaders drops each wait that turned out not to block.
func (r *replay) readHeaders() {
	var dropped int64
	for i, frame := range r.Frames {
		d := decoder{Reader: wire.Reader{Data: frame}, table: r.Table}
		r.types = append(r.types, d.newTypes()...)
		header, n := d.header(), len(r.headers)-1
		r.failed = r.failed || d.Failed
		if header.number -= dropped; n >= 0 && r.headers[n].endsAtOnceIn(header) {
			r.headers, r.frames, header.number, dropped = r.headers[:n], r.frames[:n], header.number-1, dropped+1
		}
		r.headers, r.frames = append(r.headers, header), append(r.frames, i)
	}
}

func (s state) endsAtOnceIn(next state) bool {
	return s.step.Event == trace.EventWait && !s.sleeps && next.step.Event == trace.EventSync && next.number == s.number+1 && next.step.Goroutine == s.step.Goroutine
}

// state reads the whole of a step, by its index among the headers.
func (r *replay) state(index int) state {
	d := decoder{Reader: wire.Reader{Data: r.Frames[r.frames[index]]}, table: r.Table, types: len(r.types)}
	s := d.state()
	if d.Failed {
		r.failed = true
		return state{}
	}
	s.number = r.headers[index].number
	return s
}

// step leads from one step to another. Index -1 is the start of the run.
func (r *replay) step(from, to int, before, now state) trace.Step {
	step, since := now.after(before), -1
	if from >= 0 {
		since = r.frames[from]
	}
	step.Output = r.output(since, r.frames[to])
	return step
}

func (r *replay) beginning() (steps []trace.Step, last state) {
	for size := 0; len(steps) < min(len(r.frames), keptSteps) && size < keptBytes; {
		i := len(steps)
		now := r.state(i)
		steps, last = append(steps, r.step(i-1, i, last, now)), now
		size += sizeOf(steps[i])
	}
	return steps, last
}

// end works backward, as far as the step of index first at most. before is the state before that one.
func (r *replay) end(first int, before state) (steps []trace.Step) {
	i := len(r.frames) - 1
	if i < first {
		return nil
	}
	now := r.state(i)
	// One place is kept for the step that says how the run ended.
	for size := 0; i > first && len(steps) < keptSteps-2 && size < keptBytes; i-- {
		if len(steps) >= enoughSteps && r.headers[i].number > r.headers[i-1].number+1 {
			break
		}
		earlier := r.state(i - 1)
		step := r.step(i-1, i, earlier, now)
		steps, size, now = append(steps, step), size+sizeOf(step), earlier
	}
	steps = append(steps, r.step(first-1, i, before, now))
	slices.Reverse(steps)
	return steps
}

// conclude adds what was printed last, and the step at which the run went wrong.
func (r *replay) conclude(recording *trace.Recording) {
	steps, last := recording.Steps, len(recording.Steps)-1
	rest := r.output(r.frames[len(r.frames)-1], math.MaxInt)
	for i, step := range steps {
		if step.Event == trace.EventPanic {
			steps[i].Message = "The code panics here, and recovers later."
		}
	}
	if r.End.Event == "" {
		steps[last].Output += rest
		return
	}
	open := lastPanic(steps)
	if r.End.Event == trace.EventPanic && r.headers[len(r.headers)-1].unwinding && open >= 0 {
		steps[open].Message = r.End.Message
		steps[last].Output += rest
	} else {
		end := trace.Step{Event: r.End.Event, Message: r.End.Message, Output: rest, Goroutine: steps[last].Goroutine, Line: steps[last].Line, Provided: steps[last].Provided}
		if end.Event == trace.EventDeadlock {
			r.blameOldest(&end)
		}
		steps, open = append(steps, end), last+1
	}
	// A step is at the start of its statement, and the fault may be further on.
	if r.End.Event == trace.EventPanic && r.End.Line > 0 && !steps[open].Provided {
		steps[open].Line = r.End.Line
	}
	recording.Steps, recording.Open = steps, open
}

func lastPanic(steps []trace.Step) int {
	for i, step := range slices.Backward(steps) {
		if step.Event == trace.EventPanic {
			return i
		}
	}
	return -1
}

// blameOldest puts a deadlock where the oldest goroutine waits, since the last to make a step may have ended.
func (r *replay) blameOldest(end *trace.Step) {
	last := r.state(len(r.frames) - 1)
	slices.SortFunc(last.stacks, func(a, b trace.Stack) int { return b.Goroutine - a.Goroutine })
	for _, stack := range last.stacks {
		if n := len(stack.Frames); stack.Goroutine == last.step.Goroutine && last.step.Event == trace.EventReturn {
			end.Stacks = []trace.Stack{{Goroutine: stack.Goroutine, Keep: n - 1}}
		} else if n > 0 {
			end.Goroutine, end.Line, end.Provided = stack.Goroutine, stack.Frames[n-1].Line, stack.Frames[n-1].Provided
		}
	}
}
