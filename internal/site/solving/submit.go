package solving

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
)

// Submit records a user's code and judges it on all tests. Every page, API call and command
// that submits comes through here, so a rule on who may submit what belongs here too.
// If quick, the interpreter's rejection is returned unconfirmed.
// It fails with Unauthorized for a guest, TooLarge, or as the queue does when it is full.
func (s *Service) Submit(ctx context.Context, user *model.User, problem *spec.Problem, code string, quick bool) (model.Outcome, error) {
	if user == nil {
		return model.Outcome{}, access.ErrLogIn
	}
	code, err := CleanCode(code)
	if err != nil {
		return model.Outcome{}, err
	}
	if quick {
		return s.queue.QuickSubmit(ctx, user.ID, problem, code)
	}
	return s.queue.Submit(ctx, user.ID, problem, code)
}
