package classes

import (
	"strings"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// handIn keeps an answer even after the assignment has closed, as its deadline may yet move.
func (a area) handIn(r request) error {
	part, err := r.part()
	if err != nil || !part.IsWritten() {
		return model.ErrNotFound
	}
	text, err := classroom.Answer.Clean(r.FormValue("answer"))
	if err == nil {
		err = a.Take(r.Context, a.Limits.Post)
	}
	if err == nil {
		err = a.Store.SaveAnswer(r.ctx, part.ID, handlerkit.UserID(r.Context), text)
	}
	return a.finish(r, err, a.showAssignment, r.URL(""), "Your answer is handed in.")
}

func (a area) showMarking(r request) error {
	work, err := a.Store.Work(r.ctx, r.Assignment, store.Everyone)
	if err != nil {
		return err
	}
	answers, err := a.Store.Answers(r.ctx, r.Assignment.ID, store.Everyone)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Marking(r.Scope, work.Rows(), answers))
}

func (a area) mark(r request) error {
	id, err := handlerkit.ID(r.Context, "answer")
	if err != nil {
		return err
	}
	answer, err := a.Store.Answer(r.ctx, r.Assignment.ID, id)
	if err != nil {
		return err
	}
	part, _ := r.Assignment.Part(answer.PartID)
	if answer, err = readMark(r, answer, part.Points); err == nil {
		err = a.Store.MarkAnswer(r.ctx, answer)
	}
	again := func(r request) error { return a.renderHistory(r, answer.StudentID, part) }
	return a.finish(r, err, again, handlerkit.Next(r.Context, r.URL("/answers")), "The mark is saved.")
}

// readMark takes an empty mark to mean that the answer is not marked.
func readMark(r request, answer classroom.AnswerVersion, most classroom.Points) (_ classroom.AnswerVersion, err error) {
	mark := strings.TrimSpace(r.FormValue("mark"))
	if answer.Marked = mark != ""; answer.Marked {
		if answer.Mark, err = classroom.ParsePoints(mark, most); err != nil {
			return answer, err
		}
	}
	answer.Feedback, err = classroom.Feedback.Clean(r.FormValue("feedback"))
	return answer, err
}
