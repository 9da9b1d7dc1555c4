package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

func (t *txn) overrides(assignmentID, studentID int64) ([]classroom.Override, error) {
	scan := func(row scanner) (o classroom.Override, err error) {
		err = row.Scan(&o.StudentID, &o.PartID, &o.Points, &o.Reason, storedTime{&o.SetAt})
		return o, err
	}
	return list(t, scan, `
		SELECT o.user_id, o.part_id, o.points, o.reason, o.set_at
		FROM assignment_parts p CROSS JOIN overrides o ON o.part_id = p.id
		WHERE p.assignment_id = ?1 AND (?2 < 0 OR o.user_id = ?2)`, assignmentID, studentID)
}

// ReviseOverride saves the points and reason of the override that change returns, or removes the
// stored one for nil. Change is given the student's grade as it stands, and must not use the store.
// A student who is not enrolled, or a part that is not in a published assignment, is not found.
func (s *Store) ReviseOverride(ctx context.Context, assignmentID, partID, studentID int64, change func(classroom.Grade) (*classroom.Override, error)) error {
	return s.write(ctx, func(t *txn) error {
		g, err := t.grade(assignmentID, partID, studentID)
		if err != nil {
			return err
		}
		o, err := change(g)
		e := logEntry{assignmentID: assignmentID, partID: partID, studentID: studentID, kind: classroom.OverrideChange}
		if e.detail = classroom.DescribeOverride(g.Override, o); err != nil || e.detail == "" {
			return err
		}
		if err := t.tellOfGrade(assignmentID, studentID, model.WasOverridden); err != nil {
			return err
		}
		return t.logged(e, func() error {
			if o == nil {
				return t.exec(`DELETE FROM overrides WHERE part_id = ? AND user_id = ?`, partID, studentID)
			}
			return t.exec(`INSERT OR REPLACE INTO overrides VALUES (?, ?, ?, ?, ?)`, partID, studentID, o.Points, t.millis(), o.Reason)
		})
	})
}

func (t *txn) grade(assignmentID, partID, studentID int64) (classroom.Grade, error) {
	a, err := t.assignment(assignmentID)
	if err != nil {
		return classroom.Grade{}, err
	}
	work, err := t.work(a, studentID)
	if err != nil {
		return classroom.Grade{}, err
	}
	part, found := a.Part(partID)
	if !found || a.IsDraft() || studentID == Everyone || len(work.Students) != 1 {
		return classroom.Grade{}, ErrNotFound
	}
	return work.Rows()[0].Grade(part), nil
}
