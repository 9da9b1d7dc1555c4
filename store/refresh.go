package store

import (
	"maps"
	"slices"
)

// A solver is one user on one problem: the unit in which summaries are refreshed.
type solver struct {
	userID  int64
	problem string
}

func scanSolver(row scanner) (who solver, err error) {
	err = row.Scan(&who.userID, &who.problem)
	return who, err
}

// refreshAfter updates every summary after a change to one solution.
func (t *txn) refreshAfter(who solver, solutionID int64) error {
	// Unless the change may have unseated one of the best, only they can compete with it.
	candidates, err := list(t, scanCandidate, selectCandidates+`
		WHERE o.id IN (SELECT id FROM solutions INDEXED BY solutions_kept WHERE user_id = ? AND problem = ? AND kept
			UNION SELECT ?)
		ORDER BY o.id`, who.userID, who.problem, solutionID)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(candidates, func(c candidate) bool { return c.id == solutionID && c.kept }) {
		return t.refreshAll([]solver{who})
	}
	if err := t.summarize(who, candidates); err != nil {
		return err
	}
	return t.reprice(who.problem, []int64{who.userID})
}

// refreshAll updates every summary from all of these solvers' solutions.
func (t *txn) refreshAll(solvers []solver) error {
	users := map[string][]int64{}
	for _, who := range solvers {
		candidates, err := t.candidates(who)
		if err != nil {
			return err
		}
		if err := t.summarize(who, candidates); err != nil {
			return err
		}
		users[who.problem] = append(users[who.problem], who.userID)
	}
	for _, problem := range slices.Sorted(maps.Keys(users)) {
		if err := t.reprice(problem, users[problem]); err != nil {
			return err
		}
	}
	return nil
}

func (t *txn) candidates(who solver) ([]candidate, error) {
	return list(t, scanCandidate, selectCandidates+` WHERE o.problem = ? AND o.user_id = ? ORDER BY o.id`, who.problem, who.userID)
}

// summarize updates all but points: which solutions are kept and listed, their groups, the solve, and the weeks' boards.
func (t *txn) summarize(who solver, candidates []candidate) error {
	var suspended, shares, author bool
	err := t.row(`SELECT suspended, shares_solutions, EXISTS (`+proposedBy+` AND NOT q.author_scores) FROM users WHERE id = ?1`,
		who.userID, who.problem).Scan(&suspended, &shares, &author)
	if err != nil {
		return err
	}
	sel := selectBest(candidates)
	if suspended || !shares {
		clear(sel.shown)
	}
	if err := t.markSolutions(who.problem, candidates, sel); err != nil {
		return err
	}
	sel.solve.counted = sel.solve.solvedAt.Valid && !suspended && !author
	if err := t.saveSolve(who, sel.solve); err != nil {
		return err
	}
	return t.updateWeekEntries(who)
}

func (t *txn) markSolutions(problem string, candidates []candidate, sel selection) error {
	groups := map[string]membership{}
	for _, c := range candidates {
		kept, listed := sel.kept[c.id], sel.shown[c.id]
		if listed || c.listed {
			m := groups[c.fingerprint]
			groups[c.fingerprint] = membership{was: m.was || c.listed, is: m.is || listed}
		}
		if kept == c.kept && listed == c.listed {
			continue
		}
		if err := t.exec(`UPDATE solutions SET kept = ?, listed = ? WHERE id = ?`, kept, listed, c.id); err != nil {
			return err
		}
	}
	for fingerprint, m := range groups {
		if err := t.updateGroup(problem, fingerprint, m); err != nil {
			return err
		}
	}
	return nil
}

// A membership says whether a solver had, and now has, a listed solution in a group.
type membership struct{ was, is bool }

func (t *txn) updateGroup(problem, fingerprint string, m membership) error {
	if m.was != m.is {
		err := t.exec(`
			INSERT INTO solution_groups (problem, fingerprint, authors, opened_at) VALUES (?1, ?2, ?3 - ?4, ?5)
			ON CONFLICT DO UPDATE SET authors = authors + ?3 - ?4, emptied_at = iif(authors + ?3 - ?4 = 0, ?5, NULL)`,
			problem, fingerprint, m.is, m.was, t.millis())
		if err != nil {
			return err
		}
	}
	return t.exec(`
		UPDATE solution_groups SET (leader_id, golf, steps, votes, shortest_id, chars) =
			(l.id, l.golf, l.steps, l.votes, s.id, s.chars)
		FROM (SELECT id, golf, steps, votes FROM solutions WHERE problem = ?1 AND fingerprint = ?2 AND listed
				ORDER BY votes DESC, id LIMIT 1) l,
			(SELECT id, chars FROM solutions WHERE problem = ?1 AND fingerprint = ?2 AND listed
				ORDER BY chars, id LIMIT 1) s
		WHERE problem = ?1 AND fingerprint = ?2
			AND (leader_id, solution_groups.golf, solution_groups.steps, solution_groups.votes, shortest_id, solution_groups.chars)
				IS NOT (l.id, l.golf, l.steps, l.votes, s.id, s.chars)`, problem, fingerprint)
}

// rerankUser must follow a change to whether a user is suspended or shares solutions.
func (t *txn) rerankUser(userID int64) error {
	err := t.exec(`UPDATE solutions SET votes = `+countVotes+`
		WHERE id IN (SELECT solution_id FROM solution_votes WHERE user_id = ?)`, userID)
	if err != nil {
		return err
	}
	solvers, err := list(t, scanSolver, `
		SELECT user_id, problem FROM solves WHERE user_id = ?1
		UNION SELECT o.user_id, o.problem FROM solution_votes v JOIN solutions o ON o.id = v.solution_id
		WHERE v.user_id = ?1`, userID)
	if err != nil {
		return err
	}
	return t.refreshAll(solvers)
}

// unrankUser takes a user out of every summary. It must precede their deletion.
func (t *txn) unrankUser(userID int64) error {
	if err := t.exec(`UPDATE users SET suspended = 1 WHERE id = ?`, userID); err != nil {
		return err
	}
	return t.rerankUser(userID)
}
