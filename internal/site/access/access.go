// Package access decides who may see a problem, and who may read what others
// wrote about it. Every page and API route asks here.
package access

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/store"
)

// The usual reasons for which MayReadSolutions refuses.
var (
	ErrUnsolved   = fault.New(fault.Forbidden, "Solve this problem to see others' solutions and comments.")
	ErrConfirming = &fault.Error{
		Code:       fault.Forbidden,
		Message:    "Your solution is accepted. Others' solutions open as soon as the compiler has confirmed it.",
		RetryAfter: 5 * time.Second,
	}
)

// Rules answers for one site. In its methods a nil user is a guest.
type Rules struct {
	store    *store.Store
	problems lookup.Problems
	queue    *queue.Queue
}

// New returns the rules over a site's data.
func New(db *store.Store, problems *catalog.Catalog, jobs *queue.Queue) *Rules {
	return &Rules{store: db, problems: lookup.New(db, problems), queue: jobs}
}

// Problem returns a problem that the user may see, by its slug or a former one. Any other fails with NotFound.
func (r *Rules) Problem(ctx context.Context, user *model.User, slug string) (*spec.Problem, error) {
	if problem, err := r.problems.FindFor(ctx, user, slug); !errors.Is(err, model.ErrNotFound) {
		return problem, err
	}
	return nil, fault.Newf(fault.NotFound, "There is no problem called %.80q.", slug)
}

// MovedTo returns the slug of a problem that the user may see and that once had this one. Otherwise it
// returns "". It refuses nothing.
func (r *Rules) MovedTo(ctx context.Context, user *model.User, slug string) (string, error) {
	problem, err := r.problems.FindFor(ctx, user, slug)
	if errors.Is(err, model.ErrNotFound) || err == nil && strings.EqualFold(problem.Slug, strings.TrimSpace(slug)) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return problem.Slug, nil
}

// MayReadSolutions refuses as Forbidden unless the user may read, vote on and add to a
// problem's solutions, comments and ratings. Its author need not solve it, but moderators must.
// Someone who has just been accepted is kept waiting for the compiler, up to confirmationWait.
func (r *Rules) MayReadSolutions(ctx context.Context, user *model.User, problem *spec.Problem, confirmationWait time.Duration) error {
	if user == nil {
		return ErrUnsolved
	}
	if err := r.store.Embargo(ctx, user.ID, problem.Slug); err != nil {
		return Explain(err)
	}
	if authored, err := r.store.Authored(ctx, user.ID, problem.Slug); err != nil || authored {
		return err
	}
	if unlocked, err := r.queue.AwaitUnlock(ctx, user.ID, problem.Slug, confirmationWait); err != nil || unlocked {
		return err
	}
	switch progress, err := r.store.Progress(ctx, user.ID, problem.Slug); {
	case err != nil:
		return err
	case progress == model.Unsolved:
		return ErrUnsolved
	case progress == model.Solved:
		return ErrConfirming
	}
	return nil
}
