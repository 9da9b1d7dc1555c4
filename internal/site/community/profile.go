package community

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
)

// Profile is what anyone may know about a user. It holds no code, and nothing of private problems.
type Profile struct {
	User     model.User
	Standing model.Standing
	Follows  model.FollowCounts
	// Following names those whom the user follows.
	Following []string
	// Followers is the first page of Service.Followers.
	Followers model.List[string]
	Tracks    []TrackProgress
	// Round adds up the scorecards of all the Tracks.
	Round model.Round
	// Solves are newest first.
	Solves []Solve
	// Authored are the problems that the user proposed.
	Authored []*spec.Problem
	// Challenged are the problems to which the user has added cases, the latest first.
	Challenged []Challenged
}

// TrackProgress is how far a user has come in a track.
type TrackProgress struct {
	catalog.Track
	Solved int
	// Holes are its scorecard, in the order of Problems, and Round their total.
	Holes []Hole
	Round model.Round
}

// Solve is a user's record on a problem.
type Solve struct {
	model.Solve
	Problem *spec.Problem
}

// Profile returns the named user's profile, as the viewer sees it. viewerID is 0 for a guest. Anyone
// may ask. It fails with NotFound.
func (s *Service) Profile(ctx context.Context, viewerID int64, name string) (p Profile, err error) {
	if p.User, err = s.accounts.Find(ctx, name); err != nil {
		return p, err
	}
	if p.Standing, err = s.store.Standing(ctx, p.User.ID); err != nil {
		return p, err
	}
	if p.Follows, err = s.store.FollowCounts(ctx, p.User.ID, viewerID); err != nil {
		return p, err
	}
	if p.Following, err = s.store.Following(ctx, p.User.ID); err != nil {
		return p, err
	}
	if p.Followers, err = s.Followers(ctx, p.User.ID, model.Page{Number: 1, Size: followersOnProfile}); err != nil {
		return p, err
	}
	if p.Authored, err = s.authored(ctx, p.User.ID); err != nil {
		return p, err
	}
	if p.Challenged, err = s.challenged(ctx, p.User.ID); err != nil {
		return p, err
	}
	solves, err := s.store.Solves(ctx, p.User.ID)
	p.addProgress(s.catalog.Tracks(), solves)
	s.addScorecards(ctx, &p, solves)
	return p, err
}

func (p *Profile) addProgress(tracks []catalog.Track, solves map[string]model.Solve) {
	for _, track := range tracks {
		progress := TrackProgress{Track: track}
		for _, problem := range track.Problems {
			if solve, ok := solves[problem.Slug]; ok {
				progress.Solved++
				p.Solves = append(p.Solves, Solve{solve, problem})
			}
		}
		p.Tracks = append(p.Tracks, progress)
	}
	slices.SortStableFunc(p.Solves, func(a, b Solve) int { return b.SolvedAt.Compare(a.SolvedAt) })
}

func (s *Service) authored(ctx context.Context, userID int64) ([]*spec.Problem, error) {
	proposals, err := s.store.ProposalsBy(ctx, userID)
	var problems []*spec.Problem
	for _, proposal := range proposals {
		if problem, ok := s.catalog.Get(proposal.Published.Slug); ok && proposal.Published.Live {
			problems = append(problems, problem)
		}
	}
	return problems, err
}

// Follow makes the user follow the named one, or stop, and returns that one. Any user may. It fails
// with NotFound, or Forbidden for oneself.
func (s *Service) Follow(ctx context.Context, user *model.User, name string, follow bool) (model.User, error) {
	if err := access.RequireUser(user); err != nil {
		return model.User{}, err
	}
	other, err := s.accounts.Find(ctx, name)
	if err != nil {
		return other, err
	}
	if other.ID == user.ID {
		return other, fault.New(fault.Forbidden, "You cannot follow yourself.")
	}
	return other, s.store.SetFollowing(ctx, user.ID, other.ID, follow)
}
