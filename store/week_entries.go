package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

// updateWeekEntries must follow saveSolve. It looks at all of a solver's solutions, since their
// best of a week need not be among those that are kept.
func (t *txn) updateWeekEntries(who solver) error {
	holes, err := list(t, scanFeatured, `SELECT id, week, problem, players FROM featured_holes WHERE problem = ?`, who.problem)
	if err != nil {
		return err
	}
	for _, hole := range holes {
		if err := t.updateWeekEntry(hole, who.userID); err != nil {
			return err
		}
	}
	return nil
}

// enterEarlyPlayers enters what was submitted in the week before its hole was chosen.
func (t *txn) enterEarlyPlayers(hole model.FeaturedHole) error {
	players, err := list(t, column[int64], `
		SELECT DISTINCT o.user_id FROM solutions o CROSS JOIN submissions s ON s.id = o.id
		WHERE o.problem = ? AND s.received_at >= ?`, hole.Problem, hole.Week.Start.UnixMilli())
	if err != nil {
		return err
	}
	for _, userID := range players {
		if err := t.updateWeekEntry(hole, userID); err != nil {
			return err
		}
	}
	return nil
}

func (t *txn) updateWeekEntry(hole model.FeaturedHole, userID int64) error {
	var solutionID, golf int64
	err := t.row(`
		SELECT o.id, o.golf FROM solves v CROSS JOIN solutions o USING (problem, user_id) CROSS JOIN submissions s ON s.id = o.id
		WHERE v.problem = ? AND v.user_id = ? AND v.counted AND o.passing AND NOT o.withdrawn AND NOT o.copied
			AND s.received_at >= ? AND s.received_at < ?
		ORDER BY o.golf, o.id LIMIT 1`, hole.Problem, userID, hole.Week.Start.UnixMilli(), hole.Week.End().UnixMilli()).Scan(&solutionID, &golf)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	err = t.exec(`DELETE FROM week_entries WHERE user_id = ? AND hole_id = ? AND (golf, solution_id) <> (?, ?)`, userID, hole.ID, golf, solutionID)
	if err != nil || solutionID == 0 {
		return err
	}
	return t.exec(`INSERT INTO week_entries (user_id, hole_id, golf, solution_id) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		userID, hole.ID, golf, solutionID)
}

// WeekBoard returns a page of a featured hole's board. viewerID is 0 for a guest.
func (s *Store) WeekBoard(ctx context.Context, holeID, viewerID int64, page model.Page) (model.WeekBoard, error) {
	return view(ctx, s, func(t *txn) (board model.WeekBoard, err error) {
		board.List, err = model.Fetch(page, func(offset, limit int) ([]model.WeekEntry, error) { return t.weekEntries(holeID, offset, limit) })
		if err != nil {
			return board, err
		}
		board.Own, err = t.ownWeekEntry(holeID, viewerID)
		return board, err
	})
}

// weekEntries skips whole scores by their counts, and steps over only those who tie with the first that it returns.
func (t *txn) weekEntries(holeID int64, offset, limit int) ([]model.WeekEntry, error) {
	var golf, ahead int
	err := t.row(`
		SELECT golf, through - players FROM (SELECT golf, players, sum(players) OVER (ORDER BY golf) through FROM week_scores WHERE hole_id = ?)
		WHERE through > ? LIMIT 1`, holeID, offset).Scan(&golf, &ahead)
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	entries, err := list(t, scanWeekEntry, selectWeekEntries(`
		SELECT * FROM week_entries WHERE hole_id = ? AND golf >= ? ORDER BY golf, solution_id LIMIT ? OFFSET ?`),
		holeID, golf, limit, offset-ahead)
	for i := range entries {
		if entries[i].Golf != golf {
			golf, ahead = entries[i].Golf, offset+i
		}
		entries[i].Rank = ahead + 1
	}
	return entries, err
}

func (t *txn) ownWeekEntry(holeID, userID int64) (*model.WeekEntry, error) {
	entry, err := scanWeekEntry(t.row(selectWeekEntries(`SELECT * FROM week_entries WHERE user_id = ? AND hole_id = ?`), userID, holeID))
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	entry.Rank, err = column[int](t.row(`SELECT 1 + ifnull(sum(players), 0) FROM week_scores WHERE hole_id = ? AND golf < ?`, holeID, entry.Golf))
	return &entry, err
}

func selectWeekEntries(entries string) string {
	return `SELECT u.id, u.name, e.golf, s.received_at FROM (` + entries + `) e
		CROSS JOIN users u ON u.id = e.user_id CROSS JOIN submissions s ON s.id = e.solution_id ORDER BY e.golf, e.solution_id`
}

func scanWeekEntry(row scanner) (e model.WeekEntry, err error) {
	err = row.Scan(&e.UserID, &e.User, &e.Golf, storedTime{&e.SubmittedAt})
	return e, err
}
