// Package account holds the rules for names, passwords, sessions, API tokens
// and reset links. Pages, the API and the command line all go through it.
// Its refusals are errors of package fault.
package account

import (
	"cmp"
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

// Service manages the accounts in a store. A method that takes a userID acts for that
// user, whom the caller has identified by a session or token. Those that hash a password also
// fail with Unavailable when too many wait. A method refuses nothing else unless it says so.
type Service struct {
	store  *store.Store
	hasher *hasher
}

// New returns a service for the accounts in db.
func New(db *store.Store) *Service {
	return &Service{store: db, hasher: newHasher()}
}

// Create adds an account. Anyone may, but only the operator may make a moderator. It fails with
// Invalid for a bad name or password, and Conflict for a taken name.
func (s *Service) Create(ctx context.Context, name, password string, moderator bool) (model.User, error) {
	name, err := s.FreeName(ctx, name)
	if err != nil {
		return model.User{}, err
	}
	hash, err := s.hashNewPassword(ctx, password)
	if err != nil {
		return model.User{}, err
	}
	user, err := s.store.CreateUser(ctx, store.NewUser{Name: name, NameKey: NameKey(name), PasswordHash: hash, Moderator: moderator})
	if errors.Is(err, store.ErrNameTaken) {
		return model.User{}, NameTaken(name)
	}
	return user, err
}

// FreeName returns a name as it would be shown, if a new account can have it. Asking first keeps a
// refused sign-up from costing a hash. Anyone may. It fails with Invalid or Conflict.
func (s *Service) FreeName(ctx context.Context, name string) (string, error) {
	name, err := cleanName(name)
	if err != nil {
		return "", err
	}
	switch _, err := s.store.UserByNameKey(ctx, NameKey(name)); {
	case err == nil:
		return "", NameTaken(name)
	case !errors.Is(err, model.ErrNotFound):
		return "", err
	}
	return name, nil
}

// NameTaken is the refusal of a name that another account has.
func NameTaken(name string) error { return fault.Newf(fault.Conflict, "The name %s is taken.", name) }

// Find returns the account with the given name, in any letter case. Anyone may ask. It fails with
// NotFound.
func (s *Service) Find(ctx context.Context, name string) (model.User, error) {
	user, err := s.store.UserByNameKey(ctx, NameKey(name))
	if errors.Is(err, model.ErrNotFound) {
		return model.User{}, fault.Newf(fault.NotFound, "There is no user named %.40q.", name)
	}
	return user, err
}

// SetModerator makes a user a moderator, or an ordinary user again. Only the operator may. It fails
// with Conflict for a suspended user.
func (s *Service) SetModerator(ctx context.Context, user model.User, moderator bool) error {
	if moderator && user.Suspended {
		return fault.Newf(fault.Conflict, "%s is suspended. Lift that first.", user.Name)
	}
	return s.store.SetModerator(ctx, user.ID, moderator)
}

// LogIn returns the account that a name and password belong to. An unknown name, or an account
// without a password, gets the same answer as a wrong password, after the same work. Anyone may try.
// It fails with Unauthorized, or Forbidden for a suspended account.
func (s *Service) LogIn(ctx context.Context, name, password string) (model.User, error) {
	var hash string
	user, err := s.store.UserByNameKey(ctx, NameKey(name))
	if err == nil {
		hash, err = s.store.PasswordHash(ctx, user.ID)
	}
	if err != nil && !errors.Is(err, model.ErrNotFound) {
		return model.User{}, err
	}
	switch ok, err := s.hasher.verify(ctx, cmp.Or(hash, decoyHash()), password); {
	case err != nil:
		return model.User{}, err
	case !ok:
		return model.User{}, fault.New(fault.Unauthorized, "That name and password do not match.")
	}
	return Active(user)
}

// Active returns a user who may log in, and fails with Forbidden for one who is suspended.
func Active(user model.User) (model.User, error) {
	if user.Suspended {
		return model.User{}, fault.New(fault.Forbidden, "This account has been suspended by a moderator.")
	}
	return user, nil
}

// SetSharing says whether others may read a user's solutions. Only that user may call it.
func (s *Service) SetSharing(ctx context.Context, userID int64, shares bool) error {
	return s.store.SetSharing(ctx, userID, shares)
}
