// Package challenges holds the rules by which solvers add cases to a problem, by showing that
// another's solution fails them, and by which moderators take cases back. See docs/challenges.md.
package challenges

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/store"
)

// Service holds those rules. In its methods a nil user is a guest.
type Service struct {
	store  *store.Store
	access *access.Rules
	queue  *queue.Queue
	grader *grade.Grader
	log    *slog.Logger
}

// New returns the service over a site's data.
func New(db *store.Store, rules *access.Rules, jobs *queue.Queue, grader *grade.Grader, log *slog.Logger) *Service {
	return &Service{store: db, access: rules, queue: jobs, grader: grader, log: log}
}

// List returns a problem's challenges that stand, oldest first, to anyone who may see the problem. An input is
// hidden unless the user may read the problem's solutions, gave that input, or has code that fails it.
func (s *Service) List(ctx context.Context, user *model.User, problem *spec.Problem) ([]model.Challenge, error) {
	var viewerID int64
	if user != nil {
		viewerID = user.ID
	}
	all, err := s.store.Challenges(ctx, viewerID, problem.Slug)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	if err := s.access.MayReadSolutions(ctx, user, problem, 0); !fault.Is(err, fault.Forbidden) {
		return all, err
	}
	for i, c := range all {
		if !c.Own && !c.Failed {
			// The reason for setting it aside may quote it.
			all[i].Input, all[i].InputHidden = "", true
			if c.Aside != "" {
				all[i].Aside = "It no longer fits the problem."
			}
		}
	}
	return all, nil
}

// Credit says who has added a problem's cases.
type Credit struct {
	Cases int
	// Names has each challenger once, the first at the front. It lacks deleted and suspended accounts.
	Names []string
}

// Credit returns that of a problem, to anyone who may see the problem.
func (s *Service) Credit(ctx context.Context, problem *spec.Problem) (Credit, error) {
	challengers, err := s.store.Challengers(ctx, problem.Slug)
	credit := Credit{Cases: len(challengers)}
	for _, name := range challengers {
		if name != "" && !slices.Contains(credit.Names, name) {
			credit.Names = append(credit.Names, name)
		}
	}
	return credit, err
}

// Recent lists the site's challenges to a moderator, newest first, less what classes keep from them.
// Others get Forbidden.
func (s *Service) Recent(ctx context.Context, moderator *model.User, page model.Page) (model.List[model.Challenge], error) {
	if err := access.RequireModerator(moderator); err != nil {
		return model.List[model.Challenge]{}, err
	}
	return model.Fetch(page, func(offset, limit int) ([]model.Challenge, error) {
		return s.store.RecentChallenges(ctx, moderator.ID, offset, limit)
	})
}

// TakeBack ends a case for good, and restores what it overturned. Only a moderator may, and not on a problem
// that a class keeps from them. It fails with NotFound, Invalid without a reason, or Conflict the second time.
func (s *Service) TakeBack(ctx context.Context, moderator *model.User, id int64, reason string) (model.Challenge, error) {
	if err := access.RequireModerator(moderator); err != nil {
		return model.Challenge{}, err
	}
	c, err := s.store.Challenge(ctx, moderator.ID, id)
	if err == nil {
		err = access.Explain(s.store.Embargo(ctx, moderator.ID, c.Problem))
	}
	if err == nil {
		reason, err = classroom.Reason.Clean(reason)
	}
	if err == nil {
		err = s.store.TakeBackChallenge(ctx, id, moderator.ID, reason)
	}
	if errors.Is(err, model.ErrTakenBack) {
		return model.Challenge{}, fault.New(fault.Conflict, "That case has already been taken back.")
	} else if err != nil {
		return model.Challenge{}, err
	}
	s.queue.Wake()
	s.log.Info("took back a challenge", "challenge", id, "problem", c.Problem, "reason", reason, "moderator", moderator.Name)
	return s.store.Challenge(ctx, moderator.ID, id)
}
