package classes_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// BenchmarkGridWithPartialCredit has a failed submission in every cell, which is the dearest to grade, and an override in every row.
func BenchmarkGridWithPartialCredit(b *testing.B) {
	result := model.Result{Verdict: model.WrongAnswer, Confirmed: true}
	result.SetGroups([]model.Group{{Name: "small", Weight: 1, Verdict: model.Accepted}, {Name: "large", Weight: 2, Verdict: model.WrongAnswer}})
	for i := range 5 {
		result.Tests = append(result.Tests, model.Test{Call: strings.Repeat("x", 60), Passed: i < 4, Got: "1", Want: "1"})
	}
	for _, students := range []int{50, classroom.MaxStudents} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			site, ctx := webtest.New(b), b.Context()
			db, teacher := site.Store, site.User("teacher")
			ok := func(err error) { webtest.Want(b, "filling the class", err, "") }
			classID, err := db.CreateClass(ctx, teacher.ID, "Go")
			ok(err)
			class, err := db.Class(ctx, teacher.ID, classID)
			ok(err)
			a := classroom.Assignment{ClassID: classID, Title: "Lab", Terms: classroom.Terms{Due: db.Now().Add(time.Hour)}}
			for i := range classroom.MaxParts {
				a.Parts = append(a.Parts, classroom.Part{Problem: fmt.Sprint("p", i), Points: 10 * classroom.Point, PartialCredit: true})
			}
			a.ID, err = db.CreateAssignment(ctx, a)
			ok(err)
			ok(db.PublishAssignment(ctx, a.ID))
			a, err = db.Assignment(ctx, class, a.ID)
			ok(err)
			for i := range students {
				student := site.Account(fmt.Sprint("student", i), false)
				ok(webtest.Err(db.JoinClass(ctx, student.ID, class.JoinCode)))
				for _, part := range a.Parts {
					sub, err := db.AddSubmission(ctx, student.ID, part.Problem, webtest.Solution)
					ok(err)
					ok(webtest.Err(db.Record(ctx, sub.ID, model.Judge, model.Report{Result: result})))
				}
				ok(db.ReviseOverride(ctx, a.ID, a.Parts[0].ID, student.ID, func(classroom.Grade) (*classroom.Override, error) {
					return &classroom.Override{Reason: "Absent"}, nil
				}))
			}
			for b.Loop() {
				teacher.Get(fmt.Sprintf("/classes/%d/assignments/%d", classID, a.ID)).Is(http.StatusOK)
			}
		})
	}
}
