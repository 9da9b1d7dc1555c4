package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// JoinClass enrols a user by a join link, and returns the class. Joining twice changes nothing.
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
		case status == Enrolled:
			return class, nil
		}
		return class, t.enrol(class.ID, userID)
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
func (s *Store) EndEnrolment(ctx context.Context, classID, userID int64, how Enrolment) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`UPDATE class_members SET status = ?, left_at = ? WHERE class_id = ? AND user_id = ? AND status = 'enrolled'`,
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

// Students lists a class's students with the given enrolment, by name.
func (s *Store) Students(ctx context.Context, classID int64, status Enrolment) ([]classroom.Student, error) {
	return view(ctx, s, func(t *txn) ([]classroom.Student, error) { return t.students(classID, status, Everyone) })
}

// Everyone stands for all of a class's students, where a student's ID is asked for.
const Everyone int64 = -1

func (t *txn) students(classID int64, status Enrolment, studentID int64) ([]classroom.Student, error) {
	scan := func(row scanner) (s classroom.Student, err error) {
		err = row.Scan(&s.ID, &s.Name, storedTime{&s.JoinedAt})
		return s, err
	}
	return list(t, scan, `
		SELECT u.id, u.name, m.joined_at FROM class_members m JOIN users u ON u.id = m.user_id
		WHERE m.class_id = ?1 AND m.status = ?2 AND ?3 IN (?4, u.id) ORDER BY u.name_key`, classID, status, studentID, Everyone)
}
