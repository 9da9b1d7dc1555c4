package store

import (
	"context"
)

// maxDisagreements bounds the record, since any guest can add to it.
const maxDisagreements = 2000

// AddDisagreement records d, unless it is known already. It sets the ID and the time.
func (s *Store) AddDisagreement(ctx context.Context, d Disagreement) error {
	return s.write(ctx, func(t *txn) error {
		err := t.exec(`
			INSERT INTO disagreements (user_id, problem, interp, native, code, seed, seen_at, detail)
			SELECT (SELECT id FROM users WHERE id = ?1), ?2, ?3, ?4, ?5, ?6, ?7, ?8
			WHERE NOT EXISTS (SELECT 1 FROM disagreements WHERE (problem, interp, native, code) = (?2, ?3, ?4, ?5))`,
			d.UserID, d.Problem, d.Interp, d.Native, d.Code, d.Seed.String(), t.millis(), d.Detail)
		if err != nil {
			return err
		}
		return t.exec(`DELETE FROM disagreements WHERE id <= (SELECT max(id) FROM disagreements) - ?`, maxDisagreements)
	})
}

// Disagreements lists the disagreements that classes leave open to a moderator, newest first.
func (s *Store) Disagreements(ctx context.Context, viewerID int64, offset, limit int) ([]Disagreement, error) {
	scan := func(row scanner) (d Disagreement, err error) {
		err = row.Scan(&d.ID, &d.UserID, &d.Problem, &d.Interp, &d.Native, &d.Code, &d.Seed, storedTime{&d.SeenAt}, &d.Detail)
		return d, err
	}
	return view(ctx, s, func(t *txn) ([]Disagreement, error) {
		return list(t, scan, `
			SELECT id, coalesce(user_id, 0), problem, interp, native, code, seed, seen_at, detail
			FROM disagreements WHERE `+openToModerator+` ORDER BY id DESC LIMIT ?3 OFFSET ?4`, viewerID, t.millis(), limit, offset)
	})
}
