package account

import (
	"context"
	"errors"
	"time"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
)

const (
	// MinPasswordLength and MaxPasswordLength are in characters.
	MinPasswordLength = 8
	MaxPasswordLength = 256

	// ResetLifetime is how long a password-reset link works.
	ResetLifetime = 24 * time.Hour
	// ResetPath is where on the site such a link leads.
	ResetPath = "/reset/"
)

func (s *Service) hashNewPassword(ctx context.Context, password string) (string, error) {
	switch length := utf8.RuneCountInString(password); {
	case length < MinPasswordLength:
		return "", fault.Newf(fault.Invalid, "A password needs at least %d characters.", MinPasswordLength)
	case length > MaxPasswordLength:
		return "", fault.Newf(fault.Invalid, "A password can have at most %d characters.", MaxPasswordLength)
	}
	return s.hasher.hash(ctx, password)
}

// CheckPassword refuses unless password is the user's current one. Only that user may ask. It fails
// with Forbidden.
func (s *Service) CheckPassword(ctx context.Context, userID int64, password string) error {
	hash, err := s.store.PasswordHash(ctx, userID)
	if err != nil {
		return err
	} else if hash == "" {
		return fault.New(fault.Forbidden, "This account has no password. Do this on the settings page, where you can confirm that it is you.")
	}
	ok, err := s.hasher.verify(ctx, hash, password)
	if err == nil && !ok {
		return fault.New(fault.Forbidden, "That is not your current password.")
	}
	return err
}

// HasPassword tells a user whether they have a password.
func (s *Service) HasPassword(ctx context.Context, userID int64) (bool, error) {
	hash, err := s.store.PasswordHash(ctx, userID)
	return hash != "", err
}

// SetPassword replaces a user's password and logs them out everywhere. Only that user may, after
// CheckPassword or in a confirmed session. It fails with Invalid.
func (s *Service) SetPassword(ctx context.Context, userID int64, password string) error {
	hash, err := s.hashNewPassword(ctx, password)
	if err != nil {
		return err
	}
	return s.store.SetPassword(ctx, userID, hash)
}

// IssueResetPath returns ResetPath and a secret that sets the user's password once. It cancels their
// previous one. It is for the operator, and for package community on a moderator's behalf.
func (s *Service) IssueResetPath(ctx context.Context, userID int64) (string, error) {
	secret := newSecret()
	return ResetPath + secret, s.store.CreatePasswordReset(ctx, userID, Digest(secret), ResetLifetime)
}

// ResetUser returns the user whose password a reset link's secret would set. Whoever holds the secret
// may ask. It fails with NotFound, or Forbidden for a suspended account.
func (s *Service) ResetUser(ctx context.Context, secret string) (model.User, error) {
	user, err := s.store.PasswordResetUser(ctx, Digest(secret))
	if err != nil {
		return model.User{}, explainReset(err)
	}
	return Active(user)
}

// Reset spends a reset link's secret, and revokes the user's sessions and tokens. Whoever holds the
// secret may. It fails as ResetUser does, or with Invalid for a bad password.
func (s *Service) Reset(ctx context.Context, secret, password string) (model.User, error) {
	// Looking first keeps a guess from costing a hash.
	if _, err := s.ResetUser(ctx, secret); err != nil {
		return model.User{}, err
	}
	hash, err := s.hashNewPassword(ctx, password)
	if err != nil {
		return model.User{}, err
	}
	user, err := s.store.UsePasswordReset(ctx, Digest(secret), hash)
	return user, explainReset(err)
}

func explainReset(err error) error {
	if errors.Is(err, model.ErrNotFound) {
		return fault.New(fault.NotFound, "This reset link has expired or has been used. Ask a moderator for a new one.")
	}
	return err
}
