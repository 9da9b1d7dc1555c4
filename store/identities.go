package store

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

var (
	// ErrAlreadyLinked means that the identity has another account, or the account another identity.
	ErrAlreadyLinked = errors.New("the identity or the account is already linked")
	// ErrOnlyWayIn means that an account without a password would lose its identity.
	ErrOnlyWayIn = errors.New("the account has no other way in")
)

// ProviderIdentities lists who a user is at each provider.
func (s *Store) ProviderIdentities(ctx context.Context, userID int64) ([]model.ProviderIdentity, error) {
	return view(ctx, s, func(t *txn) ([]model.ProviderIdentity, error) {
		return list(t, func(row scanner) (id model.ProviderIdentity, err error) {
			err = row.Scan(&id.Issuer, &id.Subject, &id.Address, storedTime{&id.LinkedAt})
			return id, err
		}, `SELECT issuer, subject, address, linked_at FROM identities WHERE user_id = ? ORDER BY issuer`, userID)
	})
}

// SignInWith returns an identity's user, and notes the address that it now has.
func (s *Store) SignInWith(ctx context.Context, id model.ProviderIdentity) (User, error) {
	return update(ctx, s, func(t *txn) (User, error) { return t.signInWith(id) })
}

// signInWith lets the account's address follow the provider's, unless the user has chosen another.
func (t *txn) signInWith(id model.ProviderIdentity) (User, error) {
	var user User
	var last string
	err := t.row(`SELECT `+userColumns+`, i.address FROM identities i JOIN users u ON u.id = i.user_id WHERE issuer = ? AND subject = ?`,
		id.Issuer, id.Subject).Scan(append(userFields(&user), &last)...)
	if err != nil || id.Address == "" || id.Address == last {
		return user, err
	}
	present, err := t.verifiedAddress(user.ID)
	if errors.Is(err, ErrNotFound) || err == nil && model.AddressKey(present.Address) == model.AddressKey(last) {
		err = t.setVerifiedAddress(user.ID, id.Address)
	}
	if errors.Is(err, ErrAddressTaken) {
		return user, nil // The next sign-in tries again.
	} else if err != nil {
		return user, err
	}
	return user, t.exec(`UPDATE identities SET address = ? WHERE issuer = ? AND subject = ?`, id.Address, id.Issuer, id.Subject)
}

// LinkIdentity lets an identity sign in as a user, or returns ErrAlreadyLinked. Doing so again changes nothing.
func (s *Store) LinkIdentity(ctx context.Context, userID int64, id model.ProviderIdentity) error {
	return s.write(ctx, func(t *txn) error { return t.linkIdentity(userID, id) })
}

func (t *txn) linkIdentity(userID int64, id model.ProviderIdentity) error {
	err := t.exec(`INSERT OR IGNORE INTO identities (issuer, subject, user_id, address, linked_at) VALUES (?, ?, ?, '', ?)`,
		id.Issuer, id.Subject, userID, t.millis())
	if err != nil {
		return err
	}
	if user, err := t.signInWith(id); errors.Is(err, ErrNotFound) || err == nil && user.ID != userID {
		return ErrAlreadyLinked
	} else if err != nil {
		return err
	}
	return t.exec(`DELETE FROM newcomers WHERE issuer = ? AND subject = ?`, id.Issuer, id.Subject)
}

// UnlinkIdentity forgets who a user is at a provider, or returns ErrOnlyWayIn.
func (s *Store) UnlinkIdentity(ctx context.Context, userID int64, issuer string) error {
	return s.write(ctx, func(t *txn) error {
		if hash, err := column[string](t.row(`SELECT password_hash FROM users WHERE id = ?`, userID)); err != nil {
			return err
		} else if hash == "" {
			return ErrOnlyWayIn
		}
		if err := t.exec(`UPDATE sessions SET confirmed_until = NULL WHERE user_id = ?`, userID); err != nil {
			return err
		}
		return t.exec(`DELETE FROM identities WHERE user_id = ? AND issuer = ?`, userID, issuer)
	})
}

// KeepNewcomer remembers a browser's newcomer in place of its last, and clears out those who have expired.
func (s *Store) KeepNewcomer(ctx context.Context, browserHash []byte, n model.Newcomer, lifetime time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.exec(`DELETE FROM newcomers WHERE expires_at <= ?`, t.millis()); err != nil {
			return err
		}
		return t.exec(`INSERT OR REPLACE INTO newcomers (browser_hash, issuer, subject, address, name, expires_at) VALUES (?, ?, ?, ?, ?, ?)`,
			browserHash, n.Issuer, n.Subject, n.Address, n.Name, t.now.Add(lifetime).UnixMilli())
	})
}

// Newcomer returns a browser's unexpired newcomer.
func (s *Store) Newcomer(ctx context.Context, browserHash []byte) (model.Newcomer, error) {
	return view(ctx, s, func(t *txn) (n model.Newcomer, err error) {
		err = t.row(`SELECT issuer, subject, address, name FROM newcomers WHERE browser_hash = ? AND expires_at > ?`, browserHash, t.millis()).
			Scan(&n.Issuer, &n.Subject, &n.Address, &n.Name)
		return n, err
	})
}

// CreateLinkedUser is CreateUser and LinkIdentity at once.
func (s *Store) CreateLinkedUser(ctx context.Context, n NewUser, id model.ProviderIdentity) (User, error) {
	return update(ctx, s, func(t *txn) (User, error) {
		user, err := t.createUser(n)
		if err != nil {
			return User{}, err
		}
		return user, t.linkIdentity(user.ID, id)
	})
}
