package classes_test

import (
	"fmt"
	"io"
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestOnlyMembersFindAClassAndOnlyTheTeacherADraft(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	id := c.class.Info.ID
	webtest.Want(t, "a guest", webtest.Err(c.service.Open(ctx, nil, id, classes.View)), fault.Unauthorized)
	webtest.Want(t, "a moderator", webtest.Err(c.service.Open(ctx, c.Account("moderator", true), id, classes.View)), fault.NotFound)
	webtest.Want(t, "a student managing", webtest.Err(c.service.Open(ctx, c.student, id, classes.Manage)), fault.Forbidden)
	class, err := c.service.Open(ctx, c.student, id, classes.View)
	if err != nil || class.Info.JoinCode != "" {
		t.Fatalf("a student gets %+v, %v", class, err)
	}
	webtest.Want(t, "a student opening a draft", webtest.Err(class.Assignment(ctx, c.assignmentID)), fault.NotFound)
}

func TestEveryMethodChecksItsOwnPermission(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	teachers := c.publish()
	class, a := c.as(c.student)
	self, part, ten := c.student.ID, a.Info.Parts[1].ID, classes.PartForm{Question: "Why?", Points: "10"}
	_, _, students := class.Students(ctx)
	_, _, review := a.Review(ctx, self)
	for name, err := range map[string]error{
		"Rename":           class.Rename(ctx, "Mine"),
		"Delete class":     class.Delete(ctx),
		"Students":         students,
		"ResetJoinCode":    class.ResetJoinCode(ctx),
		"Remove":           class.Remove(ctx, self),
		"Readmit":          class.Readmit(ctx, self),
		"class CSV":        webtest.Err(class.CSV(ctx)),
		"Suggest":          webtest.Err(class.Suggest(ctx, false)),
		"CreateAssignment": webtest.Err(class.CreateAssignment(ctx, classes.AssignmentForm{}, false)),
		"Problems":         webtest.Err(class.Problems(ctx)),
		"Problem":          webtest.Err(class.Problem(ctx, "quiz")),
		"CreateProblem":    webtest.Err(class.CreateProblem(ctx, "quiz", bundle.Bundle{}, unlimited)),
		"UpdateProblem":    webtest.Err(class.UpdateProblem(ctx, "quiz", classes.ProblemEdit{}, unlimited)),
		"ProblemFiles":     webtest.Err(class.ProblemFiles(ctx, "quiz")),
		"ProblemFile":      webtest.Err(class.ProblemFile(ctx, "quiz", "a")),
		"WriteProblemZip":  class.WriteProblemZip(ctx, io.Discard, "quiz"),
		"DeleteProblem":    class.DeleteProblem(ctx, "quiz"),
		"Update":           a.Update(ctx, classes.AssignmentForm{}),
		"Publish":          webtest.Err(a.Publish(ctx)),
		"Move":             a.Move(ctx, true),
		"Delete":           a.Delete(ctx),
		"Extend":           a.Extend(ctx, self, c.inDays(9)),
		"EndExtension":     a.EndExtension(ctx, self),
		"Choices":          webtest.Err(a.Choices(ctx)),
		"AddProblem":       a.AddProblem(ctx, webtest.Slug, ten),
		"AddQuestion":      a.AddQuestion(ctx, ten),
		"UpdatePart":       a.UpdatePart(ctx, part, ten),
		"MovePart":         a.MovePart(ctx, part, true),
		"DeletePart":       a.DeletePart(ctx, part),
		"Answers":          webtest.Err(a.Answers(ctx)),
		"Mark":             webtest.Err(a.Mark(ctx, 1, classes.MarkForm{Mark: "10"})),
		"Work":             webtest.Err(a.Work(ctx)),
		"CSV":              webtest.Err(a.CSV(ctx)),
		"Review":           review,
		"History":          webtest.Err(a.History(ctx, self, part, model.Page{Number: 1, Size: 1})),
		"Failures":         webtest.Err(a.Failures(ctx, 0)),
		"Alike":            webtest.Err(a.Alike(ctx)),

		"the teacher's Leave":   c.class.Leave(ctx),
		"the teacher's HandIn":  teachers.HandIn(ctx, part, "So.", unlimited),
		"the teacher's OwnWork": webtest.Err(teachers.OwnWork(ctx)),
	} {
		webtest.Want(t, name, err, fault.Forbidden)
	}
}

func TestARemovedStudentNeedsReadmitting(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	code := c.class.Info.JoinCode
	webtest.Want(t, "the teacher joining", webtest.Err(c.service.Join(ctx, c.teacher, code)), fault.Conflict)
	webtest.Want(t, "removing", c.class.Remove(ctx, c.student.ID), "")
	webtest.Want(t, "joining while removed", webtest.Err(c.service.Join(ctx, c.student, code)), fault.Forbidden)
	webtest.Want(t, "readmitting", c.class.Readmit(ctx, c.student.ID), "")
	webtest.Want(t, "opening before joining again", webtest.Err(c.service.Open(ctx, c.student, c.class.Info.ID, classes.View)), fault.NotFound)
	webtest.Want(t, "joining again", webtest.Err(c.service.Join(ctx, c.student, code)), "")
	webtest.Want(t, "resetting", c.class.ResetJoinCode(ctx), "")
	webtest.Want(t, "the old link", webtest.Err(c.service.Join(ctx, c.student, code)), fault.NotFound)
}

func TestAnExtensionLiftsTheLatePenalty(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	a := c.publish()
	c.Advance(2 * classroom.Day)
	c.Accept(c.student, webtest.Slug, 30)
	wantTotal := func(points classroom.Points) {
		t.Helper()
		if set, err := c.service.Assigned(ctx, c.student); err != nil || len(set) != 1 || set[0].Row.Total() != points*classroom.Point {
			t.Fatalf("got %+v, %v, want %d points", set, err, points)
		}
	}
	wantTotal(5)
	webtest.Want(t, "before the deadline", a.Extend(ctx, c.student.ID, c.inDays(-2)), fault.Invalid)
	webtest.Want(t, "for an outsider", a.Extend(ctx, c.teacher.ID, c.inDays(1)), fault.NotFound)
	webtest.Want(t, "extending", a.Extend(ctx, c.student.ID, c.inDays(1)), "")
	wantTotal(10)
	c.Advance(5 * classroom.Day)
	webtest.Want(t, "in the extension's late days", webtest.Err(c.service.OpenWork(ctx, c.student.ID, webtest.Slug)), "")
	webtest.Want(t, "ending it", a.EndExtension(ctx, c.student.ID), "")
	webtest.Want(t, "once closed", webtest.Err(c.service.OpenWork(ctx, c.student.ID, webtest.Slug)), fault.NotFound)
	wantTotal(5)
}

func TestPartsAndAnswersAreChecked(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	teachers := c.publish()
	_, a := c.as(c.student)
	problem, question := a.Info.Parts[0].ID, a.Info.Parts[1].ID
	webtest.Want(t, "a problem twice", teachers.AddProblem(ctx, webtest.Slug, classes.PartForm{Points: "1"}), fault.Conflict)
	webtest.Want(t, "an unknown problem", teachers.AddProblem(ctx, "c9.theirs", classes.PartForm{Points: "1"}), fault.Invalid)
	webtest.Want(t, "an unknown part", teachers.DeletePart(ctx, 99), fault.NotFound)

	spent := func() error { return fault.New(fault.RateLimited, "Wait.") }
	webtest.Want(t, "answering a problem", a.HandIn(ctx, problem, "So.", spent), fault.NotFound)
	webtest.Want(t, "an empty answer", a.HandIn(ctx, question, " ", spent), fault.Invalid)
	webtest.Want(t, "too fast", a.HandIn(ctx, question, "So.", spent), fault.RateLimited)
	for i := range classroom.MaxVersions {
		webtest.Want(t, "handing in", a.HandIn(ctx, question, fmt.Sprint(i), unlimited), "")
	}
	webtest.Want(t, "once too often", a.HandIn(ctx, question, "So.", unlimited), fault.Conflict)
	webtest.Want(t, "too high a mark", webtest.Err(teachers.Mark(ctx, 1, classes.MarkForm{Mark: "11"})), fault.Invalid)
	webtest.Want(t, "marking", webtest.Err(teachers.Mark(ctx, 1, classes.MarkForm{Mark: "7,5"})), "")
	if own, err := a.OwnWork(ctx); err != nil || own.Row.Total().String() != "7.5" {
		t.Errorf("got %v points, %v", own.Row.Total(), err)
	}
}
