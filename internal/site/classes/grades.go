package classes

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/store"
)

// Work returns the work on each assignment that the member may see: everyone's with Review, and
// otherwise their own, less what is held back. Any member may ask.
func (c *Class) Work(ctx context.Context) ([]classroom.Work, error) {
	if c.May(Review) {
		return c.store.ClassWork(ctx, c.Info, store.Everyone)
	}
	return c.ownWork(ctx)
}

func (c *Class) ownWork(ctx context.Context) ([]classroom.Work, error) {
	all, err := c.store.ClassWork(ctx, c.Info, c.user.ID)
	for i, work := range all {
		all[i] = work.ForStudent()
	}
	return all, err
}

// CSV returns the students' totals on the published assignments. It needs Review.
func (c *Class) CSV(ctx context.Context) ([]byte, error) {
	if err := c.require(Review); err != nil {
		return nil, err
	}
	students, err := c.store.Students(ctx, c.Info.ID, classroom.Enrolled)
	if err != nil {
		return nil, err
	}
	work, err := c.Work(ctx)
	if err != nil {
		return nil, err
	}
	return classroom.ClassCSV(students, slices.DeleteFunc(work, func(w classroom.Work) bool { return w.Assignment.IsDraft() }))
}

// Work returns every enrolled student's work. It needs Review.
func (a *Assignment) Work(ctx context.Context) (classroom.Work, error) {
	if err := a.class.require(Review); err != nil {
		return classroom.Work{}, err
	}
	return a.class.store.Work(ctx, a.Info, store.Everyone)
}

// CSV returns the grades for a spreadsheet. It needs Review.
func (a *Assignment) CSV(ctx context.Context) ([]byte, error) {
	work, err := a.Work(ctx)
	if err != nil {
		return nil, err
	}
	return classroom.AssignmentCSV(work, a.Titles)
}

// StudentWork is one student's grades on an assignment, with their written answers.
type StudentWork struct {
	Row     classroom.Row
	Answers Answers
}

// OwnWork returns the member's own grades and answers, less what is held back. It needs Attend.
func (a *Assignment) OwnWork(ctx context.Context) (StudentWork, error) {
	if err := a.class.require(Attend); err != nil {
		return StudentWork{}, err
	}
	return a.workOf(ctx, a.class.user.ID)
}

func (a *Assignment) workOf(ctx context.Context, studentID int64) (StudentWork, error) {
	work, err := a.class.store.Work(ctx, a.Info, studentID)
	if err != nil {
		return StudentWork{}, err
	}
	if len(work.Students) != 1 {
		return StudentWork{}, model.ErrNotFound
	}
	answers, err := a.class.store.Answers(ctx, a.Info.ID, studentID)
	if !a.class.May(Review) {
		work = work.ForStudent()
		for id, answer := range answers {
			answers[id] = answer.ForStudent(work.Assignment)
		}
	}
	return StudentWork{Row: work.Rows()[0], Answers: answers}, err
}
