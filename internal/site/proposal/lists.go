package proposal

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/access"
)

// Own lists a user's proposals to that user, newest first. A guest, whose ID is 0, has none.
// It refuses nothing.
func (s *Service) Own(ctx context.Context, userID int64) ([]model.Proposal, error) {
	return s.store.ProposalsBy(ctx, userID)
}

// Pending lists to a moderator the proposals that await one, longest waiting first. Others get Forbidden.
func (s *Service) Pending(ctx context.Context, moderator *model.User, page model.Page) (model.List[model.Proposal], error) {
	if err := access.RequireModerator(moderator); err != nil {
		return model.List[model.Proposal]{}, err
	}
	return model.Fetch(page, func(offset, limit int) ([]model.Proposal, error) {
		return s.store.PendingProposals(ctx, offset, limit)
	})
}

// Published lists to a moderator the proposals that have ever been approved, each as it last was: those
// that are taken down, then the newest. Others get Forbidden.
func (s *Service) Published(ctx context.Context, moderator *model.User, page model.Page) (model.List[model.Proposal], error) {
	if err := access.RequireModerator(moderator); err != nil {
		return model.List[model.Proposal]{}, err
	}
	return model.Fetch(page, func(offset, limit int) ([]model.Proposal, error) {
		published, err := s.store.PublishedProposals(ctx, offset, limit)
		for i, p := range published {
			published[i] = p.AsPublished()
		}
		return published, err
	})
}
