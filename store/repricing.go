package store

import (
	"database/sql"
	"math"

	"github.com/fore-judge/fore/internal/model"
)

// terms are a problem's model.Pricing as its row holds it.
type terms struct {
	// weight is 0 for a problem that is not ranked.
	weight              int
	bestGolf, bestSteps sql.NullInt64
}

func (m terms) points(v solve) model.Points {
	if !v.counted {
		return model.Points{}
	}
	pricing := model.Pricing{Weight: m.weight, BestGolf: m.bestGolf.Int64, BestSteps: m.bestSteps.Int64}
	return pricing.Points(model.Merits{
		Golf: v.ownGolf.Int64, HasGolf: v.ownGolf.Valid, Steps: v.ownSteps.Int64, HasSteps: v.ownSteps.Valid, Votes: v.ownVotes,
	})
}

// repriceProblem must follow a change to a problem's difficulty or whether it is ranked.
func (t *txn) repriceProblem(problem string) error { return t.reprice(problem, nil) }

// reprice updates the points of these users' solves of a problem. If its terms have changed, as they
// do with a new record, everyone's follow: at once if they are few, and otherwise in steps afterwards.
func (t *txn) reprice(problem string, users []int64) error {
	m, changed, err := t.updateTerms(problem)
	if err != nil {
		return err
	}
	if changed {
		solves, err := column[int](t.row(`SELECT count(*) FROM (SELECT 1 FROM solves WHERE problem = ? LIMIT ?)`, problem, t.repricing.atOnce+1))
		if err != nil {
			return err
		}
		if solves <= t.repricing.atOnce {
			t.repricing.atOnce -= solves
			return t.repriceSolves(problem, m, 0, math.MaxInt64)
		}
		if err := t.oweRepricing(problem); err != nil {
			return err
		}
	}
	for _, id := range users {
		if err := t.repriceSolves(problem, m, id, id); err != nil {
			return err
		}
	}
	return nil
}

func (t *txn) updateTerms(problem string) (m terms, changed bool, err error) {
	var old terms
	var ranked bool
	var difficulty string
	err = t.row(`
		SELECT weight, best_golf, best_steps, ranked, `+currentDifficulty+`, `+leastGolf+`, `+leastSteps+`
		FROM problems WHERE slug = ?1`, problem).
		Scan(&old.weight, &old.bestGolf, &old.bestSteps, &ranked, &difficulty, &m.bestGolf, &m.bestSteps)
	if ranked {
		m.weight = Weight(difficulty)
	}
	if err != nil || m == old {
		return m, false, err
	}
	return m, true, t.exec(`UPDATE problems SET weight = ?, best_golf = ?, best_steps = ? WHERE slug = ?`,
		m.weight, m.bestGolf, m.bestSteps, problem)
}

// A repricing is a solve whose points are out of date.
type repricing struct {
	userID    int64
	old, next model.Points
}

// repriceSolves updates the points of users with IDs from first to last.
func (t *txn) repriceSolves(problem string, m terms, first, last int64) error {
	var stale []repricing
	err := t.each(func(row scanner) error {
		var r repricing
		var v solve
		err := row.Scan(&r.userID, &r.old.Solved, &r.old.Golf, &r.old.Overall, &v.counted, &v.ownGolf, &v.ownSteps, &v.ownVotes)
		if r.next = m.points(v); r.next != r.old {
			stale = append(stale, r)
		}
		return err
	}, `SELECT user_id, solved_points, golf_points, overall_points, counted, own_golf, own_steps, own_votes
		FROM solves WHERE problem = ? AND user_id BETWEEN ? AND ?`, problem, first, last)
	if err != nil {
		return err
	}
	moves := rankMoves{}
	for _, r := range stale {
		err := t.exec(`UPDATE solves SET solved_points = ?, golf_points = ?, overall_points = ? WHERE problem = ? AND user_id = ?`,
			r.next.Solved, r.next.Golf, r.next.Overall, problem, r.userID)
		if err != nil {
			return err
		}
		if err := t.addPoints(r.userID, r.next.Minus(r.old), moves); err != nil {
			return err
		}
	}
	return t.applyMoves(moves)
}
