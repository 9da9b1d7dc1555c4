package queue

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Shrink returns a submission's result with the smallest case that it finds in place of the failed one.
// Nothing is recorded.
func (q *Queue) Shrink(ctx context.Context, p *spec.Problem, sub model.Submission) (model.Result, error) {
	found, err := q.try(ctx, User(sub.UserID), shrinking, grade.ShrinkRequest(p, sub.Code, sub.Result))
	return sub.Result.WithSmallest(found), err
}
