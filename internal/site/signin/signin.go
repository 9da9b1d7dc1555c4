// Package signin holds the rules for getting in through an OpenID Connect provider, and for who may
// sign up with a password. An account is tied to issuer and subject, never to a name or an address.
//
// A browser is known by the secret of package forms.
package signin

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/openid"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/store"
)

// CallbackPath is where on the site the provider sends people back to.
const CallbackPath = "/signin/callback"

// Config holds an operator's choices. The zero value is a site with passwords alone.
type Config struct {
	// Provider has no Issuer if there is none.
	Provider openid.Config
	// Name is what pages call the provider.
	Name             string
	NoPasswordSignUp bool
}

// Service signs people in. Methods that use the provider must not be called if there is none.
type Service struct {
	config   Config
	provider *openid.Client
	store    *store.Store
	accounts *account.Service
	log      *slog.Logger
}

// New returns a service for the site at publicURL.
func New(config Config, publicURL string, db *store.Store, accounts *account.Service, log *slog.Logger) *Service {
	return &Service{config, openid.New(config.Provider, publicURL+CallbackPath), db, accounts, log}
}

// Provider returns the provider's name, or "" if there is none.
func (s *Service) Provider() string {
	if s.config.Provider.Issuer == "" {
		return ""
	}
	return s.config.Name
}

// TakesPasswordSignUps reports whether SignUp is open.
func (s *Service) TakesPasswordSignUps() bool { return !s.config.NoPasswordSignUp }

// SignUp creates an account with a password. Anyone may, unless the operator has turned that off. It
// fails with Forbidden, or as account.Service.Create does.
func (s *Service) SignUp(ctx context.Context, name, password string) (model.User, error) {
	switch {
	case s.TakesPasswordSignUps():
		return s.accounts.Create(ctx, name, password, false)
	case s.Provider() == "":
		return model.User{}, fault.New(fault.Forbidden, "Signing up is turned off on this site. Ask whoever runs it for an account.")
	}
	return model.User{}, fault.Newf(fault.Forbidden, "Signing up with a password is turned off. Sign in with %s on the site's login page.", s.Provider())
}

// Linked returns who a user is at the provider, to that user, or nil if they have not linked it.
func (s *Service) Linked(ctx context.Context, userID int64) (*model.ProviderIdentity, error) {
	all, err := s.store.ProviderIdentities(ctx, userID)
	if i := slices.IndexFunc(all, func(id model.ProviderIdentity) bool { return id.Issuer == s.config.Provider.Issuer }); i >= 0 {
		return &all[i], nil
	}
	return nil, err
}

// Unlink stops the provider from signing a user in. Only that user may, once they have given their
// password. It fails with Conflict if they have none.
func (s *Service) Unlink(ctx context.Context, userID int64) error {
	err := s.store.UnlinkIdentity(ctx, userID, s.config.Provider.Issuer)
	if errors.Is(err, store.ErrOnlyWayIn) {
		return fault.Newf(fault.Conflict, "%s is your only way in. Set a password first.", s.Provider())
	}
	return err
}

func (s *Service) link(ctx context.Context, userID int64, id model.ProviderIdentity) error {
	err := s.store.LinkIdentity(ctx, userID, id)
	if !errors.Is(err, store.ErrAlreadyLinked) {
		return err
	}
	if own, err := s.Linked(ctx, userID); err != nil {
		return err
	} else if own != nil {
		return fault.Newf(fault.Conflict, "This account is already linked to another %s account. Unlink that one first.", s.Provider())
	}
	return fault.Newf(fault.Conflict, "That %s account is already linked to another account here.", s.Provider())
}
