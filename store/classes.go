package store

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// A query for classes is selectClasses and a WHERE clause. Its ?1 is the viewer.
const selectClasses = `
	SELECT c.id, c.name, u.name, c.archived_at,
		CASE WHEN c.teacher_id = ?1 THEN 'owner' WHEN m.status = 'enrolled' THEN 'student' ELSE ifnull(f.role, '') END,
		c.teacher_id = ?1 OR f.role NOT NULL, iif(c.teacher_id = ?1 OR f.role = 'teacher', c.join_code, ''),
		(SELECT count(*) FROM class_members WHERE class_id = c.id AND status = 'enrolled'),
		(SELECT count(*) FROM assignments WHERE class_id = c.id AND (set_at IS NOT NULL OR c.teacher_id = ?1 OR f.role NOT NULL))
	FROM classes c JOIN users u ON u.id = c.teacher_id
	LEFT JOIN class_staff f ON f.class_id = c.id AND f.user_id = ?1
	LEFT JOIN class_members m ON m.class_id = c.id AND m.user_id = ?1`

const viewersClasses = `c.id IN (
	SELECT class_id FROM staff_roles WHERE user_id = ?1
	UNION ALL SELECT class_id FROM class_members WHERE user_id = ?1 AND status = 'enrolled')`

func scanClass(row scanner) (c classroom.Class, err error) {
	err = row.Scan(&c.ID, &c.Name, &c.Teacher, storedTime{&c.ArchivedAt}, &c.Role, &c.Teaches, &c.JoinCode, &c.Students, &c.Assignments)
	return c, err
}

// Classes returns the classes that a user teaches or attends, newest first.
func (s *Store) Classes(ctx context.Context, viewerID int64) ([]classroom.Class, error) {
	return view(ctx, s, func(t *txn) ([]classroom.Class, error) {
		return list(t, scanClass, selectClasses+` WHERE `+viewersClasses+` ORDER BY c.id DESC`, viewerID)
	})
}

// Class returns a class that the viewer teaches or attends. Any other is not found.
func (s *Store) Class(ctx context.Context, viewerID, id int64) (classroom.Class, error) {
	return view(ctx, s, func(t *txn) (classroom.Class, error) {
		return scanClass(t.row(selectClasses+` WHERE c.id = ?2 AND `+viewersClasses, viewerID, id))
	})
}

// ClassByJoinCode returns the class that a join link leads to, or a personal code that nobody else has used.
func (s *Store) ClassByJoinCode(ctx context.Context, viewerID int64, code string) (classroom.Class, error) {
	return view(ctx, s, func(t *txn) (classroom.Class, error) { return t.classByJoinCode(viewerID, code) })
}

func (t *txn) classByJoinCode(viewerID int64, code string) (classroom.Class, error) {
	return scanClass(t.row(selectClasses+` WHERE c.id IN (
		SELECT id FROM classes WHERE join_code = ?2
		UNION ALL SELECT class_id FROM roster_entries WHERE code = ?2 AND ifnull(user_id, ?1) = ?1)`, viewerID, plainCode(code)))
}

// plainCode undoes the grouping of a printed code, and reads the digits that no code has as the letters that they look like.
func plainCode(typed string) string {
	return strings.NewReplacer("-", "", " ", "", "0", "o", "1", "i", "8", "b").Replace(strings.ToLower(strings.TrimSpace(typed)))
}

// CreateClass adds a class and returns its ID.
func (s *Store) CreateClass(ctx context.Context, teacherID int64, name string) (int64, error) {
	return update(ctx, s, func(t *txn) (int64, error) { return t.createClass(teacherID, name) })
}

func (t *txn) createClass(teacherID int64, name string) (int64, error) {
	if err := t.requireRoomForClass(teacherID); err != nil {
		return 0, err
	}
	return t.insert(`INSERT INTO classes (teacher_id, name, join_code, created_at) VALUES (?, ?, ?, ?)`,
		teacherID, name, newJoinCode(), t.millis())
}

func (t *txn) requireRoomForClass(ownerID int64) error {
	return t.requireRoom(classroom.MaxClassesTaught, classroom.ErrTooManyClasses, `SELECT count(*) FROM classes WHERE teacher_id = ?`, ownerID)
}

// RenameClass changes a class's name.
func (s *Store) RenameClass(ctx context.Context, id int64, name string) error {
	return s.write(ctx, func(t *txn) error { return t.change(`UPDATE classes SET name = ? WHERE id = ?`, name, id) })
}

// ResetJoinCode gives a class a new join link, and the old one stops working.
func (s *Store) ResetJoinCode(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`UPDATE classes SET join_code = ? WHERE id = ?`, newJoinCode(), id)
	})
}

// DeleteClass removes a class with its assignments, answers and private problems. Submissions stay with their authors.
func (s *Store) DeleteClass(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *txn) error { return t.change(`DELETE FROM classes WHERE id = ?`, id) })
}

// newJoinCode returns 80 random bits: short enough to copy from a blackboard.
func newJoinCode() string { return strings.ToLower(rand.Text()[:16]) }

// requireRoom returns full once a count has reached it.
func (t *txn) requireRoom(limit int, full error, count string, args ...any) error {
	n, err := column[int](t.row(count, args...))
	if err == nil && n >= limit {
		return full
	}
	return err
}
