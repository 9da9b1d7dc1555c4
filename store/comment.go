package store

import (
	"context"
	"slices"
)

const selectComments = `SELECT c.id, c.problem, ifnull(c.solution_id, 0), c.user_id, u.name, c.body, c.hidden, u.suspended, c.created_at
	FROM comments c JOIN users u ON u.id = c.user_id `

func scanComment(row scanner) (c Comment, err error) {
	err = row.Scan(&c.ID, &c.Problem, &c.SolutionID, &c.UserID, &c.Author, &c.Body, &c.Moderated, &c.AuthorSuspended, storedTime{&c.CreatedAt})
	c.Hidden = c.Moderated || c.AuthorSuspended
	return c, err
}

func (t *txn) comment(id int64) (Comment, error) {
	return scanComment(t.row(selectComments+`WHERE c.id = ?`, id))
}

// AddComment appends to a thread.
func (s *Store) AddComment(ctx context.Context, userID int64, thread Thread, body string) (Comment, error) {
	return update(ctx, s, func(t *txn) (Comment, error) {
		problem, err := t.presentSlug(thread.Problem)
		if err != nil {
			return Comment{}, err
		}
		id, err := t.insert(`INSERT INTO comments (problem, solution_id, user_id, body, created_at) VALUES (?, nullif(?, 0), ?, ?, ?)`,
			problem, thread.SolutionID, userID, body, t.millis())
		if err != nil {
			return Comment{}, err
		}
		if err := t.refreshDiscussed(thread.SolutionID); err != nil {
			return Comment{}, err
		}
		comment, err := t.comment(id)
		if err != nil {
			return Comment{}, err
		}
		return comment, t.tellOfComment(comment)
	})
}

// Comment returns one comment.
func (s *Store) Comment(ctx context.Context, id int64) (Comment, error) {
	return view(ctx, s, func(t *txn) (Comment, error) { return t.comment(id) })
}

// Comments lists part of a thread, oldest first.
func (s *Store) Comments(ctx context.Context, thread Thread, offset, limit int) ([]Comment, error) {
	return s.listComments(ctx, `WHERE c.solution_id IS nullif(?, 0) AND c.problem = ? ORDER BY c.id LIMIT ? OFFSET ?`,
		thread.SolutionID, thread.Problem, limit, offset)
}

// RecentComments lists the comments of every thread that classes leave open to a moderator, newest first.
func (s *Store) RecentComments(ctx context.Context, viewerID int64, offset, limit int) ([]Comment, error) {
	return s.listComments(ctx, `WHERE `+openToModerator+` ORDER BY c.id DESC LIMIT ?3 OFFSET ?4`, viewerID, s.Now().UnixMilli(), limit, offset)
}

// CommentsBy lists all that a user has written, oldest first.
func (s *Store) CommentsBy(ctx context.Context, userID int64) ([]Comment, error) {
	return s.listComments(ctx, `WHERE c.user_id = ? ORDER BY c.id`, userID)
}

func (s *Store) listComments(ctx context.Context, clauses string, args ...any) ([]Comment, error) {
	return view(ctx, s, func(t *txn) ([]Comment, error) { return list(t, scanComment, selectComments+clauses, args...) })
}

// CountComments returns the length of each of the threads.
func (s *Store) CountComments(ctx context.Context, threads ...Thread) ([]int, error) {
	return view(ctx, s, func(t *txn) (counts []int, err error) {
		counts = make([]int, len(threads))
		for i, thread := range threads {
			counts[i], err = column[int](t.row(`SELECT count(*) FROM comments WHERE solution_id IS nullif(?, 0) AND problem = ?`,
				thread.SolutionID, thread.Problem))
			if err != nil {
				return nil, err
			}
		}
		return counts, nil
	})
}

// HideComment hides a comment or shows it again.
func (s *Store) HideComment(ctx context.Context, id int64, hidden bool) error {
	return s.write(ctx, func(t *txn) error { return t.change(`UPDATE comments SET hidden = ? WHERE id = ?`, hidden, id) })
}

// DeleteComment removes a comment that the user wrote.
func (s *Store) DeleteComment(ctx context.Context, userID, id int64) error {
	return s.write(ctx, func(t *txn) error {
		solutionID, err := column[int64](t.row(`DELETE FROM comments WHERE id = ? AND user_id = ? RETURNING ifnull(solution_id, 0)`, id, userID))
		if err != nil {
			return err
		}
		return t.refreshDiscussed(solutionID)
	})
}

// refreshDiscussed follows a change to a thread, since a solution that has comments stays listed.
func (t *txn) refreshDiscussed(solutionID int64) error {
	if solutionID == 0 {
		return nil
	}
	who, err := scanSolver(t.row(`SELECT user_id, problem FROM solutions WHERE id = ?`, solutionID))
	if err != nil {
		return err
	}
	return t.refreshAfter(who, solutionID)
}

// deleteCommentsOf precedes a user's deletion, which would not refresh the solutions that they discussed.
func (t *txn) deleteCommentsOf(userID int64) error {
	solutions, err := list(t, column[int64], `DELETE FROM comments WHERE user_id = ? RETURNING ifnull(solution_id, 0)`, userID)
	if err != nil {
		return err
	}
	slices.Sort(solutions)
	for _, id := range slices.Compact(solutions) {
		if err := t.refreshDiscussed(id); err != nil {
			return err
		}
	}
	return nil
}
