package community

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/store"
)

// MaxCommentLength is the length of the longest comment, in characters.
const MaxCommentLength = 4000

// Thread is the comments on a problem or on a solution.
type Thread struct {
	club *Clubhouse
	key  store.Thread
}

// Discussion is the thread about the problem itself.
func (c *Clubhouse) Discussion() Thread {
	return Thread{c, store.Thread{Problem: c.Problem.Slug}}
}

// SolutionThread is the thread about one of the problem's solutions.
func (c *Clubhouse) SolutionThread(solution store.Solution) Thread {
	return Thread{c, store.Thread{Problem: c.Problem.Slug, SolutionID: solution.ID}}
}

// Len counts the thread's comments.
func (t Thread) Len(ctx context.Context) (int, error) {
	counts, err := t.club.store.CountComments(ctx, t.key)
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}

// Comments lists the thread, oldest first. A hidden comment keeps its place
// and loses its text, except to moderators.
func (t Thread) Comments(ctx context.Context, page Page) (List[store.Comment], error) {
	comments, err := Query[store.Comment](func(ctx context.Context, offset, limit int) ([]store.Comment, error) {
		return t.club.store.Comments(ctx, t.key, offset, limit)
	}).Fetch(ctx, page)
	for i, comment := range comments.Items {
		if comment.Hidden && !t.club.user.Moderator {
			comments.Items[i].Body = ""
		}
	}
	return comments, err
}

// Add appends the user's comment, which is Markdown.
func (t Thread) Add(ctx context.Context, body string) (store.Comment, error) {
	body, err := CleanText("A comment", body, MaxCommentLength)
	if err != nil {
		return store.Comment{}, err
	}
	return t.club.store.AddComment(ctx, t.club.user.ID, t.key, body)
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
