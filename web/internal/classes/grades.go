package classes

import (
	"cmp"
	"mime"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) showAssignment(r request) error {
	if r.Class.Teaches {
		return a.showGrid(r)
	}
	row, err := a.row(r, handlerkit.UserID(r.Context))
	if err != nil {
		return err
	}
	answers, err := a.Store.Answers(r.ctx, r.Assignment.ID, row.Student.ID)
	if err != nil {
		return err
	}
	return a.render(r, classpage.StudentsAssignment(r.Scope, row, answers))
}

func (a area) showGrid(r request) error {
	work, err := a.Store.Work(r.ctx, r.Assignment, store.Everyone)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Grid(r.Scope, work.Rows()))
}

func (a area) assignmentCSV(r request) error {
	work, err := a.Store.Work(r.ctx, r.Assignment, store.Everyone)
	if err != nil {
		return err
	}
	file, err := classroom.AssignmentCSV(work, r.Titles)
	if err != nil {
		return err
	}
	return sendCSV(r, r.Assignment.Title, file)
}

func (a area) classCSV(r request) error {
	students, err := a.Store.Students(r.ctx, r.Class.ID, classroom.Enrolled)
	if err != nil {
		return err
	}
	work, err := a.Store.ClassWork(r.ctx, r.Class, store.Everyone)
	if err != nil {
		return err
	}
	file, err := classroom.ClassCSV(students, slices.DeleteFunc(work, func(w classroom.Work) bool { return w.Assignment.IsDraft() }))
	if err != nil {
		return err
	}
	return sendCSV(r, r.Class.Name, file)
}

func sendCSV(r request, title string, file []byte) error {
	words := strings.FieldsFunc(strings.ToLower(title), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	name := cmp.Or(strings.Join(words, "-"), "class") + "-grades.csv"
	r.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return r.Blob(http.StatusOK, "text/csv; charset=utf-8", file)
}
