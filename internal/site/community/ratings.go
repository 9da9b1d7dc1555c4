package community

import (
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// MaxQuality is the best vote on a problem's quality. The worst is 1.
const MaxQuality = 5

// Ratings is what solvers think of a problem.
type Ratings struct {
	model.RatingSummary
	Own model.Rating
	// Authored says that the user wrote the problem, and so cannot rate it.
	Authored bool
}

// Ratings returns everyone's votes on the problem, and the user's.
func (f *Forum) Ratings(ctx context.Context) (r Ratings, err error) {
	if r.RatingSummary, err = f.service.store.RatingSummary(ctx, f.Problem.Slug); err != nil {
		return r, err
	}
	if r.Own, err = f.service.store.Rating(ctx, f.user.ID, f.Problem.Slug); err != nil {
		return r, err
	}
	r.Authored, err = f.service.store.Authored(ctx, f.user.ID, f.Problem.Slug)
	return r, err
}

// Rate casts, changes or takes back the user's votes on the problem. It fails with Invalid, and with
// Forbidden for the problem's author.
func (f *Forum) Rate(ctx context.Context, change model.RatingChange) error {
	if change.Quality == nil && change.Difficulty == nil {
		return fault.New(fault.Invalid, "Give a quality, a difficulty or both.")
	}
	if change.Quality != nil && (*change.Quality < 0 || *change.Quality > MaxQuality) {
		return ErrQuality
	}
	if change.Difficulty != nil {
		level := spec.Difficulty(strings.ToLower(strings.TrimSpace(string(*change.Difficulty))))
		if level != "" && !slices.Contains(spec.Difficulties(), level) {
			return fault.New(fault.Invalid, "The difficulty must be trivial, easy, medium or hard.")
		}
		change.Difficulty = &level
	}
	switch authored, err := f.service.store.Authored(ctx, f.user.ID, f.Problem.Slug); {
	case err != nil:
		return err
	case authored:
		return fault.New(fault.Forbidden, "You cannot rate your own problem.")
	}
	return f.service.store.Rate(ctx, f.user.ID, f.Problem.Slug, change)
}

// ErrQuality refuses a quality that is out of range.
var ErrQuality = fault.New(fault.Invalid, "The quality must be a whole number from 1 to 5, or 0 to take your vote back.")
