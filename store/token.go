package store

import (
	"context"
	"errors"
)

// ErrTooManyTokens means that a user already has as many API tokens as allowed.
var ErrTooManyTokens = errors.New("too many API tokens")

// CreateToken records an API token, unless the user already has limit of them.
func (s *Store) CreateToken(ctx context.Context, userID int64, secretHash []byte, label string, limit int) (Token, error) {
	return update(ctx, s, func(t *txn) (Token, error) {
		count, err := column[int](t.row(`SELECT count(*) FROM tokens WHERE user_id = ?`, userID))
		if err != nil {
			return Token{}, err
		}
		if count >= limit {
			return Token{}, ErrTooManyTokens
		}
		id, err := t.insert(`INSERT INTO tokens (user_id, secret_hash, label, created_at) VALUES (?, ?, ?, ?)`,
			userID, secretHash, label, t.millis())
		return Token{ID: id, Label: label, CreatedAt: t.now}, err
	})
}

// TokenUser returns the owner of an API token.
func (s *Store) TokenUser(ctx context.Context, secretHash []byte) (User, error) {
	return view(ctx, s, func(t *txn) (User, error) {
		return scanUser(t.row(`SELECT `+userColumns+` FROM tokens k JOIN users u ON u.id = k.user_id
			WHERE k.secret_hash = ?`, secretHash))
	})
}

// Tokens lists a user's API tokens, newest first.
func (s *Store) Tokens(ctx context.Context, userID int64) ([]Token, error) {
	return view(ctx, s, func(t *txn) ([]Token, error) {
		return list(t, func(row scanner) (k Token, err error) {
			err = row.Scan(&k.ID, &k.Label, storedTime{&k.CreatedAt})
			return k, err
		}, `SELECT id, label, created_at FROM tokens WHERE user_id = ? ORDER BY id DESC`, userID)
	})
}

// DeleteToken revokes one of a user's API tokens.
func (s *Store) DeleteToken(ctx context.Context, userID, tokenID int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`DELETE FROM tokens WHERE id = ? AND user_id = ?`, tokenID, userID)
	})
}

// DeleteTokenBySecret revokes an API token, if it exists.
func (s *Store) DeleteTokenBySecret(ctx context.Context, secretHash []byte) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`DELETE FROM tokens WHERE secret_hash = ?`, secretHash)
	})
}
