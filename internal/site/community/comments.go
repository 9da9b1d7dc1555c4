package community

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
)

// MaxCommentLength is the length of the longest comment, in characters.
const MaxCommentLength = 4000

// Thread is the comments on a problem or on a solution.
type Thread struct {
	forum *Forum
	key   model.Thread
}

// Discussion is the thread about the problem itself.
func (f *Forum) Discussion() Thread {
	return Thread{f, model.Thread{Problem: f.Problem.Slug}}
}

// SolutionThread is the thread about one of the problem's solutions.
func (f *Forum) SolutionThread(solution model.Solution) Thread {
	return Thread{f, model.Thread{Problem: f.Problem.Slug, SolutionID: solution.ID}}
}

// Len counts the thread's comments.
func (t Thread) Len(ctx context.Context) (int, error) {
	counts, err := t.forum.service.store.CountComments(ctx, t.key)
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}

// Comments lists the thread, oldest first. A hidden comment keeps its place
// and loses its text, except to moderators.
func (t Thread) Comments(ctx context.Context, page model.Page) (model.List[model.Comment], error) {
	comments, err := model.Fetch(page, func(offset, limit int) ([]model.Comment, error) {
		return t.forum.service.store.Comments(ctx, t.key, offset, limit)
	})
	for i, comment := range comments.Items {
		if comment.Hidden && !t.forum.user.Moderator {
			comments.Items[i].Body = ""
		}
	}
	return comments, err
}

// Add appends the user's comment, which is Markdown. It fails with Invalid if that is empty or too
// long.
func (t Thread) Add(ctx context.Context, body string) (model.Comment, error) {
	body, err := CleanText("A comment", body, MaxCommentLength)
	if err != nil {
		return model.Comment{}, err
	}
	return t.forum.service.store.AddComment(ctx, t.forum.user.ID, t.key, body)
}

// DeleteComment removes a comment for its author. Anyone else's is not found.
func (s *Service) DeleteComment(ctx context.Context, userID, id int64) error {
	return s.store.DeleteComment(ctx, userID, id)
}

// CleanText tidies what a person typed into a text box, and refuses it if it
// is empty or too long. The subject opens the refusal.
func CleanText(subject, text string, maxLength int) (string, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "", "\ufeff", "").Replace(strings.ToValidUTF8(text, "\ufffd"))
	// Leading spaces stay, because they mean something in Markdown.
	text = strings.TrimLeft(strings.TrimRightFunc(text, unicode.IsSpace), "\n")
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		return "", fault.Newf(fault.Invalid, "%s cannot be empty.", subject)
	case length > maxLength:
		return "", fault.Newf(fault.Invalid, "%s can have at most %d characters, and this has %d.", subject, maxLength, length)
	}
	return text, nil
}
