package classes_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/model/roster"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// BenchmarkGrid fetches the grid of an assignment with the most parts, of which every student has done all.
// Half are problems and half are questions. The larger class should take at most 12 times as long.
func BenchmarkGrid(b *testing.B) {
	for _, size := range []int{50, classroom.MaxStudents} {
		b.Run(fmt.Sprint(size, " students"), func(b *testing.B) {
			site := webtest.New(b, webtest.BuiltInProblems)
			teacher := site.User("teacher")
			path := fillGrid(b, site, teacher.ID, size)
			teacher.Get(path).Says(fmt.Sprintf("%d / %[1]d", size), "Real Name 49")
			for b.Loop() {
				teacher.Get(path).Is(http.StatusOK)
			}
		})
	}
}

func fillGrid(b *testing.B, site *webtest.Site, teacherID int64, size int) (path string) {
	ctx, db := b.Context(), site.Store
	check := func(err error) { b.Helper(); webtest.Want(b, "filling the grid", err, "") }
	classID, err := db.CreateClass(ctx, teacherID, "Large")
	check(err)
	class, err := db.Class(ctx, teacherID, classID)
	check(err)
	a := classroom.Assignment{ClassID: classID, Title: "Long", Terms: classroom.Terms{Due: db.Now().Add(time.Hour)}}
	for _, p := range site.Catalog.All()[:classroom.MaxParts/2] {
		a.Parts = append(a.Parts, classroom.Part{Problem: p.Slug, Points: classroom.Point}, classroom.Part{Question: "Why?", Points: classroom.Point})
	}
	id, err := db.CreateAssignment(ctx, a)
	check(err)
	check(db.PublishAssignment(ctx, id))
	a, err = db.Assignment(ctx, class, id)
	check(err)

	var people []roster.Person
	for i := range size {
		user := site.Account(fmt.Sprint("student", i), false)
		p := classroom.Identity{Name: fmt.Sprint("Real Name ", i), Number: fmt.Sprint(1000 + i), Address: user.Name + "@example.edu"}
		people = append(people, roster.Person{Identity: p})
		check(db.SetVerifiedAddress(ctx, user.ID, p.Address))
		check(webtest.Err(db.JoinClass(ctx, user.ID, class.JoinCode)))
		for _, part := range a.Parts {
			if part.IsWritten() {
				check(db.SaveAnswer(ctx, part.ID, user.ID, "Because."))
			} else {
				site.Accept(user, part.Problem, 30)
			}
		}
	}
	check(db.SaveRoster(ctx, classID, people, false))
	return fmt.Sprintf("/classes/%d/assignments/%d", classID, id)
}
