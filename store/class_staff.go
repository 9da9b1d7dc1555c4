package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// Staff lists a class's owner, then its co-teachers and its assistants by name.
func (s *Store) Staff(ctx context.Context, classID int64) ([]classroom.StaffMember, error) {
	scan := func(row scanner) (m classroom.StaffMember, err error) {
		err = row.Scan(&m.ID, &m.Name, &m.Role)
		return m, err
	}
	return view(ctx, s, func(t *txn) ([]classroom.StaffMember, error) {
		return list(t, scan, `
			SELECT u.id, u.name, r.role FROM staff_roles r JOIN users u ON u.id = r.user_id
			WHERE r.class_id = ? ORDER BY r.role <> 'owner', r.role <> 'teacher', u.name_key`, classID)
	})
}

// SetStaffRole makes a member of the staff a co-teacher or an assistant. The owner is not found.
func (s *Store) SetStaffRole(ctx context.Context, classID, userID int64, role classroom.Role) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.change(`UPDATE class_staff SET role = ? WHERE class_id = ? AND user_id = ?`, role, classID, userID); err != nil {
			return err
		}
		return t.dropStaleInvitations(classID)
	})
}

// RemoveStaff takes someone off a class's staff. The owner is not found.
func (s *Store) RemoveStaff(ctx context.Context, classID, userID int64) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.change(`DELETE FROM class_staff WHERE class_id = ? AND user_id = ?`, classID, userID); err != nil {
			return err
		}
		return t.dropStaleInvitations(classID)
	})
}

// SetArchived archives a class or restores it. Doing either twice changes nothing.
func (s *Store) SetArchived(ctx context.Context, classID int64, archived bool) error {
	return s.write(ctx, func(t *txn) error {
		err := t.change(`UPDATE classes SET archived_at = iif(?, ifnull(archived_at, ?), NULL) WHERE id = ?`, archived, t.millis(), classID)
		if err != nil {
			return err
		}
		return t.matchByAddress(`m.class_id = ?`, classID)
	})
}

// HandOverClass makes a co-teacher the owner, and the owner a co-teacher. The class and its files
// must fit within the new owner's limits.
func (s *Store) HandOverClass(ctx context.Context, classID, ownerID, heirID int64) error {
	return s.write(ctx, func(t *txn) error {
		role, err := column[classroom.Role](t.row(`SELECT role FROM class_staff WHERE class_id = ? AND user_id = ?`, classID, heirID))
		if err != nil {
			return err
		} else if role != classroom.CoTeacher {
			return classroom.ErrNotCoTeacher
		}
		if err := t.requireRoomForClass(heirID); err != nil {
			return err
		}
		before, err := t.uploadedBytes(heirID)
		if err != nil {
			return err
		}
		if err := t.changeOwner(classID, ownerID, heirID); err != nil {
			return err
		}
		if err := t.requireRoomForFiles(heirID, before); err != nil {
			return err
		}
		return t.exec(`INSERT INTO class_staff (class_id, user_id, role, joined_at) VALUES (?, ?, 'teacher', ?)`, classID, ownerID, t.millis())
	})
}

func (t *txn) changeOwner(classID, ownerID, heirID int64) error {
	if err := t.change(`UPDATE classes SET teacher_id = ? WHERE id = ? AND teacher_id = ?`, heirID, classID, ownerID); err != nil {
		return err
	}
	return t.exec(`DELETE FROM class_staff WHERE class_id = ? AND user_id = ?`, classID, heirID)
}

// heirOfClass is the co-teacher of class c who has been on its staff longest, suspended ones last.
const heirOfClass = `(
	SELECT f.user_id FROM class_staff f JOIN users h ON h.id = f.user_id
	WHERE f.class_id = c.id AND f.role = 'teacher' ORDER BY h.suspended, f.joined_at, f.user_id LIMIT 1)`

// Successions says what deleting a user's account would do to each class on whose staff they are, by name.
func (s *Store) Successions(ctx context.Context, userID int64) ([]classroom.Succession, error) {
	scan := func(row scanner) (c classroom.Succession, err error) {
		err = row.Scan(&c.Class, &c.Owned, &c.Heir)
		return c, err
	}
	return view(ctx, s, func(t *txn) ([]classroom.Succession, error) {
		return list(t, scan, `
			SELECT c.name, c.teacher_id = ?1, ifnull(u.name, '') FROM classes c
			LEFT JOIN users u ON u.id = iif(c.teacher_id = ?1, `+heirOfClass+`, c.teacher_id)
			WHERE c.id IN (SELECT class_id FROM staff_roles WHERE user_id = ?1) ORDER BY c.name COLLATE NOCASE, c.id`, userID)
	})
}

// passOnClassesOf gives each of an owner's classes to its heir. It ignores the heir's limits,
// since the class would otherwise be lost.
func (t *txn) passOnClassesOf(ownerID int64) error {
	err := t.exec(`UPDATE classes AS c SET teacher_id = ifnull(`+heirOfClass+`, teacher_id) WHERE teacher_id = ?`, ownerID)
	if err != nil {
		return err
	}
	return t.exec(`DELETE FROM class_staff WHERE user_id = (SELECT teacher_id FROM classes WHERE id = class_id)`)
}
