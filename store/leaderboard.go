package store

import (
	"context"
	"errors"
)

// Leaderboard returns a page of a board. viewerID is 0 for a guest.
func (s *Store) Leaderboard(ctx context.Context, board Board, viewerID int64, offset, limit int) (Leaderboard, error) {
	return view(ctx, s, func(t *txn) (page Leaderboard, err error) {
		if page.Total, err = t.usersAbove(board, 0); err != nil {
			return page, err
		}
		if offset = max(offset, 0); offset < page.Total {
			if page.Entries, err = t.leaderboardPage(board, offset, limit); err != nil {
				return page, err
			}
		}
		page.Own, err = t.ownEntry(board, viewerID)
		return page, err
	})
}

func (t *txn) leaderboardPage(board Board, offset, limit int) ([]LeaderboardEntry, error) {
	score, above, err := t.scoreAt(board, offset)
	if err != nil {
		return nil, err
	}
	entries, err := list(t, scanLeaderboardEntry, selectLeaderboardEntries+`
		FROM (SELECT user_id, score FROM standings WHERE board = ? AND score <= ?
			ORDER BY score DESC, user_id LIMIT ? OFFSET ?) b
		CROSS JOIN users u ON u.id = b.user_id ORDER BY b.score DESC, b.user_id`, board, score, limit, offset-above)
	rank := above + 1
	for i := range entries {
		if entries[i].Score != score {
			score, rank = entries[i].Score, offset+i+1
		}
		entries[i].Rank = rank
	}
	return entries, err
}

func (t *txn) ownEntry(board Board, userID int64) (*LeaderboardEntry, error) {
	entry, err := scanLeaderboardEntry(t.row(selectLeaderboardEntries+`
		FROM standings b JOIN users u ON u.id = b.user_id WHERE b.user_id = ? AND b.board = ?`, userID, board))
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	entry.Place, err = t.place(board, userID)
	return &entry, err
}

const selectLeaderboardEntries = `
	SELECT u.id, u.name, b.score,
		coalesce((SELECT score FROM standings WHERE user_id = u.id AND board = 'solved'), 0),
		coalesce((SELECT score FROM standings WHERE user_id = u.id AND board = 'golf'), 0),
		coalesce((SELECT score FROM standings WHERE user_id = u.id AND board = 'overall'), 0)`

func scanLeaderboardEntry(row scanner) (e LeaderboardEntry, err error) {
	err = row.Scan(&e.UserID, &e.User, &e.Score, &e.Solved, &e.Golf, &e.Overall)
	return e, err
}

// Standing returns a user's place on each board.
func (s *Store) Standing(ctx context.Context, userID int64) (Standing, error) {
	return view(ctx, s, func(t *txn) (Standing, error) { return t.standing(userID) })
}

func (t *txn) standing(userID int64) (s Standing, err error) {
	for board, place := range map[Board]*Place{OverallBoard: &s.Overall, SolvedBoard: &s.Solved, GolfBoard: &s.Golf} {
		if *place, err = t.place(board, userID); err != nil {
			return s, err
		}
	}
	return s, nil
}

func (t *txn) place(board Board, userID int64) (Place, error) {
	score, err := column[int](t.row(`SELECT coalesce(max(score), 0) FROM standings WHERE user_id = ? AND board = ?`, userID, board))
	if err != nil || score == 0 {
		return Place{}, err
	}
	above, err := t.usersAbove(board, score)
	return Place{Rank: above + 1, Score: score}, err
}
