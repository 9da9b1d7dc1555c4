package community

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
)

// ModeratedThread is one page of the thread that a comment is in.
type ModeratedThread struct {
	model.CommentContext
	// Problem is nil if it is not served.
	Problem  *spec.Problem
	Page     model.Page
	Comments model.List[model.Comment]
}

// ThreadAround shows a comment's thread to a moderator, who need not have solved the problem. Page
// number 0 stands for the page that has the comment. Others get Forbidden, and a comment that
// RecentComments leaves out is not found.
func (s *Service) ThreadAround(ctx context.Context, moderator *model.User, commentID int64, page model.Page) (thread ModeratedThread, err error) {
	if err := access.RequireModerator(moderator); err != nil {
		return thread, err
	}
	if thread.CommentContext, err = s.store.CommentContext(ctx, moderator.ID, commentID); err != nil {
		return thread, err
	}
	if thread.Page = page; page.Number == 0 {
		thread.Page.Number = thread.Earlier/page.Size + 1
	}
	thread.Problem, _ = s.catalog.Get(thread.Comment.Problem)
	thread.Comments, err = model.Fetch(thread.Page, func(offset, limit int) ([]model.Comment, error) {
		return s.store.Comments(ctx, thread.Comment.Thread, offset, limit)
	})
	return thread, err
}
