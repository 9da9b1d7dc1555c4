package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/progress"
)

// A second run gets a quarter of the time that ran out, within these bounds.
const (
	leastRerun = 150 * time.Millisecond
	mostRerun  = 500 * time.Millisecond
)

// Activity is what code was doing at a Place.
type Activity uint8

// The activities.
const (
	Looping  Activity = iota + 1 // in a loop that it had not left for half of the run
	Busy                         // in the loop that turned most, though each time it ended
	Calling                      // calling the function that begins there, over and over
	Sleeping                     // in time.Sleep
	Printing                     // at the statement that printed most often
	Reached                      // nothing is known but that this statement was begun last
)

// Place is a line of the user's text at which a program was when it was stopped.
type Place struct {
	Line     int
	Activity Activity
}

// rerun is what it takes to come to a Stop again.
type rerun struct {
	engine  Engine
	program Program
	batch   Batch
	// answered counts the calls that had ended, and killed is why the judge ended the child, if it did.
	answered int
	killed   error
}

// rereadable is input that can be given a second time.
type rereadable interface {
	io.ReaderAt
	Size() int64
}

// allowRerun lets Locate work on a Stop that came of a limit, and has no line.
func (e *Executable) allowRerun(outcome Outcome, batch Batch, killed error) {
	stop := outcome.Stop
	if stop == nil || stop.Line > 0 || e.inspection != 0 {
		return
	}
	if stop.Reason == TimeLimit || stop.Reason == MemoryLimit || stop.overflowed() || stop.Reason == OutputLimit && killed != nil && !errors.Is(killed, jail.ErrResults) {
		stop.rerun = &rerun{engine: Native, program: e.program, batch: batch, answered: len(outcome.Calls), killed: killed}
		if e.binary == nil {
			stop.rerun.engine = Interp
		}
	}
}

func (s *Stop) overflowed() bool {
	return s.Reason == Crashed && strings.HasPrefix(s.Message, "fatal error: stack overflow")
}

// WithCounters returns a program that tells where it is as it runs. It cannot be cancelled, as Build cannot.
func WithCounters(program Program, interpret bool) (counted Program, err error) {
	counted = Program{Files: slices.Clone(program.Files), Entries: program.Entries}
	alias := gosource.FreePrefix(program.Files...) + "progress"
	for i, file := range counted.Files {
		if counted.Files[i], counted.Sites, err = progress.Instrument(file, alias, counted.Sites); err != nil {
			return Program{}, fmt.Errorf("adding counters: %w", err)
		}
	}
	if interpret {
		err = counted.lower(counted.Files)
	}
	return counted, err
}

// Locate finds where a program was when a limit stopped it, by running it again for a short while. So
// a run that ends well pays nothing for this. withCounters must call WithCounters. There is no Place
// for any other Stop, or if the second run does not stop.
func (s *Sandbox) Locate(ctx context.Context, stop *Stop, withCounters func(ctx context.Context, program Program, interpret bool) (Program, error)) ([]Place, error) {
	r := stop.rerun
	if r == nil {
		return nil, nil
	}
	counted, err := withCounters(ctx, r.program, r.engine == Interp)
	if err != nil || len(counted.Sites) == 0 {
		return nil, err
	}
	executable, _, err := s.Load(ctx, r.engine, counted)
	if executable == nil {
		return nil, err
	}
	defer executable.Close()
	// The call that was stopped may get there only after the others.
	tries := [][]Call{r.batch.Calls}
	if calls := r.batch.Calls; len(calls) > 1 && r.answered < len(calls) {
		tries = [][]Call{calls[r.answered : r.answered+1], calls}
	}
	for _, calls := range tries {
		outcome, err := executable.Run(ctx, r.shortBatch(calls))
		if err != nil {
			return nil, err
		}
		if outcome.Stop == nil {
			continue
		}
		if window, ok := progress.NewWindow(counted.Sites, outcome.progress); ok && outcome.Stop.Reason != Declined {
			return r.places(stop, window), nil
		}
		break
	}
	return nil, nil
}

func (r *rerun) shortBatch(calls []Call) Batch {
	batch := r.batch
	batch.Calls, batch.Stdin = calls, nil
	if input, ok := r.batch.Stdin.(rereadable); ok {
		batch.Stdin = io.NewSectionReader(input, 0, input.Size())
	}
	short := min(max(batch.Limits.CPU/4, leastRerun), mostRerun)
	if batch.Limits.CPU = short; errors.Is(r.killed, subprocess.ErrWall) {
		batch.Limits.Wall = short
	}
	return batch
}

// places reads the counters in the light of the limit that was met.
func (r *rerun) places(stop *Stop, w progress.Window) []Place {
	first := func(places ...Place) []Place {
		places = slices.DeleteFunc(places, func(p Place) bool { return p.Line <= 0 })
		return places[:min(1, len(places))]
	}
	loop, calling, reached := Place{w.Endless(), Looping}, Place{w.Busiest(progress.Call), Calling}, Place{w.Last(), Reached}
	switch sleep, throughout := w.Sleep(); {
	case stop.overflowed():
		return first(calling)
	case stop.Reason == OutputLimit:
		return first(loop, Place{w.Busiest(progress.Print), Printing}, reached)
	case stop.Reason == MemoryLimit && w.Exact():
		return first(reached)
	case stop.Reason == MemoryLimit:
		return first(loop, Place{w.Busiest(progress.Turn), Busy}, calling)
	case sleep > 0 && errors.Is(r.killed, subprocess.ErrWall) && throughout:
		return first(Place{sleep, Sleeping})
	case sleep > 0 && errors.Is(r.killed, subprocess.ErrWall):
		return append(first(loop), Place{sleep, Sleeping})
	}
	return first(loop, Place{w.Busiest(progress.Turn), Busy}, calling, reached)
}
