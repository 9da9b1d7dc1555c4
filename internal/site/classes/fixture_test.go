package classes_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestMain(m *testing.M) { webtest.Main(m) }

// A course has a teacher, a student, and a draft with a problem and then a question, each worth 10 points.
type course struct {
	*webtest.Site
	t                *testing.T
	service          *classes.Service
	teacher, student *model.User
	class            *classes.Class
	assignmentID     int64
}

func newCourse(t *testing.T) *course {
	s, ctx := webtest.New(t), t.Context()
	c := &course{Site: s, t: t, service: s.Direct().Classes, teacher: s.Account("teacher", false), student: s.Account("student", false)}
	id, err := c.service.Create(ctx, c.teacher, "Dice")
	webtest.Want(t, "creating the class", err, "")
	c.class, err = c.service.Open(ctx, c.teacher, id, classes.Manage)
	webtest.Want(t, "opening it", err, "")
	webtest.Want(t, "joining", webtest.Err(c.service.Join(ctx, c.student, c.class.Info.JoinCode)), "")
	form := classes.AssignmentForm{Title: "Week one", Deadline: c.inDays(1), LateDays: "5", Penalty: "50 %"}
	c.assignmentID, err = c.class.CreateAssignment(ctx, form, false)
	webtest.Want(t, "drafting", err, "")
	_, draft := c.as(c.teacher)
	webtest.Want(t, "publishing nothing", webtest.Err(draft.Publish(ctx)), fault.Conflict)
	webtest.Want(t, "adding a problem", draft.AddProblem(ctx, webtest.Slug, classes.PartForm{Points: "10"}), "")
	webtest.Want(t, "adding a question", draft.AddQuestion(ctx, classes.PartForm{Question: "Why?", Points: "10"}), "")
	return c
}

func (c *course) inDays(days int) classes.DeadlineForm {
	return classes.DeadlineForm{Due: c.Store.Now().AddDate(0, 0, days).Format(classroom.LocalLayout), Zone: "UTC"}
}

// as opens the class and the assignment afresh.
func (c *course) as(user *model.User) (*classes.Class, *classes.Assignment) {
	t := c.t
	t.Helper()
	class, err := c.service.Open(t.Context(), user, c.class.Info.ID, classes.View)
	webtest.Want(t, "opening the class", err, "")
	assignment, err := class.Assignment(t.Context(), c.assignmentID)
	webtest.Want(t, "opening the assignment", err, "")
	return class, assignment
}

func (c *course) publish() *classes.Assignment {
	_, a := c.as(c.teacher)
	webtest.Want(c.t, "publishing", webtest.Err(a.Publish(c.t.Context())), "")
	_, a = c.as(c.teacher)
	return a
}

func unlimited() error { return nil }
