package classes

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// Review returns a student's work, and for each problem the code that best stands for it, by the
// ID of the part. It needs Review. A student who is not enrolled is not found.
func (a *Assignment) Review(ctx context.Context, studentID int64) (StudentWork, map[int64]string, error) {
	if err := a.class.require(Review); err != nil {
		return StudentWork{}, nil, err
	}
	work, err := a.workOf(ctx, studentID)
	if err != nil {
		return work, nil, err
	}
	code := map[int64]string{}
	for _, g := range work.Row.Grades {
		if try, ok := g.Shown(); ok && !g.Part.IsWritten() {
			sub, err := a.class.store.Submission(ctx, try.ID)
			if err != nil {
				return work, nil, err
			}
			code[g.Part.ID] = sub.Code
		}
	}
	return work, code, nil
}

// History is a student's attempts at one part.
type History struct {
	StudentWork
	Grade classroom.Grade
	// Submissions are newest first. A written part has none.
	Submissions model.List[Submission]
}

// Submission is a student's code, with how it stands against the terms.
type Submission struct {
	model.Submission
	Try classroom.Try
}

// History returns a student's attempts at a part, with one page of their code. It goes by the
// grade's attempts, so it can show no code but that for an assigned problem. It needs Review.
// Another assignment's part, or a student who is not enrolled, is not found.
func (a *Assignment) History(ctx context.Context, studentID, partID int64, page model.Page) (h History, err error) {
	part, err := a.part(Review, partID)
	if err != nil {
		return h, err
	}
	if h.StudentWork, err = a.workOf(ctx, studentID); err != nil {
		return h, err
	}
	if h.Grade = h.Row.Grade(part); part.IsWritten() {
		return h, nil
	}
	end := max(len(h.Grade.Tries)-page.Offset(), 0)
	start := max(end-page.Size, 0)
	h.Submissions.More = start > 0
	for _, try := range slices.Backward(h.Grade.Tries[start:end]) {
		sub, err := a.class.store.Attempt(ctx, part.ID, try.ID)
		if err != nil {
			return h, err
		}
		h.Submissions.Items = append(h.Submissions.Items, Submission{Submission: sub, Try: try})
	}
	return h, nil
}
