package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
)

// CommentContext returns where a comment stands, if classes leave that open to a moderator. Otherwise it is not found.
func (s *Store) CommentContext(ctx context.Context, moderatorID, id int64) (model.CommentContext, error) {
	return view(ctx, s, func(t *txn) (c model.CommentContext, err error) {
		if c.Comment, err = scanComment(t.row(selectComments+`WHERE `+openToModerator+` AND c.id = ?3`, moderatorID, t.millis(), id)); err != nil {
			return c, err
		}
		c.Earlier, err = t.commentsBefore(c.Comment.Thread, id)
		if err != nil || c.Comment.SolutionID == 0 {
			return c, err
		}
		solution, err := t.solution(moderatorID, c.Comment.SolutionID)
		c.Solution = solution.Shared()
		return c, err
	})
}
