package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// unmailed holds for the events e that address a has yet to hear of. It needs the oldest time of interest as ?1.
const unmailed = `e.user_id = a.user_id AND e.read_at IS NULL AND e.mailed_at IS NULL AND e.created_at >= max(a.verified_at, ?1)`

// SetInboxMail says whether a user wants mail about their inbox.
func (s *Store) SetInboxMail(ctx context.Context, userID int64, wanted bool) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`INSERT INTO inbox_mail (user_id, wanted) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET wanted = ?2`, userID, wanted)
	})
}

// OweInboxMail owes a mail to each user who wants it, may get it now, and has an unmailed event from between two times.
func (s *Store) OweInboxMail(ctx context.Context, from, to time.Time) error {
	// The search is a read, so that it holds up no write.
	owed, err := view(ctx, s, func(t *txn) ([]model.Mail, error) {
		return list(t, func(row scanner) (m model.Mail, err error) {
			err = row.Scan(&m.UserID, &m.Address)
			return m, err
		}, `SELECT a.user_id, a.address FROM addresses a LEFT JOIN inbox_mail i USING (user_id)
			WHERE ifnull(i.wanted AND i.next_at <= ?3, 1)
				AND EXISTS (SELECT 1 FROM events e WHERE `+unmailed+` AND e.created_at <= ?2)
				AND NOT EXISTS (SELECT 1 FROM outbox WHERE user_id = a.user_id AND kind = 'inbox' AND due_at NOT NULL)`,
			from.UnixMilli(), to.UnixMilli(), s.Now().UnixMilli())
	})
	if err != nil || len(owed) == 0 {
		return err
	}
	return s.write(ctx, func(t *txn) error {
		for _, m := range owed {
			if err := t.oweMail(m.UserID, model.InboxMail, m.Address); err != nil {
				return err
			}
		}
		return nil
	})
}

// UnmailedEvents lists a user's unread events since a time that no mail has told of, whether or not the user may see them.
func (s *Store) UnmailedEvents(ctx context.Context, userID int64, since time.Time) ([]int64, error) {
	return view(ctx, s, func(t *txn) ([]int64, error) {
		return list(t, column[int64], `SELECT e.id FROM addresses a JOIN events e ON `+unmailed+` WHERE a.user_id = ?2`, since.UnixMilli(), userID)
	})
}

// EndInboxMail is EndMail for an inbox mail that is not to be tried again. Its events are not
// mailed again either, and the user's next such mail waits for pause.
func (s *Store) EndInboxMail(ctx context.Context, m model.Mail, state model.MailState, events []int64, pause time.Duration) error {
	encoded, err := json.Marshal(events)
	if err != nil {
		return err
	}
	return s.write(ctx, func(t *txn) error {
		return errors.Join(
			t.exec(`UPDATE events SET mailed_at = ? WHERE id IN (SELECT value FROM json_each(?))`, t.millis(), string(encoded)),
			t.exec(`INSERT INTO inbox_mail (user_id, next_at) SELECT id, ?2 FROM users WHERE id = ?1 ON CONFLICT DO UPDATE SET next_at = ?2`,
				m.UserID, t.now.Add(pause).UnixMilli()),
			t.endMail(m.ID, state))
	})
}
