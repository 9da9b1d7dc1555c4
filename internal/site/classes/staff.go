package classes

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/access"
)

// Staff lists the owner, the co-teachers and the assistants, and for a member with Manage the open
// invitations too. It needs Review.
func (c *Class) Staff(ctx context.Context) (staff []classroom.StaffMember, invitations []classroom.StaffInvitation, err error) {
	if err := c.require(Review); err != nil {
		return nil, nil, err
	}
	if staff, err = c.store.Staff(ctx, c.Info.ID); err == nil && c.May(Manage) {
		invitations, err = c.store.StaffInvitations(ctx, c.Info.ID)
	}
	return staff, invitations, err
}

func (c *Class) mayGive(role classroom.Role) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	if role != classroom.CoTeacher && role != classroom.Assistant {
		return fault.New(fault.Invalid, "Choose co-teacher or assistant.")
	}
	return nil
}

// Invite makes a link by which one person can join the staff, and returns its code. It needs Manage.
// It fails with Invalid for a role but co-teacher or assistant, or Conflict at the limit of staff.
func (c *Class) Invite(ctx context.Context, role classroom.Role) (string, error) {
	if err := c.mayGive(role); err != nil {
		return "", err
	}
	code, err := c.store.InviteStaff(ctx, c.Info.ID, c.user.ID, role)
	return code, explain(err)
}

// RevokeInvitation needs Manage. One that has been used or revoked fails with Conflict.
func (c *Class) RevokeInvitation(ctx context.Context, id int64) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	err := c.store.RevokeStaffInvitation(ctx, c.Info.ID, id)
	if errors.Is(err, model.ErrNotFound) {
		return fault.New(fault.Conflict, "That invitation has already been used or revoked. Check who is on the staff.")
	}
	return err
}

// StaffInvitation returns an open invitation and its class to any user who has its code. It fails with NotFound.
func (s *Service) StaffInvitation(ctx context.Context, user *model.User, code string) (i classroom.StaffInvitation, class classroom.Class, err error) {
	if err := access.RequireUser(user); err != nil {
		return i, class, err
	}
	i, class, err = s.store.StaffInvitation(ctx, user.ID, code)
	return i, class, explainInvitation(err)
}

// JoinStaff accepts an invitation for any user who has its code, and returns the class's ID. It fails with
// NotFound, with Conflict for the class's students and staff, and with Forbidden for a removed student or an archived class.
func (s *Service) JoinStaff(ctx context.Context, user *model.User, code string) (int64, error) {
	if err := access.RequireUser(user); err != nil {
		return 0, err
	}
	id, err := s.store.JoinStaff(ctx, user.ID, code)
	return id, explainInvitation(err)
}

func explainInvitation(err error) error {
	if errors.Is(err, model.ErrNotFound) {
		return fault.Newf(fault.NotFound, "This invitation does not work. Each can be used once, within %d days: ask the teacher for a new one.", classroom.InvitationDays)
	}
	return explain(err)
}

// SetRole makes a member of the staff a co-teacher or an assistant. It needs Manage, and fails with
// Invalid for any other role. The owner is not found.
func (c *Class) SetRole(ctx context.Context, userID int64, role classroom.Role) error {
	if err := c.mayGive(role); err != nil {
		return err
	}
	return c.store.SetStaffRole(ctx, c.Info.ID, userID, role)
}

// RemoveStaff takes someone off the staff. Their marks stay. It needs Manage. The owner is not found.
func (c *Class) RemoveStaff(ctx context.Context, userID int64) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	return c.store.RemoveStaff(ctx, c.Info.ID, userID)
}

// LeaveStaff takes the member off the staff. It needs Resign.
func (c *Class) LeaveStaff(ctx context.Context) error {
	if err := c.require(Resign); err != nil {
		return err
	}
	return c.store.RemoveStaff(ctx, c.Info.ID, c.user.ID)
}

// HandOver makes a co-teacher the owner, and the member a co-teacher. It needs HandOver. It fails with
// Conflict for an assistant, or if the class would take its new owner past a limit. Anyone else is not found.
func (c *Class) HandOver(ctx context.Context, userID int64) error {
	if err := c.require(HandOver); err != nil {
		return err
	}
	switch err := c.store.HandOverClass(ctx, c.Info.ID, c.user.ID, userID); {
	case errors.Is(err, classroom.ErrTooManyClasses):
		return fault.Newf(fault.Conflict, "They own %d classes already, which is the most that anyone can.", classroom.MaxClassesTaught)
	case errors.Is(err, model.ErrTooMuchUploaded):
		return fault.Newf(fault.Conflict, "The files of this class's private problems would take them past their allowance of %d MiB.", model.MaxUploadedBytes>>20)
	default:
		return explain(err)
	}
}

// SetArchived archives the class or restores it. It needs Own.
func (c *Class) SetArchived(ctx context.Context, archived bool) error {
	if err := c.require(Own); err != nil {
		return err
	}
	return c.store.SetArchived(ctx, c.Info.ID, archived)
}

// Successions tells any user what deleting their account would do to each class on whose staff they are.
func (s *Service) Successions(ctx context.Context, user *model.User) ([]classroom.Succession, error) {
	if err := access.RequireUser(user); err != nil {
		return nil, err
	}
	return s.store.Successions(ctx, user.ID)
}
