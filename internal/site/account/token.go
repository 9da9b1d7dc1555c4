package account

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

const (
	// MaxLabelLength is the length of a token's longest label, in characters.
	MaxLabelLength = 60

	maxTokens = 100
	// tokenPrefix lets people and secret scanners recognise a leaked token.
	tokenPrefix = "fore_"
)

// IssuedToken is a new API token, with the secret that is shown only once.
type IssuedToken struct {
	model.Token
	Secret string
}

// IssueToken makes an API token. The label is for its owner to tell tokens apart. That user or the
// operator may. It fails with Invalid for a long label, and Conflict at the limit of tokens.
func (s *Service) IssueToken(ctx context.Context, userID int64, label string) (IssuedToken, error) {
	label = cmp.Or(strings.Join(strings.Fields(strings.ToValidUTF8(label, "")), " "), "unnamed")
	if utf8.RuneCountInString(label) > MaxLabelLength {
		return IssuedToken{}, fault.Newf(fault.Invalid, "A token's label can have at most %d characters.", MaxLabelLength)
	}
	secret := tokenPrefix + newSecret()
	token, err := s.store.CreateToken(ctx, userID, Digest(secret), label, maxTokens)
	if errors.Is(err, store.ErrTooManyTokens) {
		return IssuedToken{}, fault.Newf(fault.Conflict, "An account can have %d API tokens. Revoke one in the settings first.", maxTokens)
	}
	return IssuedToken{Token: token, Secret: secret}, err
}

// TokenUser returns the owner of an API token. Whoever holds the secret may ask. It fails with
// Unauthorized, or Forbidden for a suspended account.
func (s *Service) TokenUser(ctx context.Context, secret string) (model.User, error) {
	user, err := s.store.TokenUser(ctx, Digest(secret))
	if errors.Is(err, model.ErrNotFound) {
		return model.User{}, fault.New(fault.Unauthorized, "The API token is not valid. It may have been revoked.")
	} else if err != nil {
		return model.User{}, err
	}
	return Active(user)
}

// RevokeToken makes an API token stop working. Whoever holds the secret may.
func (s *Service) RevokeToken(ctx context.Context, secret string) error {
	return s.store.DeleteTokenBySecret(ctx, Digest(secret))
}

// Tokens lists a user's API tokens to that user, newest first.
func (s *Service) Tokens(ctx context.Context, userID int64) ([]model.Token, error) {
	return s.store.Tokens(ctx, userID)
}

// DeleteToken revokes a token for its owner. Anyone else's is not found.
func (s *Service) DeleteToken(ctx context.Context, userID, tokenID int64) error {
	return s.store.DeleteToken(ctx, userID, tokenID)
}
