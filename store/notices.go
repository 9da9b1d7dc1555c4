package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
)

// maxNotices is how many notices are shown at once.
const maxNotices = 20

// joinChallenger joins to each submission s the challenge c that rejects it, if any, and that one's challenger w.
// The name is stored nowhere else, so it goes with their account and is hidden while they are suspended.
const joinChallenger = `
	LEFT JOIN toppled h ON h.submission_id = s.id LEFT JOIN challenges c ON c.id = h.challenge_id
	LEFT JOIN users w ON w.id = c.challenger_id AND NOT w.suspended`

// userNotices yields the notices n of user ?1. Those with the same noticeCause are shown and dismissed as one,
// since a golfer may lose dozens of solutions to one case.
const (
	userNotices = `notices n JOIN submissions s ON s.id = n.submission_id` + joinChallenger + ` WHERE n.user_id = ?1`
	noticeCause = `s.problem, ifnull(c.id, n.message)`
)

// Notices returns those that the user has not dismissed, newest first. Of several with one cause, it gives the newest.
func (s *Store) Notices(ctx context.Context, userID int64) ([]Notice, error) {
	scan := func(row scanner) (n Notice, err error) {
		var challenger string
		if err = row.Scan(&n.SubmissionID, &n.Problem, &n.Message, storedTime{&n.CreatedAt}, &challenger); challenger != "" {
			n.Message += " The challenger was " + challenger + "."
		}
		return n, err
	}
	return view(ctx, s, func(t *txn) ([]Notice, error) {
		return list(t, scan, `
			SELECT max(s.id), s.problem, n.message, n.created_at, ifnull(w.name, '') FROM `+userNotices+`
			GROUP BY `+noticeCause+` ORDER BY 1 DESC LIMIT ?2`, userID, maxNotices)
	})
}

// DismissNotice removes the user's notice about a submission, if there is one, and the others with its cause.
func (s *Store) DismissNotice(ctx context.Context, userID, submissionID int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`
			DELETE FROM notices WHERE submission_id IN (SELECT s.id FROM `+userNotices+`
				AND (`+noticeCause+`) = (SELECT `+noticeCause+` FROM `+userNotices+` AND s.id = ?2))`, userID, submissionID)
	})
}

// updateNotice posts a notice when next overturns sub's acceptance, and takes
// it back if sub passes again.
func (t *txn) updateNotice(sub Submission, task Task, next model.Result) error {
	switch {
	case sub.Overturned && next.Verdict == model.Accepted:
		return t.exec(`DELETE FROM notices WHERE submission_id = ?`, sub.ID)
	case sub.Overturned && sub.Result.Challenge != next.Challenge:
		return t.exec(`UPDATE notices SET message = ? WHERE submission_id = ?`, model.OverturnedMessage(task, next), sub.ID)
	case sub.Result.Verdict != model.Accepted || next.Verdict == model.Accepted:
		return nil
	}
	message := model.OverturnedMessage(task, next)
	if sub.Result.Pending != "" && next.Challenge == 0 {
		message = model.FailedLaterMessage(next)
	}
	return t.exec(`INSERT OR REPLACE INTO notices (submission_id, user_id, message, created_at) VALUES (?, ?, ?, ?)`,
		sub.ID, sub.UserID, message, t.millis())
}
