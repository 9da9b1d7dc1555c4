package community

import (
	"context"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
)

// Suspend shuts the named user out, or lets them back in.
func (s *Service) Suspend(ctx context.Context, moderator *model.User, name string, suspended bool) (model.User, error) {
	user, err := s.moderated(ctx, name)
	if err != nil || user.Suspended == suspended {
		return user, err
	}
	user.Suspended = suspended
	s.log.Info("changing a suspension", "user", user.Name, "suspended", suspended, "moderator", moderator.Name)
	return user, s.store.SetSuspended(ctx, user.ID, suspended)
}

// ResetPath returns the path of a link that sets the named user's password.
func (s *Service) ResetPath(ctx context.Context, moderator *model.User, name string) (model.User, string, error) {
	user, err := s.moderated(ctx, name)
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
func (s *Service) moderated(ctx context.Context, name string) (model.User, error) {
	user, err := s.accounts.Find(ctx, name)
	if err == nil && user.Moderator {
		err = fault.Newf(fault.Forbidden, "%s is a moderator, whose account only the server's operator can change.", user.Name)
	}
	return user, err
}
