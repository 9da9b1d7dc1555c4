package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
)

// maxNotices is how many notices are shown at once.
const maxNotices = 20

// Notices returns those that the user has not dismissed, newest first.
func (s *Store) Notices(ctx context.Context, userID int64) ([]Notice, error) {
	scan := func(row scanner) (n Notice, err error) {
		err = row.Scan(&n.SubmissionID, &n.Problem, &n.Message, storedTime{&n.CreatedAt})
		return n, err
	}
	return view(ctx, s, func(t *txn) ([]Notice, error) {
		return list(t, scan, `
			SELECT s.id, s.problem, n.message, n.created_at FROM notices n JOIN submissions s ON s.id = n.submission_id
			WHERE n.user_id = ? ORDER BY n.submission_id DESC LIMIT ?`, userID, maxNotices)
	})
}

// DismissNotice removes the user's notice about a submission, if there is one.
func (s *Store) DismissNotice(ctx context.Context, userID, submissionID int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`DELETE FROM notices WHERE user_id = ? AND submission_id = ?`, userID, submissionID)
	})
}

// updateNotice posts a notice when next overturns sub's acceptance, and takes
// it back if sub passes again.
func (t *txn) updateNotice(sub Submission, task Task, next model.Result) error {
	switch {
	case sub.Overturned && next.Verdict == model.Accepted:
		return t.exec(`DELETE FROM notices WHERE submission_id = ?`, sub.ID)
	case sub.Result.Verdict != model.Accepted || next.Verdict == model.Accepted:
		return nil
	}
	message := model.OverturnedMessage(task, next)
	if sub.Result.Pending != "" {
		message = model.FailedLaterMessage(next)
	}
	return t.exec(`INSERT OR REPLACE INTO notices (submission_id, user_id, message, created_at) VALUES (?, ?, ?, ?)`,
		sub.ID, sub.UserID, message, t.millis())
}
