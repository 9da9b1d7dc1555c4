package classes

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
	"github.com/fore-judge/fore/web/templates/ui"
)

// answersPerPage keeps the page's one form within the size of a request.
const answersPerPage = 100

func (a area) showMarking(r request) error {
	page, err := handlerkit.Page(r.Context, answersPerPage)
	if err != nil {
		return err
	}
	work, err := r.assignment.Work(r.ctx)
	if err != nil {
		return err
	}
	answers, err := r.assignment.Answers(r.ctx)
	if err != nil {
		return err
	}
	return a.render(r, classpage.PagedMarking(r.Scope, work.Rows(), answers, page))
}

// changedMarks returns the marks that the teacher changed, by answer. A form that lists no answers is for the address's.
func (r request) changedMarks() map[int64]classes.MarkForm {
	rows, marks := r.rows("answer_id", "mark", "feedback", "shown"), map[int64]classes.MarkForm{}
	for id, fields := range rows {
		if form := (classes.MarkForm{Mark: fields[0], Feedback: fields[1], Shown: fields[2]}); form.Changed() {
			marks[id] = form
		}
	}
	if rows[r.answer] == nil {
		marks[r.answer] = classes.MarkForm{Mark: r.FormValue("mark"), Feedback: r.FormValue("feedback")}
	}
	return marks
}

// mark saves each changed mark of a page. If some are refused, the page comes back with those as they were typed.
func (a area) mark(r request) error {
	marks, saved := r.changedMarks(), []classroom.AnswerVersion{}
	wholeClass := r.FormValue("whole_class") != ""
	r.Refused.Marks = map[int64]classpage.RefusedMark{}
	for _, id := range slices.Sorted(maps.Keys(marks)) {
		answer, err := r.assignment.Mark(r.ctx, id, marks[id])
		switch gone := errors.Is(err, model.ErrNotFound); {
		case err == nil:
			saved = append(saved, answer)
		case gone && !wholeClass:
			return err
		case gone:
			r.Refused.Status = http.StatusConflict
			r.Refused.Gone = append(r.Refused.Gone, classpage.RefusedMark{Mark: marks[id].Mark, Feedback: marks[id].Feedback})
		default:
			refusal := a.Refuse(r.Context, err)
			r.Refused.Status, r.student, r.part = refusal.Status, answer.StudentID, answer.PartID
			r.Refused.Marks[id] = classpage.RefusedMark{Mark: marks[id].Mark, Feedback: marks[id].Feedback, Message: refusal.Message}
		}
	}
	switch {
	case len(saved) == len(marks):
		return a.Redirect(r.Context, handlerkit.Next(r.Context, r.URL("/answers")), marksSaved(saved))
	case wholeClass:
		if len(saved) > 0 {
			r.Done = "Your other changes are saved."
		}
		return a.showMarking(r)
	}
	return a.showHistory(r)
}

func marksSaved(answers []classroom.AnswerVersion) string {
	var marked, commented, cleared int
	for _, answer := range answers {
		switch {
		case answer.Marked:
			marked++
		case answer.Feedback != "":
			commented++
		default:
			cleared++
		}
	}
	var said []string
	say := func(count int, one, several string) {
		if count == 1 {
			said = append(said, one)
		} else if count > 1 {
			said = append(said, several)
		}
	}
	say(marked, "The mark is saved.", ui.Count(marked, "mark")+" are saved.")
	say(commented, "Feedback is saved on an answer that has no mark yet.", "Feedback is saved on "+ui.Count(commented, "answer")+" that have no mark yet.")
	say(cleared, "An answer now has no mark or feedback.", ui.Count(cleared, "answer")+" now have no mark or feedback.")
	return cmp.Or(strings.Join(said, " "), "No mark was changed.")
}
