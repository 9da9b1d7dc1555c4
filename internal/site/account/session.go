package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
)

const (
	// SessionLifetime is how long a login lasts without being used.
	SessionLifetime = 30 * 24 * time.Hour
	// ConfirmationLifetime is how long a sign-in through the provider stands in for the password.
	ConfirmationLifetime = 10 * time.Minute
	// renewEvery keeps page views from each costing a write.
	renewEvery = 24 * time.Hour
)

// newSecret returns 128 random bits or more, as text that is safe in a cookie or a URL.
func newSecret() string { return rand.Text() }

// Digest is how a secret is stored. Secrets are random, so a fast hash is enough.
func Digest(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// StartSession logs a user in and returns the session's secret. It is for a user who has just proved
// who they are.
func (s *Service) StartSession(ctx context.Context, userID int64) (string, error) {
	secret := newSecret()
	return secret, s.store.CreateSession(ctx, userID, Digest(secret), SessionLifetime)
}

// ResumeSession returns a session's user. About once a day it gives the session a whole
// SessionLifetime again, and reports that it did. Whoever holds the secret may. It fails with
// Unauthorized.
func (s *Service) ResumeSession(ctx context.Context, secret string) (user model.User, renewed bool, err error) {
	session, err := s.store.Session(ctx, Digest(secret))
	if errors.Is(err, model.ErrNotFound) || session.User.Suspended {
		return model.User{}, false, fault.New(fault.Unauthorized, "Your login has expired.")
	} else if err != nil {
		return model.User{}, false, err
	}
	if session.ExpiresAt.Sub(s.store.Now()) < SessionLifetime-renewEvery {
		// A failure, such as a full disk, must not lock readers out; the next request tries again.
		renewed = s.store.ExtendSession(ctx, Digest(secret), SessionLifetime) == nil
	}
	return session.User, renewed, nil
}

// ConfirmSession lets a session do without the password for ConfirmationLifetime. It is for a user
// whom the provider has just vouched for.
func (s *Service) ConfirmSession(ctx context.Context, secret string) error {
	return s.store.ConfirmSession(ctx, Digest(secret), ConfirmationLifetime)
}

// SessionConfirmed reports whether a session is this user's, and still confirmed. Whoever holds the secret may ask.
func (s *Service) SessionConfirmed(ctx context.Context, userID int64, secret string) (bool, error) {
	return s.store.SessionConfirmed(ctx, userID, Digest(secret))
}

// EndSession logs a session out. Whoever holds the secret may.
func (s *Service) EndSession(ctx context.Context, secret string) error {
	return s.store.DeleteSession(ctx, Digest(secret))
}
