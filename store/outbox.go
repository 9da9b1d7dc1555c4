package store

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// Backoff is the wait between tries at a mail. It doubles from First up to Most.
type Backoff struct{ First, Most time.Duration }

// nextTry counts a try, for a statement whose first arguments are those of Backoff.args.
const nextTry = `attempts = attempts + 1, due_at = ?1 + min(?2 << min(attempts, 20), ?3)`

func (b Backoff) args(t *txn, more ...any) []any {
	return append([]any{t.millis(), b.First.Milliseconds(), b.Most.Milliseconds()}, more...)
}

const mailColumns = `id, user_id, kind, address, state, created_at`

func scanMail(row scanner) (m model.Mail, err error) {
	err = row.Scan(&m.ID, &m.UserID, &m.Kind, &m.Address, &m.State, storedTime{&m.CreatedAt})
	return m, err
}

// UnsentMail lists the mail to a user that is waiting or was given up, oldest first.
func (s *Store) UnsentMail(ctx context.Context, userID int64) ([]model.Mail, error) {
	return view(ctx, s, func(t *txn) ([]model.Mail, error) {
		return list(t, scanMail, `SELECT `+mailColumns+` FROM outbox WHERE user_id = ? ORDER BY id`, userID)
	})
}

// oweMail takes the place of any mail of the same kind that is owed to the same address.
func (t *txn) oweMail(userID int64, kind model.MailKind, address string) error {
	return t.exec(`INSERT OR REPLACE INTO outbox (user_id, kind, address, created_at, due_at) VALUES (?1, ?2, ?3, ?4, ?4)`,
		userID, kind, address, t.millis())
}

// BeginMail returns the next mail that is due, or ErrNotFound. Links go first, since someone waits for them.
// It schedules the next try beforehand, so that neither a crash nor a full disk sends a mail over and over.
func (s *Store) BeginMail(ctx context.Context, backoff Backoff) (model.Mail, error) {
	return update(ctx, s, func(t *txn) (m model.Mail, err error) {
		m, err = scanMail(t.row(`SELECT `+mailColumns+` FROM outbox WHERE due_at <= ? ORDER BY kind = 'inbox', due_at LIMIT 1`, t.millis()))
		if err != nil {
			return m, err
		}
		return m, t.exec(`UPDATE outbox SET `+nextTry+` WHERE id = ?4`, backoff.args(t, m.ID)...)
	})
}

// DelayDueMail counts a failed try against every mail that is due.
func (s *Store) DelayDueMail(ctx context.Context, backoff Backoff) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`UPDATE outbox SET state = 'delayed', `+nextTry+` WHERE due_at <= ?1`, backoff.args(t)...)
	})
}

// EndMail records how a try went. A mail that is sent is forgotten, and one that is given up stays for its user to see.
func (s *Store) EndMail(ctx context.Context, id int64, state model.MailState) error {
	return s.write(ctx, func(t *txn) error { return t.endMail(id, state) })
}

func (t *txn) endMail(id int64, state model.MailState) error {
	if state == model.MailSent {
		return t.exec(`DELETE FROM outbox WHERE id = ?`, id)
	}
	if err := t.exec(`UPDATE outbox SET state = ?1, due_at = iif(?1 = 'delayed', due_at, NULL) WHERE id = ?2`, state, id); err != nil {
		return err
	}
	// No page tells of these.
	return t.exec(`DELETE FROM outbox WHERE id = ? AND due_at IS NULL AND kind IN ('reset', 'changed')`, id)
}
