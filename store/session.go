package store

import (
	"context"
	"time"
)

// Session is a browser's login.
type Session struct {
	User      User
	ExpiresAt time.Time
}

// CreateSession records a login, and clears out those that have expired.
func (s *Store) CreateSession(ctx context.Context, userID int64, secretHash []byte, lifetime time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.exec(`DELETE FROM sessions WHERE expires_at <= ?`, t.millis()); err != nil {
			return err
		}
		return t.exec(`INSERT INTO sessions (secret_hash, user_id, expires_at) VALUES (?, ?, ?)`,
			secretHash, userID, t.now.Add(lifetime).UnixMilli())
	})
}

// Session returns an unexpired session.
func (s *Store) Session(ctx context.Context, secretHash []byte) (Session, error) {
	return view(ctx, s, func(t *txn) (session Session, err error) {
		err = t.row(`SELECT `+userColumns+`, s.expires_at FROM sessions s JOIN users u ON u.id = s.user_id
			WHERE s.secret_hash = ? AND s.expires_at > ?`, secretHash, t.millis()).
			Scan(append(userFields(&session.User), storedTime{&session.ExpiresAt})...)
		return session, err
	})
}

// ExtendSession makes a session last for lifetime from now.
func (s *Store) ExtendSession(ctx context.Context, secretHash []byte, lifetime time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`UPDATE sessions SET expires_at = ? WHERE secret_hash = ?`, t.now.Add(lifetime).UnixMilli(), secretHash)
	})
}

// ConfirmSession lets a session do without the password for a while.
func (s *Store) ConfirmSession(ctx context.Context, secretHash []byte, lifetime time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`UPDATE sessions SET confirmed_until = ? WHERE secret_hash = ?`, t.now.Add(lifetime).UnixMilli(), secretHash)
	})
}

// SessionConfirmed reports whether a session is this user's, and still confirmed.
func (s *Store) SessionConfirmed(ctx context.Context, userID int64, secretHash []byte) (bool, error) {
	return view(ctx, s, func(t *txn) (bool, error) {
		return column[bool](t.row(`SELECT EXISTS (SELECT 1 FROM sessions WHERE secret_hash = ? AND user_id = ? AND confirmed_until > ?)`,
			secretHash, userID, t.millis()))
	})
}

// DeleteSession ends a session, if it exists.
func (s *Store) DeleteSession(ctx context.Context, secretHash []byte) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`DELETE FROM sessions WHERE secret_hash = ?`, secretHash)
	})
}
