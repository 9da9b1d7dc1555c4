package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model/classroom"
)

const selectAssignments = `
	SELECT id, class_id, title, instructions, set_at, due_at, zone, late_days, penalty, daily, fresh_only,
		hold_marks, released_at, charges_earlier
	FROM assignments`

func scanAssignment(row scanner) (a classroom.Assignment, err error) {
	var zoneName string
	err = row.Scan(&a.ID, &a.ClassID, &a.Title, &a.Instructions, storedTime{&a.SetAt}, storedTime{&a.Due}, &zoneName,
		&a.LateDays, &a.Penalty, &a.Daily, &a.FreshOnly, &a.HoldMarks, storedTime{&a.ReleasedAt}, &a.ChargesEarlier)
	if err != nil {
		return a, err
	}
	zone, err := classroom.LoadZone(zoneName)
	if err == nil {
		a.Due = a.Due.In(zone)
	}
	return a, err
}

// assignments returns those that a WHERE clause selects, in their order and with their parts.
func (t *txn) assignments(where string, args ...any) ([]classroom.Assignment, error) {
	found, err := list(t, scanAssignment, selectAssignments+` WHERE `+where+` ORDER BY position`, args...)
	for i := 0; err == nil && i < len(found); i++ {
		found[i].Parts, err = t.parts(found[i].ID)
	}
	return found, err
}

func (t *txn) assignment(id int64) (classroom.Assignment, error) {
	a, err := scanAssignment(t.row(selectAssignments+` WHERE id = ?`, id))
	if err == nil {
		a.Parts, err = t.parts(id)
	}
	return a, err
}

// Assignments returns a class's assignments in order. Only the teacher gets drafts.
func (s *Store) Assignments(ctx context.Context, class classroom.Class) ([]classroom.Assignment, error) {
	return view(ctx, s, func(t *txn) ([]classroom.Assignment, error) { return t.assignmentsOf(class) })
}

func (t *txn) assignmentsOf(class classroom.Class) ([]classroom.Assignment, error) {
	return t.assignments(`class_id = ? AND (set_at IS NOT NULL OR ?)`, class.ID, class.Teaches)
}

// Assignment returns one of a class's assignments. A draft is found only for the teacher.
func (s *Store) Assignment(ctx context.Context, class classroom.Class, id int64) (classroom.Assignment, error) {
	found, err := view(ctx, s, func(t *txn) ([]classroom.Assignment, error) {
		return t.assignments(`id = ? AND class_id = ? AND (set_at IS NOT NULL OR ?)`, id, class.ID, class.Teaches)
	})
	if err != nil {
		return classroom.Assignment{}, err
	}
	if len(found) == 0 {
		return classroom.Assignment{}, failed(ErrNotFound)
	}
	return found[0], nil
}

// CreateAssignment adds a draft, with any parts that it has, after the class's others. It returns the ID.
func (s *Store) CreateAssignment(ctx context.Context, a classroom.Assignment) (int64, error) {
	return update(ctx, s, func(t *txn) (int64, error) { return t.createAssignment(a) })
}

func (t *txn) createAssignment(a classroom.Assignment) (int64, error) {
	err := t.requireRoom(classroom.MaxAssignments, classroom.ErrTooManyAssignments,
		`SELECT count(*) FROM assignments WHERE class_id = ?`, a.ClassID)
	if err != nil {
		return 0, err
	}
	id, err := t.insert(`
		INSERT INTO assignments (class_id, position, title, instructions, due_at, zone, late_days, penalty, daily, fresh_only, hold_marks)
		SELECT ?1, coalesce(max(position), 0) + 1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 FROM assignments WHERE class_id = ?1`,
		a.ClassID, a.Title, a.Instructions, a.Due.UnixMilli(), a.Due.Location().String(), a.LateDays, a.Penalty, a.Daily, a.FreshOnly, a.HoldMarks)
	for i := 0; err == nil && i < len(a.Parts); i++ {
		err = t.addPart(id, a.Parts[i])
	}
	return id, err
}

// UpdateAssignment saves an assignment's title, instructions and terms.
//
// Deprecated: It can overwrite another change. Use ReviseAssignment.
func (s *Store) UpdateAssignment(ctx context.Context, a classroom.Assignment) error {
	return s.write(ctx, func(t *txn) error { return t.updateAssignment(a) })
}

// ReviseAssignment saves what change makes of the stored assignment, with no other write in between.
// If change fails, nothing is saved. It must not use the store.
func (s *Store) ReviseAssignment(ctx context.Context, id int64, change func(classroom.Assignment) (classroom.Assignment, error)) (classroom.Assignment, error) {
	return revise(ctx, s, func(t *txn) (classroom.Assignment, error) { return t.assignment(id) }, change, (*txn).updateAssignment)
}

func (t *txn) updateAssignment(a classroom.Assignment) error {
	stored, err := t.assignment(a.ID)
	if err != nil {
		return err
	}
	return t.logged(logEntry{assignmentID: a.ID, kind: classroom.TermsChange, detail: classroom.DescribeTerms(stored, a)}, func() error {
		return t.change(`
			UPDATE assignments SET title = ?, instructions = ?, due_at = ?, zone = ?, late_days = ?, penalty = ?, daily = ?, fresh_only = ?,
				charges_earlier = ?
			WHERE id = ?`,
			a.Title, a.Instructions, a.Due.UnixMilli(), a.Due.Location().String(), a.LateDays, a.Penalty, a.Daily, a.FreshOnly, a.ChargesEarlier, a.ID)
	})
}

// PublishAssignment shows a draft to the students. Publishing twice changes nothing.
func (s *Store) PublishAssignment(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *txn) error {
		parts, err := t.parts(id)
		if err != nil {
			return err
		}
		if len(parts) == 0 {
			return classroom.ErrNoParts
		}
		if err := t.tellOfPublishing(id); err != nil {
			return err
		}
		err = t.change(`UPDATE assignments SET set_at = coalesce(set_at, ?) WHERE id = ?`, t.millis(), id)
		for i := 0; err == nil && i < len(parts); i++ {
			err = t.rejudgeForCredit(parts[i].Problem)
		}
		return err
	})
}

// MoveAssignment swaps an assignment with the one before or after it, if there is one.
func (s *Store) MoveAssignment(ctx context.Context, a classroom.Assignment, earlier bool) error {
	return s.write(ctx, func(t *txn) error { return t.swapWithNeighbour("assignments", "class_id", a.ClassID, a.ID, earlier) })
}

// DeleteAssignment removes an assignment with its written answers, overrides, comments and extensions. Its log stays.
func (s *Store) DeleteAssignment(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *txn) error {
		a, err := t.assignment(id)
		if err != nil {
			return err
		}
		err = t.logged(logEntry{assignmentID: id, kind: classroom.AssignmentChange, detail: "Deleted the assignment."}, func() error {
			return t.change(`DELETE FROM assignments WHERE id = ?`, id)
		})
		if err != nil {
			return err
		}
		return t.exec(`UPDATE grade_changes SET never_released = ? WHERE assignment_id = ?`, a.MarksHeld(), id)
	})
}
