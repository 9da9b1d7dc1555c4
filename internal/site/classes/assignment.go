package classes

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// Assignment is an assignment as one member of its class sees it. Only Class.Assignment makes one.
type Assignment struct {
	Info classroom.Assignment
	// Titles are those of all the problems that it could have.
	Titles classroom.Titles

	class *Class
}

// Assignment returns one of the class's assignments to any member. A draft is not found for a student.
func (c *Class) Assignment(ctx context.Context, id int64) (*Assignment, error) {
	info, err := c.store.Assignment(ctx, c.Info, id)
	if err != nil {
		return nil, err
	}
	titles, err := c.Titles(ctx)
	return &Assignment{Info: info, Titles: titles, class: c}, err
}

// Update changes the title, instructions and terms. It needs Author. It fails with Invalid, or with
// Conflict if the form has not seen what is stored.
func (a *Assignment) Update(ctx context.Context, form AssignmentForm) error {
	if err := a.class.require(Author); err != nil {
		return err
	}
	changed, err := a.class.store.ReviseAssignment(ctx, a.Info.ID, func(stored classroom.Assignment) (classroom.Assignment, error) {
		typed, err := form.applyTo(stored)
		if err != nil {
			return typed, err
		}
		return typed, checkSeen(form.Shown, termsOf(stored), termsOf(typed))
	})
	if err != nil {
		return err
	}
	a.Info = changed
	return nil
}

// Publish shows a draft to the students, and reports whether its deadline has passed already. It
// needs Author, and fails with Conflict if there are no parts.
func (a *Assignment) Publish(ctx context.Context) (overdue bool, err error) {
	if err := a.class.require(Author); err != nil {
		return false, err
	}
	return a.class.store.Now().After(a.Info.Due), explain(a.class.store.PublishAssignment(ctx, a.Info.ID))
}

// Move swaps the assignment with the one before or after it. It needs Author.
func (a *Assignment) Move(ctx context.Context, earlier bool) error {
	if err := a.class.require(Author); err != nil {
		return err
	}
	return a.class.store.MoveAssignment(ctx, a.Info, earlier)
}

// Delete removes the assignment with its answers and extensions. It needs Author.
func (a *Assignment) Delete(ctx context.Context) error {
	if err := a.class.require(Author); err != nil {
		return err
	}
	return a.class.store.DeleteAssignment(ctx, a.Info.ID)
}

// Extend gives a student a deadline of their own. It needs Author, and fails with Invalid unless
// that is after the class's. A student who is not enrolled is not found.
func (a *Assignment) Extend(ctx context.Context, studentID int64, form DeadlineForm) error {
	if err := a.class.require(Author); err != nil {
		return err
	}
	until, err := form.parse()
	if err != nil {
		return err
	}
	if !until.After(a.Info.Due) {
		return fault.New(fault.Invalid, "An extension must end after the class's deadline.")
	}
	return a.class.store.SetExtension(ctx, a.Info, studentID, until)
}

// EndExtension takes a student's extension away, if they have one. It needs Author.
func (a *Assignment) EndExtension(ctx context.Context, studentID int64) error {
	if err := a.class.require(Author); err != nil {
		return err
	}
	return a.class.store.SetExtension(ctx, a.Info, studentID, time.Time{})
}
