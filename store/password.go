package store

import (
	"context"
	"time"
)

// PasswordHash returns a user's stored password hash, which is empty if they have no password.
func (s *Store) PasswordHash(ctx context.Context, userID int64) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) {
		return column[string](t.row(`SELECT password_hash FROM users WHERE id = ?`, userID))
	})
}

// SetPassword replaces a user's password hash, and ends their sessions and any reset link.
func (s *Store) SetPassword(ctx context.Context, userID int64, hash string) error {
	return s.write(ctx, func(t *txn) error { return t.setPassword(userID, hash) })
}

func (t *txn) setPassword(userID int64, hash string) error {
	if err := t.change(`UPDATE users SET password_hash = ? WHERE id = ?`, hash, userID); err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM password_resets WHERE user_id = ?`, userID); err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM mailed_links WHERE user_id = ? AND kind = 'reset'`, userID); err != nil {
		return err
	}
	return t.exec(`DELETE FROM sessions WHERE user_id = ?`, userID)
}

// CreatePasswordReset records a reset link's secret in place of the user's previous one.
func (s *Store) CreatePasswordReset(ctx context.Context, userID int64, secretHash []byte, lifetime time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`INSERT OR REPLACE INTO password_resets (user_id, secret_hash, expires_at) VALUES (?, ?, ?)`,
			userID, secretHash, t.now.Add(lifetime).UnixMilli())
	})
}

// PasswordResetUser returns the user whom an unexpired reset link is for, whether it was issued or mailed.
func (s *Store) PasswordResetUser(ctx context.Context, secretHash []byte) (User, error) {
	return view(ctx, s, func(t *txn) (User, error) { return t.passwordResetUser(secretHash) })
}

func (t *txn) passwordResetUser(secretHash []byte) (User, error) {
	return scanUser(t.row(`SELECT `+userColumns+` FROM users u WHERE id IN (
		SELECT user_id FROM password_resets WHERE secret_hash = ?1 AND expires_at > ?2
		UNION SELECT user_id FROM mailed_links JOIN addresses USING (user_id, address) WHERE secret_hash = ?1 AND kind = 'reset' AND expires_at > ?2)`, secretHash, t.millis()))
}

// UsePasswordReset spends a reset link. It also revokes the user's API tokens,
// since someone else may have been in the account.
func (s *Store) UsePasswordReset(ctx context.Context, secretHash []byte, passwordHash string) (User, error) {
	return update(ctx, s, func(t *txn) (User, error) {
		user, err := t.passwordResetUser(secretHash)
		if err != nil {
			return User{}, err
		}
		if err := t.setPassword(user.ID, passwordHash); err != nil {
			return User{}, err
		}
		return user, t.exec(`DELETE FROM tokens WHERE user_id = ?`, user.ID)
	})
}
