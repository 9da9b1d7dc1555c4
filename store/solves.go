package store

import (
	"context"
	"database/sql"
	"errors"
)

// Solves returns the problems that a user has solved, by slug.
func (s *Store) Solves(ctx context.Context, userID int64) (map[string]Solve, error) {
	solves := map[string]Solve{}
	return solves, s.read(ctx, func(t *txn) error {
		return t.each(func(row scanner) error {
			var slug string
			var v Solve
			err := row.Scan(&slug, storedTime{&v.SolvedAt}, &v.Unlocked, &v.GolfPoints, &v.OverallPoints,
				&v.Best.Golf, &v.Best.Chars, &v.Best.Steps, &v.Best.HasSteps, &v.RankedGolf)
			solves[slug] = v
			return err
		}, `SELECT problem, solved_at, unlocked, golf_points, overall_points, `+scoreColumns+`, iif(counted, ifnull(own_golf, 0), 0)
			FROM solves INDEXED BY solves_by_user WHERE user_id = ? AND solved_at IS NOT NULL`, userID)
	})
}

const scoreColumns = `coalesce(golf, 0), coalesce(chars, 0), coalesce(steps, 0), steps IS NOT NULL`

// Progress returns how far a user has come with a problem.
func (s *Store) Progress(ctx context.Context, userID int64, problem string) (Progress, error) {
	v, err := view(ctx, s, func(t *txn) (solve, error) { return t.solve(solver{userID, problem}) })
	switch {
	case v.unlocked:
		return Unlocked, err
	case v.solvedAt.Valid:
		return Solved, err
	}
	return Unsolved, err
}

// unlocked reports whether a user may read others' solutions to a problem.
func (t *txn) unlocked(userID int64, problem string) (bool, error) {
	v, err := t.solve(solver{userID, problem})
	return v.unlocked, err
}

// BestScores returns a problem's records.
func (s *Store) BestScores(ctx context.Context, problem string) (Scores, error) {
	return view(ctx, s, func(t *txn) (Scores, error) { return t.bestScores(problem) })
}

func (t *txn) bestScores(problem string) (best Scores, err error) {
	err = t.row(`SELECT `+scoreColumns+` FROM (SELECT `+leastGolf+` golf, `+leastChars+` chars, `+leastSteps+` steps)`,
		problem).Scan(&best.Golf, &best.Chars, &best.Steps, &best.HasSteps)
	return best, err
}

const (
	leastGolf  = `(SELECT min(own_golf) FROM solves WHERE problem = ?1 AND counted AND own_golf IS NOT NULL)`
	leastChars = `(SELECT min(chars) FROM solves WHERE problem = ?1 AND counted AND chars IS NOT NULL)`
	leastSteps = `(SELECT min(own_steps) FROM solves WHERE problem = ?1 AND counted AND own_steps IS NOT NULL)`
)

// A solve is a row of the table solves, without its points.
type solve struct {
	solvedAt           sql.NullInt64
	unlocked, counted  bool
	golf, chars, steps sql.NullInt64
	ownGolf, ownSteps  sql.NullInt64
	ownVotes           int
}

const solveColumns = `solved_at, unlocked, counted, golf, chars, steps, own_golf, own_steps, own_votes`

// solve returns the zero value if the problem was never solved.
func (t *txn) solve(who solver) (v solve, err error) {
	err = t.row(`SELECT `+solveColumns+` FROM solves WHERE problem = ? AND user_id = ?`, who.problem, who.userID).
		Scan(&v.solvedAt, &v.unlocked, &v.counted, &v.golf, &v.chars, &v.steps, &v.ownGolf, &v.ownSteps, &v.ownVotes)
	if errors.Is(err, ErrNotFound) {
		return solve{}, nil
	}
	return v, err
}

func (t *txn) saveSolve(who solver, v solve) error {
	old, err := t.solve(who)
	if err != nil || old == v {
		return err
	}
	err = t.exec(`
		INSERT INTO solves (problem, user_id, `+solveColumns+`, unlocked_at)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, iif(?4, ?12, NULL))
		ON CONFLICT DO UPDATE SET (`+solveColumns+`) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11),
			unlocked_at = coalesce(unlocked_at, excluded.unlocked_at)`,
		who.problem, who.userID, v.solvedAt, v.unlocked, v.counted, v.golf, v.chars, v.steps,
		v.ownGolf, v.ownSteps, v.ownVotes, t.millis())
	if err != nil {
		return err
	}
	if old.counted != v.counted {
		if err := t.exec(`UPDATE problems SET solvers = solvers + ? - ? WHERE slug = ?`, v.counted, old.counted, who.problem); err != nil {
			return err
		}
	}
	return t.updateHistograms(who.problem, old, v)
}
