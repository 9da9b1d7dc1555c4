package classes

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/access"
)

// Invitation returns the class that a join code leads to, and whether using it would change nothing,
// as the user is in it already. Any user may ask. It fails with NotFound.
func (s *Service) Invitation(ctx context.Context, user *model.User, code string) (class classroom.Class, member bool, err error) {
	if err := access.RequireUser(user); err != nil {
		return class, false, err
	}
	if class, err = s.store.ClassByJoinCode(ctx, user.ID, code); err != nil {
		return class, false, explainJoining(err)
	}
	if class.Role == "" && class.IsArchived() {
		return class, false, ErrArchived
	} else if class.Role != classroom.Learner {
		return class, class.Teaches, nil
	}
	unused, err := s.store.IsUnusedPersonalCode(ctx, code)
	return class, !unused, err
}

// Join enrols any user who has the code, and returns the class's ID. It fails with NotFound, with
// Forbidden for a removed student or an archived class, and with Conflict for the staff, a full class,
// or a personal code if the user has another entry of the roster.
func (s *Service) Join(ctx context.Context, user *model.User, code string) (int64, error) {
	if err := access.RequireUser(user); err != nil {
		return 0, err
	}
	class, err := s.store.JoinClass(ctx, user.ID, code)
	return class.ID, explainJoining(err)
}

func explainJoining(err error) error {
	if errors.Is(err, model.ErrNotFound) {
		return fault.New(fault.NotFound, "This join link or code does not work. It may have been mistyped, reset or used already: ask your teacher for the current one.")
	}
	return explain(err)
}

// Leave takes the member out of the class, until they join again. It needs Study.
func (c *Class) Leave(ctx context.Context) error {
	if err := c.require(Study); err != nil {
		return err
	}
	return c.store.EndEnrolment(ctx, c.Info.ID, c.user.ID, classroom.Left)
}

// Students lists the enrolled and the removed students by name. It needs Review.
func (c *Class) Students(ctx context.Context) (enrolled, removed []classroom.Student, err error) {
	if err := c.require(Review); err != nil {
		return nil, nil, err
	}
	if enrolled, err = c.store.Students(ctx, c.Info.ID, classroom.Enrolled); err != nil {
		return nil, nil, err
	}
	removed, err = c.store.Students(ctx, c.Info.ID, classroom.Removed)
	return enrolled, removed, err
}

// ResetJoinCode replaces the join link. It needs Manage.
func (c *Class) ResetJoinCode(ctx context.Context) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	return c.store.ResetJoinCode(ctx, c.Info.ID)
}

// Remove shuts out a student, or one who has left. It needs Manage. Anyone else is not found.
func (c *Class) Remove(ctx context.Context, studentID int64) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	return c.store.EndEnrolment(ctx, c.Info.ID, studentID, classroom.Removed)
}

// Readmit lets a student use the join link again. It needs Manage. One who was not removed is not found.
func (c *Class) Readmit(ctx context.Context, studentID int64) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	return c.store.Readmit(ctx, c.Info.ID, studentID)
}
