package proposal

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/community"
)

const maxReasonLength = 2000

// Approve serves the revision that a moderator has read, in place of any earlier one. Only a moderator
// may, and others get Forbidden. It fails as Get does, or with Conflict if the proposal has changed,
// its slug is taken or it does not load.
func (s *Service) Approve(ctx context.Context, moderator *model.User, id int64, revision int) (model.Proposal, error) {
	return s.decide(ctx, moderator, id, func(p model.Proposal) (model.Proposal, error) {
		return s.serve(ctx, p, func() (model.Proposal, error) {
			return s.store.DecideProposal(ctx, id, revision, model.ProposalApproved, "")
		})
	})
}

// Reinstate serves a problem again as it was when it was taken down, and its solves count again. It
// needs nothing of the author. It is allowed and fails as Approve does.
func (s *Service) Reinstate(ctx context.Context, moderator *model.User, id int64, revision int) (model.Proposal, error) {
	return s.decide(ctx, moderator, id, func(p model.Proposal) (model.Proposal, error) {
		if !p.WasPublished() || p.Published.Live {
			return p, fault.New(fault.Conflict, "This problem has not been taken down.")
		}
		return s.serve(ctx, p.AsPublished(), func() (model.Proposal, error) { return s.store.ReinstateProposal(ctx, id, revision) })
	})
}

// serve puts p in the catalog once record has stored the decision.
func (s *Service) serve(ctx context.Context, p model.Proposal, record func() (model.Proposal, error)) (model.Proposal, error) {
	if s.slugTaken(p.Slug, p.ID) {
		return p, errSlugTaken
	}
	problem, err := parseStored(ctx, s.store, p)
	if err != nil {
		return p, explain(err)
	}
	if p, err = record(); err != nil {
		return p, explain(err)
	}
	problem.Added = p.Published.Since
	return p, s.catalog.Add(problem)
}

// Return hands a proposal back to its author. A revision that awaited review is refused, and one that is
// live stays so. If the live one is the latest, it is taken down. Only a moderator may, and others get
// Forbidden. It fails as Get does, with Invalid for a bad reason, or with Conflict if the proposal has changed.
func (s *Service) Return(ctx context.Context, moderator *model.User, id int64, revision int, reason string) (model.Proposal, error) {
	return s.handBack(ctx, moderator, id, reason, func(_ model.Proposal, reason string) (model.Proposal, error) {
		return s.store.DecideProposal(ctx, id, revision, model.ProposalReturned, reason)
	})
}

// ReturnLive is Return that says whether a live problem stays so, whatever its author is working on. One that
// is taken down keeps its submissions, which count again if it comes back.
func (s *Service) ReturnLive(ctx context.Context, moderator *model.User, id int64, revision int, reason string, stays bool) (model.Proposal, error) {
	return s.handBack(ctx, moderator, id, reason, func(p model.Proposal, reason string) (model.Proposal, error) {
		if !p.Published.Live {
			return s.store.DecideProposal(ctx, id, revision, model.ProposalReturned, reason)
		}
		return s.store.ReturnLiveProposal(ctx, id, revision, reason, !stays)
	})
}

func (s *Service) handBack(ctx context.Context, moderator *model.User, id int64, reason string, record func(model.Proposal, string) (model.Proposal, error)) (model.Proposal, error) {
	return s.decide(ctx, moderator, id, func(before model.Proposal) (model.Proposal, error) {
		reason, err := community.CleanText("The reason", reason, maxReasonLength)
		if err != nil {
			return before, err
		}
		p, err := record(before, reason)
		if err == nil && before.Published.Live && !p.Published.Live {
			s.catalog.Remove(p.Published.Slug)
		}
		return p, explain(err)
	})
}

// errWithdrawn covers each way of being gone, so that it does not tell whether there is a private draft.
var errWithdrawn = fault.New(fault.NotFound, "This proposal is no longer in the review queue: its author has withdrawn or deleted it. Nothing was done.")

// ToDecide is Get for a moderator who acts on a proposal that they have read. If it has gone since, the error says why.
func (s *Service) ToDecide(ctx context.Context, moderator *model.User, id int64) (model.Proposal, error) {
	p, err := s.Get(ctx, moderator, id)
	if errors.Is(err, model.ErrNotFound) {
		return p, errWithdrawn
	}
	return p, err
}

func (s *Service) decide(ctx context.Context, moderator *model.User, id int64, act func(model.Proposal) (model.Proposal, error)) (model.Proposal, error) {
	if err := access.RequireModerator(moderator); err != nil {
		return model.Proposal{}, err
	}
	s.deciding.Lock()
	defer s.deciding.Unlock()
	p, err := s.ToDecide(ctx, moderator, id)
	if err == nil {
		p, err = act(p)
	}
	if err != nil {
		return model.Proposal{}, err
	}
	return shownTo(moderator, p)
}
