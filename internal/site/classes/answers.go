package classes

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/store"
)

// Answers are versions of written answers, by their IDs.
type Answers = map[int64]classroom.AnswerVersion

// HandIn adds a version of the member's answer to a written part. It keeps one even after the
// assignment has closed, as its deadline may yet move. It needs Study. It fails with Invalid, as
// throttle does, or with Conflict at the limit of versions. Any other part is not found.
func (a *Assignment) HandIn(ctx context.Context, partID int64, text string, throttle Throttle) error {
	part, err := a.part(Study, partID)
	if err != nil {
		return err
	} else if !part.IsWritten() {
		return model.ErrNotFound
	}
	if text, err = classroom.Answer.Clean(text); err != nil {
		return err
	}
	if err := throttle(); err != nil {
		return err
	}
	return explain(a.class.store.SaveAnswer(ctx, part.ID, a.class.user.ID, text))
}

// Answers returns every enrolled student's written answers. It needs Review.
func (a *Assignment) Answers(ctx context.Context) (Answers, error) {
	if err := a.class.require(Review); err != nil {
		return nil, err
	}
	return a.class.store.Answers(ctx, a.Info.ID, store.Everyone)
}

// Mark marks an answer, or takes its mark away. It needs Grade. It fails with Invalid, or with Conflict
// if the form has not seen the mark that is stored, and returns the answer even then.
// One that is not by an enrolled student, to this assignment, is not found.
func (a *Assignment) Mark(ctx context.Context, answerID int64, form MarkForm) (classroom.AnswerVersion, error) {
	if err := a.class.require(Grade); err != nil {
		return classroom.AnswerVersion{}, err
	}
	return a.class.store.ReviseMark(ctx, a.Info.ID, answerID, func(stored classroom.AnswerVersion) (classroom.AnswerVersion, error) {
		if err := form.checkSeen(stored); err != nil {
			return stored, err
		}
		part, _ := a.Info.Part(stored.PartID)
		return form.applyTo(stored, part.Points)
	})
}
