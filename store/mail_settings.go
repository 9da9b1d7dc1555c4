package store

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// MailSettings returns a user's addresses and choices.
func (s *Store) MailSettings(ctx context.Context, userID int64) (model.MailSettings, error) {
	return view(ctx, s, func(t *txn) (m model.MailSettings, err error) {
		err = t.row(`
			SELECT ifnull(a.address, ''), ifnull(n.address, ''), ifnull(i.wanted, 1),
				ifnull((SELECT state FROM outbox WHERE user_id = ?1 AND kind = 'verify' AND address = n.address), ''),
				ifnull((SELECT state FROM outbox WHERE user_id = ?1 AND kind = 'inbox' AND address = a.address), '')
			FROM users u LEFT JOIN addresses a ON a.user_id = u.id
			LEFT JOIN unverified_addresses n ON n.user_id = u.id LEFT JOIN inbox_mail i ON i.user_id = u.id
			WHERE u.id = ?1`, userID).Scan(&m.Verified, &m.Unverified, &m.WantsInbox, &m.VerifyMail, &m.InboxMail)
		return m, err
	})
}

// ProposeAddress records an unverified address in place of the user's last, and owes it a link.
func (s *Store) ProposeAddress(ctx context.Context, userID int64, address string) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.exec(`INSERT OR REPLACE INTO unverified_addresses (user_id, address) VALUES (?, ?)`, userID, address); err != nil {
			return err
		}
		if err := t.exec(`DELETE FROM outbox WHERE user_id = ? AND kind = 'verify'`, userID); err != nil {
			return err
		}
		return t.oweMail(userID, model.VerifyMail, address)
	})
}

// DropUnverifiedAddress forgets a user's unverified address, with its mail and links.
func (s *Store) DropUnverifiedAddress(ctx context.Context, userID int64) error {
	return s.write(ctx, func(t *txn) error { return t.dropUnverifiedAddress(userID) })
}

func (t *txn) dropUnverifiedAddress(userID int64) error {
	return errors.Join(
		t.exec(`DELETE FROM unverified_addresses WHERE user_id = ?`, userID),
		t.exec(`DELETE FROM mailed_links WHERE user_id = ? AND kind = 'verify'`, userID),
		t.exec(`DELETE FROM outbox WHERE user_id = ? AND kind = 'verify'`, userID))
}

// RemoveAddress forgets a user's verified address, and owes it word of that.
func (s *Store) RemoveAddress(ctx context.Context, userID int64) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.leaveAddress(userID); err != nil {
			return err
		}
		return t.exec(`DELETE FROM addresses WHERE user_id = ?`, userID)
	})
}

// leaveAddress cancels what a user's verified address was sent or is owed, and tells it so.
func (t *txn) leaveAddress(userID int64) error {
	old, err := t.verifiedAddress(userID)
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(
		t.exec(`DELETE FROM mailed_links WHERE user_id = ? AND kind = 'reset'`, userID),
		t.exec(`DELETE FROM outbox WHERE user_id = ? AND kind IN ('reset', 'inbox')`, userID),
		t.oweMail(userID, model.ChangedMail, old.Address))
}

// CreateMailedLink records the secret of the link in a mail, and clears out those that have expired.
func (s *Store) CreateMailedLink(ctx context.Context, m model.Mail, secretHash []byte, lifetime time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.exec(`DELETE FROM mailed_links WHERE expires_at <= ?`, t.millis()); err != nil {
			return err
		}
		return t.exec(`INSERT INTO mailed_links (secret_hash, user_id, kind, address, expires_at) VALUES (?, ?, ?, ?, ?)`,
			secretHash, m.UserID, m.Kind, m.Address, t.now.Add(lifetime).UnixMilli())
	})
}

// AddressToVerify returns the address that an unexpired link of this user's would verify.
func (s *Store) AddressToVerify(ctx context.Context, userID int64, secretHash []byte) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) { return t.addressToVerify(userID, secretHash) })
}

func (t *txn) addressToVerify(userID int64, secretHash []byte) (string, error) {
	return column[string](t.row(`SELECT address FROM mailed_links JOIN unverified_addresses USING (user_id, address)
		WHERE secret_hash = ? AND user_id = ? AND kind = 'verify' AND expires_at > ?`, secretHash, userID, t.millis()))
}

// VerifyAddress spends a link and returns its address, which is now the user's. It may return ErrAddressTaken.
func (s *Store) VerifyAddress(ctx context.Context, userID int64, secretHash []byte) (string, error) {
	return update(ctx, s, func(t *txn) (string, error) {
		address, err := t.addressToVerify(userID, secretHash)
		if err != nil {
			return "", err
		}
		if old, _ := t.verifiedAddress(userID); model.AddressKey(old.Address) != model.AddressKey(address) {
			if err := t.leaveAddress(userID); err != nil {
				return "", err
			}
		}
		if err := t.setVerifiedAddress(userID, address); err != nil {
			return "", err
		}
		return address, t.dropUnverifiedAddress(userID)
	})
}

// OweResetMail owes a reset link to the account that has verified an address, if there is one.
func (s *Store) OweResetMail(ctx context.Context, address string) error {
	return s.write(ctx, func(t *txn) error {
		// Something is written either way, so that waiting for the disk does not give the answer away.
		if err := t.exec(`INSERT OR REPLACE INTO settings VALUES ('last_reset_request', CAST(? AS TEXT))`, t.millis()); err != nil {
			return err
		}
		return t.exec(`INSERT OR REPLACE INTO outbox (user_id, kind, address, created_at, due_at)
			SELECT user_id, 'reset', address, ?1, ?1 FROM addresses WHERE address_key = ?2`, t.millis(), model.AddressKey(address))
	})
}
