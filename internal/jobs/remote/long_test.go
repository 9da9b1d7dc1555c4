package remote

import (
	"context"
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
