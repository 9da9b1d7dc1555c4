package queue

import (
	"context"
	"fmt"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

// A Revision is what rejudging makes of a solution.
type Revision struct {
	// Submission is as it stood before.
	Submission model.Submission
	Result     model.Result
	// Conclusive is false if the judge could not tell, and the old verdict stands.
	Conclusive bool
}

// Rejudge grades a stored solution against p at once, with its recorded seed.
// In a dry run nothing is written.
func (q *Queue) Rejudge(ctx context.Context, submissionID int64, p *spec.Problem, dryRun bool) (Revision, error) {
	sub, err := q.store.Submission(ctx, submissionID)
	if err != nil {
		return Revision{}, fmt.Errorf("submission %d: %w", submissionID, err)
	}
	report, err := q.gradeSubmission(ctx, sub, p, model.Rejudge)
	if err == nil && q.deservesRetry(store.Job{}, sub, report) {
		report, err = q.gradeSubmission(ctx, sub, p, model.Rejudge)
	}
	if err != nil {
		return Revision{}, err
	}
	revision := Revision{Submission: sub, Result: report.Result, Conclusive: !report.CompilerAway && conclusive(sub, report.Result)}
	if revision.Result, err = q.store.WithChallenges(ctx, report); err == nil && revision.Conclusive && !dryRun {
		_, err = q.record(sub, model.Rejudge, report)
	}
	return revision, err
}
