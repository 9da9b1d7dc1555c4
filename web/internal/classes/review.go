package classes

import (
	"time"

	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/classpage"
)

const (
	submissionsPerPage = 20
	// failuresWait is how long the page waits for wrong code to be compared.
	failuresWait = 4 * time.Second
)

func (a area) showReview(r request) error {
	work, code, err := r.assignment.Review(r.ctx, r.student)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Review(r.Scope, work.Row, code, work.Answers))
}

func (a area) showHistory(r request) error {
	page, err := handlerkit.Page(r.Context, submissionsPerPage)
	if err != nil {
		return err
	}
	h, err := r.assignment.History(r.ctx, r.student, r.part, page)
	if err != nil {
		return err
	}
	if h.Grade.Part.IsWritten() {
		return a.render(r, classpage.AnswerHistory(r.Scope, h.Row, h.Grade, h.Answers))
	}
	pager := handlerkit.Pager(r.Context, page, h.Submissions.More)
	return a.render(r, classpage.CodeHistory(r.Scope, h.Row, h.Grade, h.Submissions.Items, pager))
}

func (a area) showFailures(r request) error {
	failures, err := r.assignment.Failures(r.ctx, failuresWait)
	if err != nil {
		return err
	}
	return a.render(r, classpage.FailureCauses(r.Scope, failures))
}

func (a area) showAlike(r request) error {
	alike, err := r.assignment.Alike(r.ctx)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Alike(r.Scope, alike))
}

func (a area) extend(r request) error {
	err := r.assignment.Extend(r.ctx, r.student, r.deadlineForm())
	return a.finish(r, err, a.showReview, r.StudentURL(r.student), "The extension is saved.")
}

func (a area) endExtension(r request) error {
	if handlerkit.MustAsk(r.Context) {
		return a.Ask(r.Context, templates.Question{
			Title: "Remove this extension?", Button: "Remove the extension",
			Consequence: "The student goes back to the class's deadline, and what they handed in after it counts as late.",
		})
	}
	next := r.StudentURL(r.student)
	if r.FormValue("next") == "students" {
		next = r.ClassURL("/students")
	}
	return a.redirect(r, r.assignment.EndExtension(r.ctx, r.student), next, "The extension is removed.")
}
