package classes

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// CommentedCode is a submission to a part, with the staff's comments on its lines.
type CommentedCode struct {
	Submission
	Row      classroom.Row
	Grade    classroom.Grade
	Comments []classroom.LineComment
}

// CommentedCode returns a submission to a member with Review, or to its student, who gets no comments
// while marks are held back. To others it is not found, and so is one that is no attempt at the part.
func (a *Assignment) CommentedCode(ctx context.Context, partID, submissionID int64) (code CommentedCode, err error) {
	part, err := a.part(View, partID)
	if err != nil {
		return code, err
	}
	sub, err := a.class.store.Attempt(ctx, part.ID, submissionID)
	if err != nil {
		return code, err
	}
	staff := a.class.May(Review)
	if part.IsWritten() || !staff && sub.UserID != a.class.user.ID {
		return code, model.ErrNotFound
	}
	work, err := a.workOf(ctx, sub.UserID)
	if err != nil {
		return code, err
	}
	g := work.Row.Grade(part)
	at := slices.IndexFunc(g.Tries, func(try classroom.Try) bool { return try.ID == sub.ID })
	if at < 0 {
		return code, model.ErrNotFound
	}
	code = CommentedCode{Submission: Submission{Submission: sub, Try: g.Tries[at]}, Row: work.Row, Grade: g}
	if staff || !a.Info.MarksHeld() {
		code.Comments, err = a.class.store.LineComments(ctx, part.ID, sub.ID)
	}
	return code, err
}

// CommentForm is a comment as it was typed. Line is read only for a new one.
type CommentForm struct {
	Line, Text string
	// Shown is the model.Fingerprint of the text that the page began with, if that is known.
	Shown string
}

// AddComment comments on a line of a submission, and returns the line. It needs Grade. It fails as
// CommentedCode does, with Invalid, or with Conflict at the limit of comments.
func (a *Assignment) AddComment(ctx context.Context, partID, submissionID int64, form CommentForm) (line int, err error) {
	code, err := a.codeToMark(ctx, partID, submissionID)
	if err != nil {
		return 0, err
	}
	c, lines := classroom.LineComment{PartID: partID, SubmissionID: submissionID}, classroom.CountLines(code.Code)
	if c.Line, err = wholeNumber(form.Line, "The line", lines); err != nil || c.Line == 0 {
		return 0, fault.Newf(fault.Invalid, "The line must be a whole number from 1 to %d.", lines)
	}
	if c.Text, err = classroom.Comment.Clean(form.Text); err != nil {
		return c.Line, err
	}
	return c.Line, explain(a.class.store.AddLineComment(ctx, c))
}

// EditComment changes anyone's comment, which then bears the member's name. It needs Grade. It fails as
// CommentedCode does, with Invalid, or with Conflict if the form has not seen what is stored.
func (a *Assignment) EditComment(ctx context.Context, partID, submissionID, id int64, form CommentForm) error {
	return a.reviseComment(ctx, partID, submissionID, id, form.Shown, func() (string, error) { return classroom.Comment.Clean(form.Text) })
}

// DeleteComment removes anyone's comment. It needs Grade, and fails as EditComment does.
func (a *Assignment) DeleteComment(ctx context.Context, partID, submissionID, id int64, shown string) error {
	return a.reviseComment(ctx, partID, submissionID, id, shown, func() (string, error) { return "", nil })
}

func (a *Assignment) reviseComment(ctx context.Context, partID, submissionID, id int64, shown string, typed func() (string, error)) error {
	if _, err := a.codeToMark(ctx, partID, submissionID); err != nil {
		return err
	}
	return a.class.store.ReviseLineComment(ctx, partID, submissionID, id, func(stored classroom.LineComment) (string, error) {
		text, err := typed()
		if err != nil || shown == "" || shown == model.Fingerprint(stored.Text) || text == stored.Text {
			return text, err
		}
		return "", fault.Newf(fault.Conflict, "Since you opened this page, the comment has been changed to “%s”. Nothing of yours is saved. To go ahead, send it again.", stored.Text)
	})
}

func (a *Assignment) codeToMark(ctx context.Context, partID, submissionID int64) (CommentedCode, error) {
	if err := a.class.require(Grade); err != nil {
		return CommentedCode{}, err
	}
	return a.CommentedCode(ctx, partID, submissionID)
}
