package store

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// A course is a contest in which user 1 teaches users 2 and 3, and has set "dice" for 10 points. User 4 is outside it.
type course struct {
	*contest
	class      classroom.Class
	assignment classroom.Assignment
}

func newCourse(t *testing.T) *course {
	c, ctx := &course{contest: newContest(t, 4)}, t.Context()
	id, err := c.CreateClass(ctx, 1, "Class")
	c.ok(err)
	c.class, err = c.Class(ctx, 1, id)
	c.ok(err)
	c.join(2)
	c.join(3)
	id = c.draft("dice").ID
	c.ok(c.PublishAssignment(ctx, id))
	c.assignment, err = c.Assignment(ctx, c.class, id)
	c.ok(err)
	return c
}

func (c *course) join(userID int64) {
	c.t.Helper()
	_, err := c.JoinClass(c.t.Context(), userID, c.class.JoinCode)
	c.ok(err)
}

// draft is due in a day, and takes late work for another at half the points.
func (c *course) draft(problem string) classroom.Assignment {
	c.t.Helper()
	id, err := c.CreateAssignment(c.t.Context(), classroom.Assignment{
		ClassID: c.class.ID, Title: "Week 1", Terms: classroom.Terms{Due: c.clock.Add(classroom.Day), LateDays: 1, Penalty: 50},
		Parts: []classroom.Part{{Problem: problem, Points: 10 * classroom.Point}},
	})
	c.ok(err)
	a, err := c.Assignment(c.t.Context(), c.class, id)
	c.ok(err)
	return a
}

func (c *course) wantPoints(userID int64, want string) {
	c.t.Helper()
	work, err := c.Work(c.t.Context(), c.assignment, userID)
	c.ok(err)
	if got := work.Rows()[0].Total().String(); got != want {
		c.t.Errorf("user %d has %s points, want %s", userID, got, want)
	}
}

func (c *course) wantEmbargo(when string, userID int64, problem string, want bool) {
	c.t.Helper()
	err := c.Embargo(c.t.Context(), userID, problem)
	if _, got := errors.AsType[*classroom.EmbargoError](err); got != want || !want && err != nil {
		c.t.Errorf("%s, user %d's embargo on %s is %v", when, userID, problem, err)
	}
}

func TestLatenessGoesByReceiptAndFollowsVerdicts(t *testing.T) {
	c := newCourse(t)
	c.clock = c.assignment.Due
	onTime, err := c.AddSubmission(t.Context(), 2, "dice", "code")
	c.ok(err)
	c.clock = c.clock.Add(time.Hour)
	c.wantPoints(2, "0")
	c.judge(onTime.ID, Judge, interpretedReport("a", 10, 1, true))
	c.wantPoints(2, "10")

	c.submit(2, "dice", confirmedReport("b", 12, 1))
	c.judge(onTime.ID, Confirm, failedReport(model.WrongAnswer))
	c.wantPoints(2, "5")
	c.judge(onTime.ID, Rejudge, confirmedReport("a", 10, 1))
	c.wantPoints(2, "10")
	c.ok(c.WithdrawSolution(t.Context(), 2, onTime.ID, true))
	c.wantPoints(2, "10")
}

func TestEmbargoLastsUntilTheLastStudentIsDone(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	c.draft("doors")
	c.wantEmbargo("while open", 2, "dice", true)
	c.wantEmbargo("for a draft", 2, "doors", false)
	c.wantEmbargo("as the teacher", 1, "dice", false)
	c.wantEmbargo("outside the class", 4, "dice", false)

	c.clock = c.assignment.Closes()
	c.wantEmbargo("at the end of the late days", 2, "dice", true)
	c.clock = c.clock.Add(time.Millisecond)
	c.wantEmbargo("once closed", 2, "dice", false)

	c.ok(c.SetExtension(ctx, c.assignment, 3, c.clock))
	c.clock = c.clock.Add(classroom.Day)
	c.wantEmbargo("in a classmate's late days", 2, "dice", true)
	c.clock = c.clock.Add(time.Millisecond)
	c.wantEmbargo("after them", 3, "dice", false)
}

