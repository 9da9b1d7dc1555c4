package classes

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// Any member may call the methods of this file. With Review they get everyone's work, and otherwise
// their own, less what is held back and what the roster says of them.

// Assignments lists the class's in order, with the titles of their problems. A student gets no drafts.
func (c *Class) Assignments(ctx context.Context) ([]classroom.Assignment, classroom.Titles, error) {
	all, err := c.store.Assignments(ctx, c.Info)
	if err != nil {
		return nil, nil, err
	}
	titles, err := c.Titles(ctx)
	return all, titles, err
}

// Totals are the students' points on the published assignments.
type Totals struct {
	Assignments []classroom.Assignment
	Titles      classroom.Titles
	Students    []StudentTotals
}

// StudentTotals has one of Points for each of the assignments.
type StudentTotals struct {
	Student classroom.Student
	Points  []classroom.Points
	Total   classroom.Points
}

// Totals has no students until an assignment is published.
func (c *Class) Totals(ctx context.Context) (t Totals, err error) {
	all, err := c.Work(ctx)
	if err != nil {
		return t, err
	}
	all = slices.DeleteFunc(all, func(w classroom.Work) bool { return w.Assignment.IsDraft() })
	place := map[int64]int{}
	for i, work := range all {
		t.Assignments = append(t.Assignments, work.Assignment)
		for _, row := range work.Rows() {
			if _, seen := place[row.Student.ID]; !seen {
				place[row.Student.ID] = len(t.Students)
				t.Students = append(t.Students, StudentTotals{Student: c.visible(row.Student), Points: make([]classroom.Points, len(all))})
			}
			s := &t.Students[place[row.Student.ID]]
			s.Points[i], s.Total = row.Total(), s.Total+row.Total()
		}
	}
	t.Titles, err = c.Titles(ctx)
	return t, err
}

func (c *Class) visible(student classroom.Student) classroom.Student {
	if !c.May(Review) {
		student.Identity = classroom.Identity{}
	}
	return student
}

// VisibleRows returns the grades on the assignment.
func (a *Assignment) VisibleRows(ctx context.Context) ([]classroom.Row, error) {
	if a.class.May(Review) {
		work, err := a.Work(ctx)
		return work.Rows(), err
	}
	own, err := a.OwnWork(ctx)
	own.Row.Student = a.class.visible(own.Row.Student)
	return []classroom.Row{own.Row}, err
}

// VisibleAnswers returns a page of the versions of written answers, oldest first.
func (a *Assignment) VisibleAnswers(ctx context.Context, page model.Page) (list model.List[classroom.AnswerVersion], err error) {
	var work StudentWork
	if a.class.May(Review) {
		work.Answers, err = a.Answers(ctx)
	} else {
		work, err = a.OwnWork(ctx)
	}
	all := slices.SortedFunc(maps.Values(work.Answers), func(x, y classroom.AnswerVersion) int { return cmp.Compare(x.ID, y.ID) })
	all = all[min(len(all), page.Offset()):]
	list.Items, list.More = all[:min(len(all), page.Size)], len(all) > page.Size
	return list, err
}
