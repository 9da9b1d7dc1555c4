package store

import (
	"context"
)

// orderBy returns an ORDER BY list over solutions or groups, whose ID is in the given column.
func orderBy(o SolutionOrder, id string) string {
	switch o {
	case ByChars:
		return "chars, " + id
	case BySteps:
		return "steps IS NULL, steps, " + id
	case ByVotes:
		return "votes DESC, " + id
	case ByDate:
		return id + " DESC"
	default:
		return "golf, " + id
	}
}

// A SolutionQuery asks for a page of a problem's listed solutions.
type SolutionQuery struct {
	Problem  string
	ViewerID int64
	Order    SolutionOrder
	// Followed keeps only solutions by users whom the viewer follows.
	Followed bool
	// Like, if not 0, lists every member of that solution's group, most liked first.
	Like          int64
	Offset, Limit int
}

// A SolutionPage holds one solution for each group that differs only in names and layout.
type SolutionPage struct {
	Solutions []Solution
	// More says that there is a further page.
	More bool
}

// Solutions lists solutions to a viewer who has unlocked the problem, and fails for others
// with model.ErrLocked or an embargo.
func (s *Store) Solutions(ctx context.Context, q SolutionQuery) (SolutionPage, error) {
	return view(ctx, s, func(t *txn) (page SolutionPage, err error) {
		if err := t.requireUnlocked(q.ViewerID, q.Problem); err != nil {
			return page, err
		}
		// CROSS JOIN keeps the order of the page's IDs.
		page.Solutions, err = list(t, scanSolution, selectSolutions+`
			FROM (`+q.selectIDs()+` LIMIT ?4 OFFSET ?5) page CROSS JOIN solutions o ON o.id = page.id`+joinSolutionDetails,
			q.ViewerID, q.Problem, q.Like, q.Limit+1, q.Offset)
		if page.More = len(page.Solutions) > q.Limit; page.More {
			page.Solutions = page.Solutions[:q.Limit]
		}
		return page, err
	})
}

// selectIDs takes the viewer, the problem and Like as ?1, ?2 and ?3.
func (q SolutionQuery) selectIDs() string {
	switch {
	case q.Like != 0:
		return `
			SELECT id FROM solutions WHERE problem = ?2 AND listed
				AND fingerprint = (SELECT fingerprint FROM solutions WHERE id = ?3 AND listed)
			ORDER BY votes DESC, id`
	case q.Followed:
		order := orderBy(q.Order, "id")
		return `
			SELECT id FROM (
				SELECT id, golf, chars, steps, votes, row_number() OVER (PARTITION BY fingerprint ORDER BY ` + order + `) nth
				FROM follows CROSS JOIN solutions INDEXED BY solutions_kept ON user_id = followee_id
				WHERE follower_id = ?1 AND problem = ?2 AND kept AND listed)
			WHERE nth = 1 ORDER BY ` + order
	}
	member := "leader_id"
	if q.Order == ByChars {
		member = "shortest_id"
	}
	return `SELECT ` + member + ` id FROM solution_groups WHERE problem = ?2 AND authors > 0 ORDER BY ` + orderBy(q.Order, member)
}
