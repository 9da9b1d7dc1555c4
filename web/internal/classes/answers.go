package classes

import (
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) handIn(r request) error {
	err := r.assignment.HandIn(r.ctx, r.part, r.FormValue("answer"), a.throttle(r))
	return a.finish(r, err, a.showAssignment, r.URL(""), "Your answer is handed in.")
}

func (a area) showMarking(r request) error {
	work, err := r.assignment.Work(r.ctx)
	if err != nil {
		return err
	}
	answers, err := r.assignment.Answers(r.ctx)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Marking(r.Scope, work.Rows(), answers))
}

func (a area) mark(r request) error {
	answer, err := r.assignment.Mark(r.ctx, r.answer, classes.MarkForm{Mark: r.FormValue("mark"), Feedback: r.FormValue("feedback")})
	r.student, r.part = answer.StudentID, answer.PartID
	return a.finish(r, err, a.showHistory, handlerkit.Next(r.Context, r.URL("/answers")), "The mark is saved.")
}
