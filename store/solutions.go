package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
)

// A query for solutions is selectSolutions, a FROM clause that yields them as o,
// and joinSolutionDetails. Its ?1 is the viewer.
const (
	selectSolutions = `
		SELECT o.id, o.user_id, u.name, o.problem, s.code, s.received_at,
			o.golf, o.chars, coalesce(o.steps, 0), o.steps IS NOT NULL, o.votes,
			EXISTS (SELECT 1 FROM solution_votes WHERE solution_id = o.id AND user_id = ?1),
			o.copied, NOT o.passing, o.withdrawn, o.listed,
			coalesce((SELECT authors FROM solution_groups WHERE problem = o.problem AND fingerprint = o.fingerprint), 0)`
	joinSolutionDetails = ` CROSS JOIN submissions s ON s.id = o.id CROSS JOIN users u ON u.id = o.user_id `
)

func scanSolution(row scanner) (s Solution, err error) {
	err = row.Scan(&s.ID, &s.UserID, &s.User, &s.Problem, &s.Code, storedTime{&s.SubmittedAt},
		&s.Golf, &s.Chars, &s.Steps, &s.HasSteps, &s.Votes, &s.Voted,
		&s.Copied, &s.Failing, &s.Withdrawn, &s.Listed, &s.Authors)
	return s, err
}

// Solution returns one of the viewer's own solutions, or a listed one to a
// problem that they have unlocked. Any other is not found, locked or under embargo.
func (s *Store) Solution(ctx context.Context, viewerID, id int64) (Solution, error) {
	return view(ctx, s, func(t *txn) (Solution, error) { return t.readableSolution(viewerID, id) })
}

func (t *txn) solution(viewerID, id int64) (Solution, error) {
	return scanSolution(t.row(selectSolutions+` FROM solutions o`+joinSolutionDetails+`WHERE o.id = ?2`, viewerID, id))
}

func (t *txn) readableSolution(viewerID, id int64) (Solution, error) {
	sol, err := t.solution(viewerID, id)
	if err == nil && sol.UserID != viewerID && !sol.Listed {
		err = ErrNotFound
	}
	if err == nil && sol.UserID != viewerID {
		err = t.requireUnlocked(viewerID, sol.Problem)
	}
	if err != nil {
		return Solution{}, err
	}
	return sol, nil
}

// DiscussedSolution returns a solution to someone who has commented on it, without its code unless it
// is listed. For anyone else it is not found. It does not ask whether they have unlocked the problem.
func (s *Store) DiscussedSolution(ctx context.Context, viewerID, id int64) (Solution, error) {
	return view(ctx, s, func(t *txn) (Solution, error) {
		if _, err := column[int64](t.row(`SELECT id FROM comments WHERE solution_id = ? AND user_id = ? LIMIT 1`, id, viewerID)); err != nil {
			return Solution{}, err
		}
		sol, err := t.solution(viewerID, id)
		return sol.Shared(), err
	})
}

func (t *txn) requireUnlocked(userID int64, problem string) error {
	if err := t.embargo(userID, problem); err != nil {
		return err
	}
	unlocked, err := t.unlocked(userID, problem)
	if err == nil && !unlocked {
		unlocked, err = t.authored(userID, problem)
	}
	if err == nil && !unlocked {
		return model.ErrLocked
	}
	return err
}

// maxSetAside bounds the withdrawn and failing solutions that OwnSolutions returns.
const maxSetAside = 10

// OwnSolutions returns a user's best solutions to a problem, then the latest
// that they withdrew or that now fail. It works whether or not they share.
func (s *Store) OwnSolutions(ctx context.Context, userID int64, problem string) ([]Solution, error) {
	return view(ctx, s, func(t *txn) ([]Solution, error) {
		return list(t, scanSolution, selectSolutions+` FROM solutions o`+joinSolutionDetails+`
			WHERE o.id IN (
				SELECT id FROM solutions INDEXED BY solutions_kept WHERE user_id = ?1 AND problem = ?2 AND kept
				UNION SELECT * FROM (
					SELECT id FROM solutions WHERE problem = ?2 AND user_id = ?1 AND (withdrawn OR NOT passing)
					ORDER BY id DESC LIMIT ?3))
			ORDER BY o.withdrawn OR NOT o.passing, o.golf, o.id`, userID, problem, maxSetAside)
	})
}

// VoteSolution gives or takes back a user's one vote for a solution, and returns
// the solution as it then stands. Only solvers vote, and never for their own.
func (s *Store) VoteSolution(ctx context.Context, userID, id int64, vote bool) (Solution, error) {
	return update(ctx, s, func(t *txn) (Solution, error) {
		sol, err := t.readableSolution(userID, id)
		if err != nil {
			return sol, err
		}
		if sol.UserID == userID {
			return sol, model.ErrOwnSolution
		}
		change := `DELETE FROM solution_votes WHERE solution_id = ? AND user_id = ?`
		if vote {
			change = `INSERT OR IGNORE INTO solution_votes (solution_id, user_id) VALUES (?, ?)`
		}
		if vote && !sol.Voted {
			if err := t.tellOfVote(sol, userID); err != nil {
				return sol, err
			}
		}
		if err := t.exec(change, id, userID); err != nil {
			return sol, err
		}
		sol.Voted = vote
		sol.Votes, err = column[int](t.row(`UPDATE solutions SET votes = `+countVotes+` WHERE id = ? RETURNING votes`, id))
		if err != nil {
			return sol, err
		}
		return sol, t.refreshAfter(solver{sol.UserID, sol.Problem}, id)
	})
}

const countVotes = `(
	SELECT count(*) FROM solution_votes v JOIN users u ON u.id = v.user_id
	WHERE v.solution_id = solutions.id AND NOT u.suspended)`

// SolutionVotes returns the IDs of the solutions that a user has voted for.
func (s *Store) SolutionVotes(ctx context.Context, userID int64) ([]int64, error) {
	return view(ctx, s, func(t *txn) ([]int64, error) {
		return list(t, column[int64], `SELECT solution_id FROM solution_votes WHERE user_id = ? ORDER BY 1`, userID)
	})
}
