package classes

import (
	"cmp"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func sendCSV(r request, title string, file []byte) error { return sendTable(r, title, "grades", file) }

func sendTable(r request, title, what string, file []byte) error {
	words := strings.FieldsFunc(strings.ToLower(title), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	name := cmp.Or(strings.Join(words, "-"), "class") + "-" + what + ".csv"
	r.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return r.Blob(http.StatusOK, "text/csv; charset=utf-8", file)
}

func (a area) showAssignment(r request) error {
	if r.class.May(classes.Review) {
		return a.showGrid(r)
	}
	return a.showOwnWork(r)
}

func (a area) showGrid(r request) error {
	work, err := r.assignment.Work(r.ctx)
	if err != nil {
		return err
	}
	if err := r.findRejudging(); err != nil {
		return err
	}
	return a.render(r, classpage.Grid(r.Scope, work.Rows()))
}

func (a area) assignmentCSV(r request) error {
	file, err := r.assignment.CSV(r.ctx)
	if err != nil {
		return err
	}
	return sendCSV(r, r.Assignment.Title, file)
}

func (a area) classCSV(r request) error {
	file, err := r.class.CSV(r.ctx)
	if err != nil {
		return err
	}
	return sendCSV(r, r.Class.Name, file)
}
