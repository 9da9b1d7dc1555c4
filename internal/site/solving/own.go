package solving

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// MayAskAnswers reports whether the caller is told what a problem wants for arguments that they type.
// Nobody is for a class's own problem, and no student is while the problem is in their open assignment:
// runs are not recorded, so the teacher would not see the asking.
func (s *Service) MayAskAnswers(ctx context.Context, userID int64, problem *spec.Problem) (bool, error) {
	if classroom.IsPrivate(problem.Slug) {
		return false, nil
	} else if userID == 0 {
		return true, nil
	}
	err := s.store.Embargo(ctx, userID, problem.Slug)
	if _, assigned := errors.AsType[*classroom.EmbargoError](err); assigned {
		return false, nil
	}
	return err == nil, err
}
