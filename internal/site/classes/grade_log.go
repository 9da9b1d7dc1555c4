package classes

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// Log is one page of the changes to a class's grades, newest first.
type Log struct {
	model.List[classroom.Change]
	// Student is zero unless the log is one student's.
	Student classroom.Student
}

// Log returns the changes that a filter chooses. It needs Review. A student who is not enrolled is not found.
func (c *Class) Log(ctx context.Context, filter classroom.ChangeFilter, page model.Page) (log Log, err error) {
	if err := c.require(Review); err != nil {
		return log, err
	}
	if filter.StudentID != 0 {
		students, err := c.store.Students(ctx, c.Info.ID, classroom.Enrolled)
		if err != nil {
			return log, err
		}
		at := slices.IndexFunc(students, func(s classroom.Student) bool { return s.ID == filter.StudentID })
		if at < 0 {
			return log, model.ErrNotFound
		}
		log.Student = students[at]
	}
	log.List, err = model.Fetch(page, func(offset, limit int) ([]classroom.Change, error) {
		return c.store.GradeChanges(ctx, c.Info.ID, filter, offset, limit)
	})
	return log, err
}

// A change of tests is news for a day, and only the latest few are.
const rejudgingIsNewsFor, rejudgingsShown = classroom.Day, 3

// Rejudging says how it stands in one assignment, or in them all if assignmentID is 0. It needs Review.
func (c *Class) Rejudging(ctx context.Context, assignmentID int64) (r classroom.Rejudging, err error) {
	log, err := c.Log(ctx, classroom.ChangeFilter{AssignmentID: assignmentID, Kind: classroom.RejudgingChange}, model.Page{Number: 1, Size: rejudgingsShown})
	if err != nil {
		return r, err
	}
	r.Recent = slices.DeleteFunc(log.Items, func(change classroom.Change) bool { return c.store.Now().Sub(change.At) > rejudgingIsNewsFor })
	r.Waiting, err = c.store.AwaitingRejudging(ctx, c.Info.ID, assignmentID)
	return r, err
}
