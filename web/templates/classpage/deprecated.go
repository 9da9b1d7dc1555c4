package classpage

import (
	"math"

	"github.com/a-h/templ"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/templates/ui"
)

// Marking shows every written answer on one page.
//
// Deprecated: Use PagedMarking.
func Marking(s Scope, rows []classroom.Row, answers map[int64]classroom.AnswerVersion) templ.Component {
	return PagedMarking(s, rows, answers, model.Page{Number: 1, Size: math.MaxInt})
}

// StudentsAssignment shows a student's work with each box holding the answer last handed in.
//
// Deprecated: Use OwnWork, which also shows drafts.
func StudentsAssignment(s Scope, row classroom.Row, answers map[int64]classroom.AnswerVersion) templ.Component {
	boxes := map[int64]ui.Drafted{}
	for id, sheet := range AnswerSheets(row, answers) {
		boxes[id] = ui.OpenDraft(sheet, "")
	}
	return OwnWork(s, row, answers, boxes)
}

// Students shows who is in a class and who was removed.
//
// Deprecated: Use People, which also shows the roster.
func Students(s Scope, enrolled, removed []classroom.Student, joinLink string) templ.Component {
	return People(s, classes.People{Enrolled: enrolled, Removed: removed}, joinLink)
}