func TestLeavingDoesNotLiftAnEmbargo(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	c.ok(c.EndEnrolment(ctx, c.class.ID, 2, Left))
	c.ok(c.EndEnrolment(ctx, c.class.ID, 3, Removed))
	c.clock = c.clock.Add(time.Minute)
	c.ok(c.PublishAssignment(ctx, c.draft("doors").ID))
	c.wantEmbargo("having left", 2, "dice", true)
	c.wantEmbargo("for what was set since", 2, "doors", false)
	c.wantEmbargo("having been removed", 3, "dice", true)
}

func TestWhatAStudentCouldNotReadIsNoCopy(t *testing.T) {
	c := newCourse(t)
	c.submit(1, "dice", confirmedReport("shared", 10, 1))
	for userID, want := range map[int64]bool{2: false, 4: true} {
		c.submit(userID, "dice", confirmedReport("long", 50, 1))
		if got := c.submit(userID, "dice", confirmedReport("shared", 10, 1)).Copied; got != want {
			t.Errorf("user %d: copied is %t", userID, got)
		}
	}
}

func TestAnEarlierSolverCopiesOnlyWhatWasOpenBeforeTheAssignment(t *testing.T) {
	c := newCourse(t)
	c.submit(4, "doors", confirmedReport("before", 10, 1))
	c.submit(2, "doors", confirmedReport("own", 50, 1))
	c.clock = c.clock.Add(time.Minute)
	c.ok(c.PublishAssignment(t.Context(), c.draft("doors").ID))
	c.submit(3, "doors", confirmedReport("during", 11, 1))
	c.submit(3, "doors", confirmedReport("after", 9, 1))
	wantCopy := func(fingerprint string, want bool) {
		if got := c.submit(2, "doors", confirmedReport(fingerprint, 10, 1)).Copied; got != want {
			t.Errorf("%s: copied is %t", fingerprint, got)
		}
	}
	wantCopy("before", true)
	wantCopy("during", false)
	c.clock = c.clock.Add(3 * classroom.Day)
	wantCopy("after", true)
}

func TestStumblesCountStudents(t *testing.T) {
	c := newCourse(t)
	failing := func(tests ...model.Test) model.Report {
		report := failedReport(model.WrongAnswer)
		report.Result.Tests = append(tests, model.Test{Call: "Passed()", Passed: true}, model.Test{Call: "Skipped()", NotRun: true})
		return report
	}
	one, two := model.Test{Call: "F(1)", Got: "0", Want: "1"}, model.Test{Call: "F(2)", Got: "0", Want: "2", Hidden: true}
	for range 3 {
		c.submit(2, "dice", failing(one))
	}
	c.submit(2, "dice", failing(two))
	c.submit(3, "dice", failing(two))
	c.submit(3, "dice", failedReport(model.CompileError))
	c.submit(3, "doors", failing(one))
	c.submit(4, "dice", failing(one))

	got, err := c.CommonFailures(t.Context(), c.assignment.ID, 5)
	part := c.assignment.Parts[0].ID
	want := []classroom.CommonFailure{
		{PartID: part, Call: "F(2)", Want: "2", Got: "0", Students: 2, Submissions: 2},
		{PartID: part, Call: "F(1)", Want: "1", Got: "0", Students: 1, Submissions: 3},
		{PartID: part, Verdict: model.CompileError, Students: 1, Submissions: 1},
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestAnotherClassCannotAssignAPrivateProblem(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	other, err := c.CreateClass(ctx, 4, "Other")
	c.ok(err)
	slug := classroom.PrivateSlug(other, "secret")
	c.ok(c.SavePrivateProblem(ctx, other, &spec.Problem{Slug: slug, Version: "v1"}))
	if err := c.AddPart(ctx, c.assignment.ID, classroom.Part{Problem: slug}); !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}
}
