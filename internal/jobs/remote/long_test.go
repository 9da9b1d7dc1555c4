package remote

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/natstest"
)

func TestLongJobsFreeTheirSlotsOnBothSides(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), 0)
	d, finish := dispatch(t, config), make(chan struct{})
	employ(t, config, func(ctx context.Context, request grade.Request) (model.Report, error) {
		if terms := subprocess.TermsOf(ctx); !terms.Background {
			terms.Long()
			select {
			case <-finish:
			case <-t.Context().Done():
			}
		}
		return accept(ctx, request)
	})
	var jobs []<-chan graded
	told := make(chan struct{}, maxDeliveries)
	for range jobsPerCore + 1 {
		jobs = append(jobs, start(subprocess.WithTerms(t.Context(), subprocess.Terms{Long: func() { told <- struct{}{} }}), d, request(t)))
		receive(t, told)
	}
	expectAccepted(t, start(subprocess.WithTerms(t.Context(), subprocess.Terms{Background: true}), d, request(t)))
	close(finish)
	for _, job := range jobs {
		expectAccepted(t, job)
	}
}

func TestTheDeadlineLeavesOutTheTimeThatAJobIsHeldBack(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), quickBeat)
	config.deadline = 2 * config.silence()
	d, cores := dispatch(t, config), subprocess.NewCores(0)
	var starts atomic.Int32
	employ(t, config, func(ctx context.Context, request grade.Request) (model.Report, error) {
		ctx, end := cores.Begin(ctx)
		defer end()
		waiting, stop := context.WithTimeout(ctx, 3*config.deadline)
		defer stop()
		// With no core to be had, heavy work is held back.
		if request.Code == "held" {
			starts.Add(1)
			if _, err := subprocess.AwaitTurn(waiting, subprocess.Heavy); err == nil {
				t.Error("the job was not held back")
			}
		}
		<-waiting.Done()
		return model.Report{Result: model.Result{Verdict: model.Accepted}}, ctx.Err()
	})
	held := request(t)
	held.Code = "held"
	patient, stuck := start(t.Context(), d, held), start(t.Context(), d, request(t))
	if got := receive(t, stuck); got.err == nil {
		t.Errorf("a job that was not held back outlasted the deadline: %+v", got.Report)
	}
	expectAccepted(t, patient)
	if starts.Load() != 1 {
		t.Errorf("the job was started %d times", starts.Load())
	}
}
