package store

import (
	"context"
	"encoding/json"

	"github.com/fore-judge/fore/internal/model"
)

// keepUnconfirmed puts a quick rejection with the job that is to check it. The submission stays unjudged.
func (t *txn) keepUnconfirmed(sub Submission, report model.Report) (Outcome, error) {
	if sub.Judged() || sub.Unconfirmed != nil {
		return Outcome{Submission: sub}, nil
	}
	text, err := json.Marshal(report)
	if err != nil {
		return Outcome{}, err
	}
	sub.Unconfirmed = &report
	return Outcome{Submission: sub}, t.change(`UPDATE jobs SET unconfirmed = ?, priority = ?, not_before = 0 WHERE submission_id = ?`,
		string(text), Confirming, sub.ID)
}

// unconfirmedBefore yields the jobs b of user ?1's quick rejections s on problem ?2, before submission ?3.
const unconfirmedBefore = `
	FROM jobs b CROSS JOIN submissions s ON s.id = b.submission_id
	WHERE b.unconfirmed IS NOT NULL AND b.problem = ?2 AND s.user_id = ?1 AND s.id < ?3`

// ChecksBefore returns the jobs that are to check the quick rejections of a solver's earlier
// submissions to the same problem, oldest first.
func (s *Store) ChecksBefore(ctx context.Context, sub Submission) ([]Job, error) {
	return view(ctx, s, func(t *txn) ([]Job, error) {
		return list(t, scanJob, `SELECT submission_id, priority, attempts, forced `+unconfirmedBefore+`
			AND s.verdict IS NULL ORDER BY s.id`, sub.UserID, sub.Problem, sub.ID)
	})
}

// unconfirmedFailures returns the cases that those rejections name, newest first.
func (t *txn) unconfirmedFailures(sub Submission) ([]model.FailedCase, error) {
	return list(t, scanFailedCase, `SELECT b.unconfirmed ->> '$.failed.call', b.unconfirmed ->> '$.failed.data' data `+unconfirmedBefore+`
		AND data IS NOT NULL ORDER BY s.id DESC LIMIT ?4`, sub.UserID, sub.Problem, sub.ID, model.MaxEarlier)
}
