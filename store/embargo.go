package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// Embargo returns a *classroom.EmbargoError if a class keeps the user from reading others'
// solutions and comments for a problem, whether or not they have solved it.
func (s *Store) Embargo(ctx context.Context, userID int64, problem string) error {
	return s.read(ctx, func(t *txn) error { return t.embargo(userID, problem) })
}

// embargoes yields the assignments a and parts p that bind user ?1 at time ?2. An
// embargo lasts until the last student's work has stopped counting, since what one
// student can read they can pass to another. It binds those who left or were removed
// after the assignment was set too, or they could read and then come back or tell.
// Their extensions bind only themselves. An archived class binds nobody.
const embargoes = `
	class_members m
	CROSS JOIN assignments a ON a.class_id = m.class_id AND a.set_at <= coalesce(m.left_at, a.set_at)
	CROSS JOIN assignment_parts p ON p.assignment_id = a.id AND p.problem IS NOT NULL
	WHERE m.user_id = ?1 AND (SELECT archived_at FROM classes WHERE id = m.class_id) IS NULL AND ?2 <= closing_time(a.due_at, a.late_days, coalesce((
		SELECT max(e.due_at) FROM extensions e
		JOIN class_members o ON o.class_id = a.class_id AND o.user_id = e.user_id AND (o.status = 'enrolled' OR o.user_id = ?1)
		WHERE e.assignment_id = a.id), 0))`

// openToModerator keeps out of a site-wide list the rows whose problem is a
// class's own, or under an embargo for moderator ?1 at time ?2.
const openToModerator = `problem NOT LIKE '%.%' AND problem NOT IN (SELECT p.problem FROM ` + embargoes + `)`

func (t *txn) embargo(userID int64, problem string) error {
	if classroom.IsPrivate(problem) {
		if _, err := column[string](t.row(`SELECT q.slug`+fromVisibleProblem, problem, userID)); err != nil {
			return err
		}
	}
	title, err := column[string](t.row(`SELECT a.title FROM `+embargoes+` AND p.problem = ?3 LIMIT 1`, userID, t.millis(), problem))
	switch {
	case errors.Is(err, ErrNotFound):
		return nil
	case err != nil:
		return err
	}
	return &classroom.EmbargoError{Assignment: title}
}

// lastChanceToRead returns the moment before the embargo that a submission was
// sent under began for its submitter. Without one, it is when it was received.
func (t *txn) lastChanceToRead(sub Submission) (millis int64, err error) {
	return column[int64](t.row(`SELECT min(?2, coalesce(min(max(a.set_at, m.joined_at) - 1), ?2)) FROM `+embargoes+` AND p.problem = ?3`,
		sub.UserID, sub.ReceivedAt.UnixMilli(), sub.Problem))
}
