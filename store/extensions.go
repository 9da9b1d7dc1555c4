package store

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// SetExtension gives an enrolled student a deadline of their own, or takes it away if until is zero.
func (s *Store) SetExtension(ctx context.Context, a classroom.Assignment, studentID int64, until time.Time) error {
	return s.write(ctx, func(t *txn) error {
		var was time.Time
		err := t.row(`SELECT max(due_at) FROM extensions WHERE assignment_id = ? AND user_id = ?`, a.ID, studentID).Scan(storedTime{&was})
		if err != nil {
			return err
		}
		detail := classroom.DescribeExtension(was, until, a.Due.Location())
		return t.logged(logEntry{assignmentID: a.ID, studentID: studentID, kind: classroom.ExtensionChange, detail: detail}, func() error {
			if until.IsZero() {
				return t.exec(`DELETE FROM extensions WHERE assignment_id = ? AND user_id = ?`, a.ID, studentID)
			}
			return t.change(`
				INSERT OR REPLACE INTO extensions (assignment_id, user_id, due_at)
				SELECT ?, user_id, ? FROM class_members WHERE class_id = ? AND user_id = ? AND status = 'enrolled'`,
				a.ID, until.UnixMilli(), a.ClassID, studentID)
		})
	})
}
