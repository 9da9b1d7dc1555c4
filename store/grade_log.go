package store

import (
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// GradeChanges returns part of a class's log of grades, newest first. A student's has what was done
// to them alone, what moved their points, and the holding and release of marks. Like all else of
// a student who is not enrolled, their entries are left out until they come back.
func (s *Store) GradeChanges(ctx context.Context, classID int64, filter classroom.ChangeFilter, offset, limit int) ([]classroom.Change, error) {
	return view(ctx, s, func(t *txn) ([]classroom.Change, error) {
		enrolled, err := t.students(classID, Enrolled, Everyone)
		if err != nil {
			return nil, err
		}
		students := map[int64]classroom.Student{}
		for _, student := range enrolled {
			students[student.ID] = student
		}
		scope, id := `c.class_id = ?2`, classID
		if filter.AssignmentID != 0 {
			scope, id = `c.assignment_id = ?2 AND +c.class_id = ?1`, filter.AssignmentID
		}
		changes, err := list(t, scanChange, selectChanges+` WHERE `+scope+` AND ?3 IN ('', c.kind)
			AND (c.student_id IS NULL OR EXISTS (
				SELECT 1 FROM class_members WHERE class_id = ?1 AND user_id = c.student_id AND status = 'enrolled'))
			AND (?4 = 0 OR c.student_id = ?4 OR c.kind = ?5 OR EXISTS (SELECT 1 FROM grade_effects WHERE change_id = c.id AND user_id = ?4))
			ORDER BY c.id DESC LIMIT ?6 OFFSET ?7`, classID, id, filter.Kind, filter.StudentID, classroom.ReleaseChange, limit, offset)
		for i := 0; err == nil && i < len(changes); i++ {
			changes[i].Student = students[changes[i].Student.ID]
			changes[i].Effects, err = t.effects(changes[i].ID, filter.StudentID, students)
		}
		return changes, err
	})
}

const selectChanges = `
	SELECT c.id, c.kind, c.detail, c.changed_at, c.actor, c.actor <> '' AND c.actor_id IS NULL,
		c.assignment_id, c.assignment, c.part_id, c.problem, c.part_number, coalesce(c.student_id, 0)
	FROM grade_changes c`

func scanChange(row scanner) (c classroom.Change, err error) {
	err = row.Scan(&c.ID, &c.Kind, &c.Detail, storedTime{&c.At}, &c.Actor, &c.ActorGone,
		&c.AssignmentID, &c.Assignment, &c.Part.ID, &c.Part.Problem, &c.PartNumber, &c.Student.ID)
	return c, err
}

// effects returns those of a change on one of the students, or on all if studentID is 0, by name.
func (t *txn) effects(changeID, studentID int64, students map[int64]classroom.Student) (effects []classroom.Effect, err error) {
	err = t.each(func(row scanner) error {
		var e classroom.Effect
		err := row.Scan(&e.Student.ID, &e.Before, &e.After)
		if student, enrolled := students[e.Student.ID]; enrolled {
			e.Student = student
			effects = append(effects, e)
		}
		return err
	}, `SELECT user_id, points_before, points_after FROM grade_effects WHERE change_id = ?1 AND ?2 IN (0, user_id)`, changeID, studentID)
	slices.SortFunc(effects, func(a, b classroom.Effect) int {
		return strings.Compare(strings.ToLower(a.Student.DisplayName()), strings.ToLower(b.Student.DisplayName()))
	})
	return effects, err
}
