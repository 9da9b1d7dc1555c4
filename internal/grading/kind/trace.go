package kind

import (
	"context"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// Tracer is a Solution that can be stepped through. Its Submission had Trace set.
type Tracer interface {
	// Trace records one run on one engine. If the target cannot be traced, it fails with a fault error.
	Trace(ctx context.Context, attempt Attempt, target TraceTarget) (model.Trace, error)
}

// TraceTarget is the call to record: the typed one if there is any, or else the revealed or the visible test.
type TraceTarget struct {
	Typed model.OwnTests `json:"typed,omitzero"`
	// Test is an index into the tests of a Run's result.
	Test int `json:"test"`
	// Revealed is the hidden test that has that index in one of the solver's own results, if any has.
	// RevealedBy is that result's seed.
	Revealed   *model.Test `json:"revealed,omitempty"`
	RevealedBy model.Seed  `json:"revealed_by,omitzero"`
}

// NoSuchTest refuses an index that is not among so many tests.
func NoSuchTest(index, tests int) error {
	return fault.Newf(fault.Invalid, "There is no test %d to step through. Tests count from 0, and this problem shows %s.", index, words.Count(tests, "test"))
}

// NewTrace words what came of a traced run. If it went to its end, the verdict is the one given.
func NewTrace(a Attempt, outcome sandbox.Outcome, verdict model.Verdict, test *model.Test) model.Trace {
	r := outcome.Recording
	t := model.Trace{Verdict: verdict, Engine: a.Engine, Test: test, Types: r.Types, Steps: r.Steps, Open: r.Open, Skipped: r.Skipped}
	switch {
	case outcome.Stop != nil:
		t.Verdict = VerdictOf(outcome.Stop)
		t.Message, t.Diagnostics = ExplainStop(outcome.Stop)
	case test == nil || test.Unjudged:
		t.Message = "The code ran to its end."
	case verdict == model.Accepted:
		t.Message = "The code passes this test."
	default:
		t.Message = "The code fails this test."
	}
	switch {
	case len(t.Steps) == 0 && (outcome.Stop == nil || Ran(outcome.Stop)):
		t.Notice = "There is nothing to step through, since no statement of yours ran."
	case t.Verdict == model.TimeLimit:
		t.Notice = "The run was stopped, and these are the last steps that were recorded. Code is slower while it is watched, so Run has the word on its time."
	case t.Verdict == model.MemoryLimit || t.Verdict == model.OutputLimit:
		t.Notice = "The run was stopped, and these are the last steps that were recorded."
	}
	return t
}
