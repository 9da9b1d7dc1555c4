package signin

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/store"
)

// Newcomer returns who has just signed in on a browser and has no account yet. It fails with NotFound.
func (s *Service) Newcomer(ctx context.Context, browser string) (model.Newcomer, error) {
	newcomer, err := s.store.Newcomer(ctx, account.Digest(browser))
	if errors.Is(err, model.ErrNotFound) {
		return newcomer, fault.Newf(fault.NotFound, "That sign-in has expired. Sign in with %s again.", s.Provider())
	}
	return newcomer, err
}

// Enrol makes an account without a password for a browser's newcomer. It fails as Newcomer does, with
// Invalid for a bad name, and with Conflict for a taken one.
func (s *Service) Enrol(ctx context.Context, browser, name string) (model.User, error) {
	newcomer, err := s.Newcomer(ctx, browser)
	if err != nil {
		return model.User{}, err
	}
	if name, err = s.accounts.FreeName(ctx, name); err != nil {
		return model.User{}, err
	}
	user, err := s.store.CreateLinkedUser(ctx, store.NewUser{Name: name, NameKey: account.NameKey(name)}, newcomer.ProviderIdentity)
	switch {
	case errors.Is(err, store.ErrNameTaken):
		return model.User{}, account.NameTaken(name)
	case errors.Is(err, store.ErrAlreadyLinked):
		return model.User{}, fault.Newf(fault.Conflict, "You have an account by now. Sign in with %s again.", s.Provider())
	}
	return user, err
}

// Adopt links a browser's newcomer to the account of a user who has just given their password. It
// fails as Newcomer does, or with Conflict.
func (s *Service) Adopt(ctx context.Context, browser string, userID int64) error {
	newcomer, err := s.Newcomer(ctx, browser)
	if err != nil {
		return err
	}
	return s.link(ctx, userID, newcomer.ProviderIdentity)
}
