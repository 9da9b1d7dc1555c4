package kind

import (
	"context"
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// Blame tells the grader which stop, if any, a result is about, so that it can look for that stop's line.
func (a Attempt) Blame(stop *sandbox.Stop) {
	if f := a.Findings; f != nil {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.blamed = stop
	}
}

// TakeBlamed returns the stop that was blamed last, once.
func (f *Findings) TakeBlamed() (stop *sandbox.Stop) {
	f.mu.Lock()
	defer f.mu.Unlock()
	stop, f.blamed = f.blamed, nil
	return stop
}

// Whereabouts says where code was when a limit stopped it.
type Whereabouts struct {
	Diagnostics []model.Diagnostic
	// stopped is what ExplainStop says, and sentences follow it.
	stopped, sentences string
}

// Locate runs code again to find the line of a stop that has none. The stop may be nil. If the
// search fails the verdict is as good without it, so the Whereabouts are then empty.
func (e Engines) Locate(ctx context.Context, stop *sandbox.Stop) (w Whereabouts) {
	if stop == nil {
		return w
	}
	places, _ := e.Sandbox.Locate(ctx, stop, e.Analyzer.WithCounters)
	w.stopped, _ = ExplainStop(stop)
	if len(places) > 0 && !strings.HasSuffix(w.stopped, ".") {
		w.sentences = "."
	}
	for _, place := range places {
		sentence, note := describePlace(place.Activity, stop.Reason)
		w.sentences += " " + fmt.Sprintf(sentence, place.Line)
		w.Diagnostics = append(w.Diagnostics, model.Diagnostic{Line: place.Line, Column: 1, Message: note})
	}
	return w
}

// AddTo adds to a message, if that tells of the stop.
func (w Whereabouts) AddTo(message string) string {
	return strings.Replace(message, w.stopped, w.stopped+w.sentences, 1)
}

// describePlace gives a sentence that takes the line's number, and a note to stand on that line.
func describePlace(activity sandbox.Activity, reason sandbox.Reason) (sentence, note string) {
	switch activity {
	case sandbox.Looping:
		question := "does it ever end?"
		if reason == sandbox.TimeLimit {
			question += " If it does, it is too slow."
		}
		return "The loop on line %d was still running: " + question, "this loop was still running when the code was stopped: " + question
	case sandbox.Busy:
		return "The loop on line %d was the busiest.", "this loop ends, but it turned more often than any other: can it do less?"
	case sandbox.Calling:
		return "The function on line %d was being called over and over: do those calls ever end?", "this function was being called over and over when the code was stopped"
	case sandbox.Sleeping:
		return "It was asleep on line %d: must it sleep so long?", "the code was asleep here when its time ran out"
	case sandbox.Printing:
		return "It printed most often on line %d.", "this line printed most often"
	}
	return "The last statement that it began is on line %d.", "this is the last statement that the code began"
}
