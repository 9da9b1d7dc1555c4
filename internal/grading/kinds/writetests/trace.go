package writetests

import (
	"context"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
)

// Trace implements kind.Tracer. It shows the solver's tests as they run on a correct implementation.
func (j *solution) Trace(ctx context.Context, a kind.Attempt, target kind.TraceTarget) (model.Trace, error) {
	if _, err := (kind.Callable{}).Read(target.Typed.Args); err != nil {
		return model.Trace{}, err
	}
	var trials []trial
	for _, one := range j.implementations(false) {
		trials = append(trials, trial{implementation: one})
	}
	i := target.Test
	switch {
	case i < 0 || i >= len(trials) && target.Revealed == nil:
		return model.Trace{}, kind.NoSuchTest(i, len(trials))
	case i >= len(trials) || trials[i].buggy:
		return model.Trace{}, fault.New(fault.Invalid, "Tests can be stepped through only on correct code, since what a bug does stays hidden.")
	}
	if err := j.run(ctx, a, trials, i, uint64(j.Seed)); err != nil {
		return model.Trace{}, err
	}
	row := trials[i].row()
	t := kind.NewTrace(a, trials[i].last.Outcome, trials[i].verdict(), &row)
	switch {
	case trials[i].last.Stop != nil:
		t.Message, t.Diagnostics = trials[i].explainStop()
	case row.Passed:
		t.Message = "The tests pass on " + trials[i].label + "."
	default:
		t.Message = trials[i].last.Culprit() + " fails on " + trials[i].label + "."
	}
	return t, nil
}
