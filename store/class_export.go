package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// ClassData returns a user's part in all classes.
func (s *Store) ClassData(ctx context.Context, userID int64) (ClassData, error) {
	return view(ctx, s, func(t *txn) (data ClassData, err error) {
		if data.Taught, err = t.taughtClasses(userID); err != nil {
			return data, err
		}
		data.Staff, err = list(t, scanStaffRole, `
			SELECT c.name, r.role FROM staff_roles r JOIN classes c ON c.id = r.class_id WHERE r.user_id = ? ORDER BY c.id`, userID)
		if err != nil {
			return data, err
		}
		data.Memberships, err = list(t, scanClassMembership, `
			SELECT c.name, m.status, m.joined_at, `+identityColumns+` FROM class_members m JOIN classes c ON c.id = m.class_id`+joinIdentity+`
			WHERE m.user_id = ? ORDER BY m.joined_at`, userID)
		if err != nil {
			return data, err
		}
		data.Extensions, err = list(t, scanOwnExtension, `
			SELECT a.title, e.due_at FROM extensions e JOIN assignments a ON a.id = e.assignment_id
			WHERE e.user_id = ? AND a.set_at IS NOT NULL ORDER BY a.id`, userID)
		if err != nil {
			return data, err
		}
		data.Answers, err = list(t, scanOwnAnswer, `
			SELECT a.title, p.question, w.text, w.received_at, iif(`+marksShown+`, w.mark, NULL), iif(`+marksShown+`, w.feedback, '')
			FROM answers w JOIN assignment_parts p ON p.id = w.part_id JOIN assignments a ON a.id = p.assignment_id
			WHERE w.user_id = ? ORDER BY w.id`, userID)
		if err != nil {
			return data, err
		}
		data.MarkingExport, err = t.markingData(userID)
		return data, err
	})
}

// taughtBy yields the classes that user ?1 owns or co-teaches.
const taughtBy = `SELECT class_id FROM staff_roles WHERE user_id = ?1 AND role <> 'assistant'`

func (t *txn) taughtClasses(teacherID int64) ([]TaughtClass, error) {
	classes, err := list(t, scanClass, selectClasses+` WHERE c.id IN (`+taughtBy+`) ORDER BY c.id`, teacherID)
	if err != nil {
		return nil, err
	}
	taught := make([]TaughtClass, len(classes))
	for i, class := range classes {
		taught[i].Name = class.Name
		if taught[i].Assignments, err = t.assignments(`class_id = ?`, class.ID); err != nil {
			return nil, err
		}
		taught[i].Problems, err = list(t, column[string], `SELECT yaml FROM class_problems WHERE class_id = ? ORDER BY slug`, class.ID)
		if err != nil {
			return nil, err
		}
	}
	return taught, nil
}

func scanStaffRole(row scanner) (r classroom.StaffRole, err error) {
	err = row.Scan(&r.Class, &r.Role)
	return r, err
}

func scanClassMembership(row scanner) (m ClassMembership, err error) {
	err = row.Scan(&m.Class, &m.Status, storedTime{&m.JoinedAt}, &m.Roster.Name, &m.Roster.Number, &m.Roster.Address)
	return m, err
}

func scanOwnExtension(row scanner) (e OwnExtension, err error) {
	err = row.Scan(&e.Assignment, storedTime{&e.Until})
	return e, err
}

func scanOwnAnswer(row scanner) (a OwnAnswer, err error) {
	err = row.Scan(&a.Assignment, &a.Question, &a.Text, storedTime{&a.ReceivedAt}, &a.Mark, &a.Feedback)
	return a, err
}
