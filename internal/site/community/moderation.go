package community

import (
	"context"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/access"
)

// Suspend shuts the named user out, or lets them back in. Only a moderator may. It fails with
// NotFound, or Forbidden for other callers and for a moderator's account.
func (s *Service) Suspend(ctx context.Context, moderator *model.User, name string, suspended bool) (model.User, error) {
	user, err := s.moderated(ctx, moderator, name)
	if err != nil || user.Suspended == suspended {
		return user, err
	}
	user.Suspended = suspended
	s.log.Info("changing a suspension", "user", user.Name, "suspended", suspended, "moderator", moderator.Name)
	return user, s.store.SetSuspended(ctx, user.ID, suspended)
}

// ResetPath returns the path of a link that sets the named user's password. It is allowed and fails as
// Suspend does, and with Conflict for a suspended account.
func (s *Service) ResetPath(ctx context.Context, moderator *model.User, name string) (model.User, string, error) {
	user, err := s.moderated(ctx, moderator, name)
	if err != nil {
		return user, "", err
	}
	if user.Suspended {
		return user, "", fault.Newf(fault.Conflict, "%s is suspended, so a reset link would not work.", user.Name)
	}
	s.log.Info("issuing a reset link", "user", user.Name, "moderator", moderator.Name)
	path, err := s.accounts.IssueResetPath(ctx, user.ID)
	return user, path, err
}

// moderated finds a user whom moderators may act on. They cannot lock out or take over one another.
func (s *Service) moderated(ctx context.Context, moderator *model.User, name string) (model.User, error) {
	if err := access.RequireModerator(moderator); err != nil {
		return model.User{}, err
	}
	user, err := s.accounts.Find(ctx, name)
	if err == nil && user.Moderator {
		err = fault.Newf(fault.Forbidden, "%s is a moderator, whose account only the server's operator can change.", user.Name)
	}
	return user, err
}

// RecentComments lists comments to a moderator, newest first, less what classes keep from them. Others
// get Forbidden.
func (s *Service) RecentComments(ctx context.Context, moderator *model.User, page model.Page) (model.List[model.Comment], error) {
	if err := access.RequireModerator(moderator); err != nil {
		return model.List[model.Comment]{}, err
	}
	return model.Fetch(page, func(offset, limit int) ([]model.Comment, error) {
		return s.store.RecentComments(ctx, moderator.ID, offset, limit)
	})
}

// Disagreements lists code on which the engines differed to a moderator, newest first, less what
// classes keep from them. Others get Forbidden.
func (s *Service) Disagreements(ctx context.Context, moderator *model.User, page model.Page) (model.List[model.StoredDisagreement], error) {
	if err := access.RequireModerator(moderator); err != nil {
		return model.List[model.StoredDisagreement]{}, err
	}
	return model.Fetch(page, func(offset, limit int) ([]model.StoredDisagreement, error) {
		return s.store.Disagreements(ctx, moderator.ID, offset, limit)
	})
}

// HideComment hides a comment or shows it again, for a moderator, and returns it. A suspended user's stays
// Hidden either way. Others get Forbidden, and an unknown comment is not found.
func (s *Service) HideComment(ctx context.Context, moderator *model.User, id int64, hidden bool) (model.Comment, error) {
	if err := access.RequireModerator(moderator); err != nil {
		return model.Comment{}, err
	}
	if err := s.store.HideComment(ctx, id, hidden); err != nil {
		return model.Comment{}, err
	}
	return s.store.Comment(ctx, id)
}

// SuspendedUsers lists the suspended accounts to a moderator. Others get Forbidden.
func (s *Service) SuspendedUsers(ctx context.Context, moderator *model.User) ([]model.User, error) {
	if err := access.RequireModerator(moderator); err != nil {
		return nil, err
	}
	return s.store.SuspendedUsers(ctx)
}
