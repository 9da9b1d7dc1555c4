package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

// ErrAddressTaken means that another account has verified the same e-mail address.
var ErrAddressTaken = errors.New("the address belongs to another account")

// VerifiedAddress returns a user's verified e-mail address, or ErrNotFound if they have none.
func (s *Store) VerifiedAddress(ctx context.Context, userID int64) (model.VerifiedAddress, error) {
	return view(ctx, s, func(t *txn) (model.VerifiedAddress, error) { return t.verifiedAddress(userID) })
}

func (t *txn) verifiedAddress(userID int64) (a model.VerifiedAddress, err error) {
	err = t.row(`SELECT address, verified_at FROM addresses WHERE user_id = ?`, userID).Scan(&a.Address, storedTime{&a.VerifiedAt})
	return a, err
}

// SetVerifiedAddress records a user's verified address in place of their previous one, or returns ErrAddressTaken.
func (s *Store) SetVerifiedAddress(ctx context.Context, userID int64, address string) error {
	return s.write(ctx, func(t *txn) error { return t.setVerifiedAddress(userID, address) })
}

// setVerifiedAddress is the only way by which an address becomes verified.
func (t *txn) setVerifiedAddress(userID int64, address string) error {
	err := t.exec(`INSERT INTO addresses (user_id, address, address_key, verified_at) VALUES (?, ?, ?, ?)
		ON CONFLICT (user_id) DO UPDATE SET address = excluded.address, address_key = excluded.address_key, verified_at = excluded.verified_at`,
		userID, address, model.AddressKey(address), t.millis())
	if isDuplicate(err) {
		return ErrAddressTaken
	} else if err != nil {
		return err
	}
	return t.matchByAddress(`m.user_id = ?`, userID)
}
