package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// JoinClass enrols a user by a join link or a personal code, matches them to the roster if it can,
// and returns the class. Joining twice changes nothing.
func (s *Store) JoinClass(ctx context.Context, userID int64, code string) (classroom.Class, error) {
	return update(ctx, s, func(t *txn) (classroom.Class, error) {
		class, err := t.classByJoinCode(userID, code)
		if err != nil {
			return class, err
		}
		switch status, err := t.enrolment(class.ID, userID); {
		case err != nil:
			return class, err
		case class.IsArchived():
			return class, classroom.ErrArchived
		case class.Teaches:
			return class, classroom.ErrTeacherJoining
		case status == Removed:
			return class, classroom.ErrRemoved
		case status != Enrolled:
			if err := t.enrol(class.ID, userID); err != nil {
				return class, err
			}
		}
		if err := t.claimEntry(userID, code); err != nil {
			return class, err
		}
		return class, t.matchByAddress(`m.class_id = ? AND m.user_id = ?`, class.ID, userID)
	})
}

// enrolment is empty for someone who has never joined.
func (t *txn) enrolment(classID, userID int64) (Enrolment, error) {
	return column[Enrolment](t.row(`SELECT ifnull((SELECT status FROM class_members WHERE class_id = ? AND user_id = ?), '')`, classID, userID))
}

func (t *txn) enrol(classID, userID int64) error {
	err := t.requireRoom(classroom.MaxStudents, classroom.ErrTooManyStudents,
		`SELECT count(*) FROM class_members WHERE class_id = ? AND status = 'enrolled'`, classID)
	if err != nil {
		return err
	}
	return t.exec(`
		INSERT INTO class_members (class_id, user_id, status, joined_at) VALUES (?, ?, 'enrolled', ?)
		ON CONFLICT DO UPDATE SET status = 'enrolled', left_at = NULL`, classID, userID, t.millis())
}

// EndEnrolment records that a student left or was removed. Their answers are kept, in case they come back.
// One who has left can still be removed.
func (s *Store) EndEnrolment(ctx context.Context, classID, userID int64, how Enrolment) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`UPDATE class_members SET status = ?, left_at = ifnull(left_at, ?) WHERE class_id = ? AND user_id = ? AND status NOT IN (?1, 'removed')`,
			how, t.millis(), classID, userID)
	})
}

// Readmit lets a removed student use the join link again. It does not enrol
// them, since that would show their code to the teacher without their say.
func (s *Store) Readmit(ctx context.Context, classID, userID int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`UPDATE class_members SET status = 'left' WHERE class_id = ? AND user_id = ? AND status = 'removed'`, classID, userID)
	})
}

// Students lists a class's students with the given enrolment, by family name or else by their account's.
func (s *Store) Students(ctx context.Context, classID int64, status Enrolment) ([]classroom.Student, error) {
	return view(ctx, s, func(t *txn) ([]classroom.Student, error) { return t.students(classID, status, Everyone) })
}

// Everyone stands for all of a class's students, where a student's ID is asked for.
const Everyone int64 = -1

// joinIdentity adds the roster's entry e to member m, and identityColumns reads it.
const (
	joinIdentity    = ` LEFT JOIN roster_entries e ON e.user_id = m.user_id AND e.class_id = m.class_id`
	identityColumns = `ifnull(e.name, ''), ifnull(e.number, ''), ifnull(e.address, '')`
)

func (t *txn) students(classID int64, status Enrolment, studentID int64) ([]classroom.Student, error) {
	scan := func(row scanner) (s classroom.Student, err error) {
		err = row.Scan(&s.ID, &s.Name, storedTime{&s.JoinedAt}, &s.Identity.Name, &s.Identity.Number, &s.Identity.Address)
		return s, err
	}
	return list(t, scan, `
		SELECT u.id, u.name, m.joined_at, `+identityColumns+` FROM class_members m JOIN users u ON u.id = m.user_id`+joinIdentity+`
		WHERE m.class_id = ?1 AND m.status = ?2 AND ?3 IN (?4, u.id) ORDER BY ifnull(e.sort_key, u.name_key), u.name_key`, classID, status, studentID, Everyone)
}

// FormerStudentsExtensions returns the extensions of those who have left a class or were removed, by student.
func (s *Store) FormerStudentsExtensions(ctx context.Context, classID int64) (map[int64][]classroom.Extension, error) {
	return view(ctx, s, func(t *txn) (map[int64][]classroom.Extension, error) {
		assignments, err := t.assignments(`class_id = ?`, classID)
		byStudent := map[int64][]classroom.Extension{}
		for i := 0; err == nil && i < len(assignments); i++ {
			a := assignments[i]
			err = t.each(func(row scanner) error {
				var id, until int64
				err := row.Scan(&id, &until)
				byStudent[id] = append(byStudent[id], classroom.Extension{AssignmentID: a.ID, Assignment: a.Title, Until: fromMillis(until).In(a.Due.Location())})
				return err
			}, `SELECT e.user_id, e.due_at FROM extensions e JOIN class_members m ON m.class_id = ? AND m.user_id = e.user_id
				WHERE e.assignment_id = ? AND m.status <> 'enrolled'`, classID, a.ID)
		}
		return byStudent, err
	})
}
