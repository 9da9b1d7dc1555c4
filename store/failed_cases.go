package store

import (
	"context"
	"crypto/sha256"
	"slices"

	"github.com/fore-judge/fore/internal/model"
)

// EarlierFailures returns the cases that a submission must also pass because
// its solver has failed them before, newest first. For one that has been
// judged they are those known at the time, so that a confirmation replays it.
// The cases of quick rejections that are yet to be checked are among them.
func (s *Store) EarlierFailures(ctx context.Context, sub Submission) ([]model.FailedCase, error) {
	return view(ctx, s, func(t *txn) ([]model.FailedCase, error) {
		unconfirmed, err := t.unconfirmedFailures(sub)
		if err != nil {
			return nil, err
		}
		// An earlier submission that was rejected quickly may have got its first judgement after this one.
		confirmed, err := list(t, scanFailedCase, `
			SELECT call, data FROM failed_cases
			WHERE user_id = ?1 AND problem = ?2
				AND (first_seen <= coalesce((SELECT judgement_id FROM submissions WHERE id = ?3), first_seen)
					OR EXISTS (SELECT 1 FROM judgements WHERE id = first_seen AND task = ?4 AND submission_id < ?3))
			ORDER BY last_seen DESC`, sub.UserID, sub.Problem, sub.ID, Judge)
		seen := map[string]bool{}
		all := slices.DeleteFunc(append(unconfirmed, confirmed...), func(c model.FailedCase) (again bool) {
			again, seen[c.Data] = seen[c.Data], true
			return again
		})
		return all[:min(len(all), model.MaxEarlier)], err
	})
}

func scanFailedCase(row scanner) (c model.FailedCase, err error) {
	err = row.Scan(&c.Call, &c.Data)
	return c, err
}

// rememberFailure keeps the case among the solver's most recent failures.
func (t *txn) rememberFailure(sub Submission, judgementID int64, failed *model.FailedCase) error {
	if failed == nil || failed.Data == "" {
		return nil
	}
	digest := sha256.Sum256([]byte(failed.Data))
	err := t.exec(`
		INSERT INTO failed_cases (user_id, problem, first_seen, last_seen, digest, call, data)
		VALUES (?1, ?2, ?3, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET last_seen = ?3`,
		sub.UserID, sub.Problem, judgementID, digest[:], failed.Call, failed.Data)
	if err != nil {
		return err
	}
	return t.exec(`
		DELETE FROM failed_cases WHERE rowid IN (
			SELECT rowid FROM failed_cases WHERE user_id = ? AND problem = ?
			ORDER BY last_seen DESC LIMIT -1 OFFSET ?)`, sub.UserID, sub.Problem, model.MaxEarlier)
}
