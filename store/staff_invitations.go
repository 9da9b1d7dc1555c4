package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// selectInvitations finds the invitations i that are open at time ?1.
const selectInvitations = `
	SELECT i.id, i.class_id, i.role, i.code, u.name, i.expires_at
	FROM staff_invitations i JOIN users u ON u.id = i.inviter_id WHERE i.expires_at > ?1`

func scanInvitation(row scanner) (i classroom.StaffInvitation, err error) {
	err = row.Scan(&i.ID, &i.ClassID, &i.Role, &i.Code, &i.Inviter, storedTime{&i.ExpiresAt})
	return i, err
}

// InviteStaff makes an invitation to be a co-teacher or an assistant, and returns its code.
func (s *Store) InviteStaff(ctx context.Context, classID, inviterID int64, role classroom.Role) (string, error) {
	return update(ctx, s, func(t *txn) (string, error) {
		if err := t.dropStaleInvitations(classID); err != nil {
			return "", err
		}
		err := t.requireRoom(classroom.MaxStaff, classroom.ErrTooManyStaff, `
			SELECT (SELECT count(*) FROM class_staff WHERE class_id = ?1) + (SELECT count(*) FROM staff_invitations WHERE class_id = ?1)`, classID)
		if err != nil {
			return "", err
		}
		code := newJoinCode()
		return code, t.exec(`INSERT INTO staff_invitations (class_id, inviter_id, role, code, expires_at) VALUES (?, ?, ?, ?, ?)`,
			classID, inviterID, role, code, t.now.Add(classroom.InvitationDays*classroom.Day).UnixMilli())
	})
}

// dropStaleInvitations deletes those that have expired, and those of anyone who is no longer
// a teacher, who could otherwise use one to come back.
func (t *txn) dropStaleInvitations(classID int64) error {
	return t.exec(`
		DELETE FROM staff_invitations WHERE class_id = ?1 AND (expires_at <= ?2
			OR inviter_id NOT IN (SELECT user_id FROM staff_roles WHERE class_id = ?1 AND role <> 'assistant'))`, classID, t.millis())
}

// StaffInvitations lists a class's open invitations, oldest first.
func (s *Store) StaffInvitations(ctx context.Context, classID int64) ([]classroom.StaffInvitation, error) {
	return view(ctx, s, func(t *txn) ([]classroom.StaffInvitation, error) {
		return list(t, scanInvitation, selectInvitations+` AND i.class_id = ?2 ORDER BY i.id`, t.millis(), classID)
	})
}

// RevokeStaffInvitation makes one of a class's invitations stop working.
func (s *Store) RevokeStaffInvitation(ctx context.Context, classID, id int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`DELETE FROM staff_invitations WHERE class_id = ? AND id = ?`, classID, id)
	})
}

// StaffInvitation returns an open invitation, and its class as the viewer sees it.
func (s *Store) StaffInvitation(ctx context.Context, viewerID int64, code string) (i classroom.StaffInvitation, class classroom.Class, err error) {
	err = s.read(ctx, func(t *txn) error {
		i, class, err = t.staffInvitation(viewerID, code)
		return err
	})
	return i, class, err
}

func (t *txn) staffInvitation(viewerID int64, code string) (i classroom.StaffInvitation, class classroom.Class, err error) {
	i, err = scanInvitation(t.row(selectInvitations+` AND i.code = ?2`, t.millis(), plainCode(code)))
	if err == nil {
		class, err = scanClass(t.row(selectClasses+` WHERE c.id = ?2`, viewerID, i.ClassID))
	}
	return i, class, err
}

// JoinStaff uses up an invitation, and returns the class's ID.
func (s *Store) JoinStaff(ctx context.Context, userID int64, code string) (int64, error) {
	return update(ctx, s, func(t *txn) (int64, error) {
		invitation, class, err := t.staffInvitation(userID, code)
		if err != nil {
			return 0, err
		}
		switch status, err := t.enrolment(class.ID, userID); {
		case err != nil:
			return 0, err
		case class.IsArchived():
			return 0, classroom.ErrArchived
		case class.Teaches:
			return 0, classroom.ErrAlreadyStaff
		case status == Enrolled:
			return 0, classroom.ErrStudentJoiningStaff
		case status == Removed:
			return 0, classroom.ErrRemoved
		}
		return class.ID, errors.Join(
			// One who once left as a student is no longer bound by the class's embargoes.
			t.exec(`DELETE FROM class_members WHERE class_id = ? AND user_id = ?`, class.ID, userID),
			t.exec(unmatch, newJoinCode(), class.ID, userID),
			t.exec(`DELETE FROM staff_invitations WHERE id = ?`, invitation.ID),
			t.exec(`INSERT INTO class_staff (class_id, user_id, role, joined_at) VALUES (?, ?, ?, ?)`, class.ID, userID, invitation.Role, t.millis()))
	})
}
