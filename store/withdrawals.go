package store

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/model"
)

// WithdrawSolution hides one of the user's solutions and gives up its scores and
// votes, or restores it. The problem stays solved. Those of theirs that differ only
// in names and layout go with it, or one of them would take its place.
func (s *Store) WithdrawSolution(ctx context.Context, userID, id int64, withdrawn bool) error {
	_, err := s.Withdraw(ctx, model.Withdrawal{UserID: userID, SolutionID: id, Withdrawn: withdrawn})
	return err
}

// Withdraw is WithdrawSolution, and returns the user's other solutions that it has caused to be listed.
func (s *Store) Withdraw(ctx context.Context, w model.Withdrawal) ([]Solution, error) {
	return update(ctx, s, func(t *txn) (successors []Solution, err error) {
		var problem, fingerprint string
		err = t.row(`SELECT problem, fingerprint FROM solutions WHERE id = ? AND user_id = ?`, w.SolutionID, w.UserID).Scan(&problem, &fingerprint)
		if err != nil {
			return nil, err
		}
		who := solver{w.UserID, problem}
		if w.Withdrawn && !w.All {
			all, err := t.successors(who, []int64{w.SolutionID})
			if successors = all[w.SolutionID]; err != nil {
				return nil, err
			}
		}
		err = t.exec(`UPDATE solutions SET withdrawn = ? WHERE problem = ? AND user_id = ? AND (fingerprint = ? OR ?)`,
			w.Withdrawn, problem, w.UserID, fingerprint, w.All)
		if err != nil {
			return nil, err
		}
		record, err := t.golfRecord(problem)
		if err != nil {
			return nil, err
		}
		if err := t.refreshAll([]solver{who}); err != nil {
			return nil, err
		}
		return successors, t.tellIfBeaten(record, who)
	})
}

// Successors returns, for each of a user's solutions to a problem, those of theirs that others cannot
// read, and could if it were withdrawn.
func (s *Store) Successors(ctx context.Context, userID int64, problem string, ids ...int64) (map[int64][]Solution, error) {
	return view(ctx, s, func(t *txn) (map[int64][]Solution, error) { return t.successors(solver{userID, problem}, ids) })
}

func (t *txn) successors(who solver, ids []int64) (map[int64][]Solution, error) {
	candidates, err := t.candidates(who)
	// Whoever shares has something listed.
	if err != nil || !slices.ContainsFunc(candidates, func(c candidate) bool { return c.listed }) {
		return nil, err
	}
	successors := map[int64][]Solution{}
	for _, leaving := range candidates {
		if !slices.Contains(ids, leaving.id) {
			continue
		}
		rest := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return c.fingerprint == leaving.fingerprint })
		shown := selectBest(rest).shown
		for _, c := range rest {
			if !shown[c.id] || c.listed {
				continue
			}
			successor, err := t.solution(who.userID, c.id)
			if err != nil {
				return nil, err
			}
			successors[leaving.id] = append(successors[leaving.id], successor)
		}
	}
	return successors, nil
}
