package store

import (
	"github.com/fore-judge/fore/internal/model"
)

// Ranks come from the table rank_counts, a tree over scores in which each
// level merges 1<<levelBits buckets of the one below.
const (
	levelBits = 6
	topShift  = 2 * levelBits
)

// A rankBucket holds the users on a board whose score >> shift is bucket.
type rankBucket struct {
	board         Board
	shift, bucket int
}

// rankMoves gathers changes to rank_counts, most of which cancel out when many users move.
type rankMoves map[rankBucket]int

func (m rankMoves) add(board Board, score, users int) {
	for shift := 0; shift <= topShift && score > 0; shift += levelBits {
		m[rankBucket{board, shift, score >> shift}] += users
	}
}

// addPoints changes a user's totals, and notes in moves what that does to the ranks.
func (t *txn) addPoints(userID int64, change model.Points, moves rankMoves) error {
	for board, gain := range map[Board]int{SolvedBoard: change.Solved, GolfBoard: change.Golf, OverallBoard: change.Overall} {
		if gain == 0 {
			continue
		}
		score, err := column[int](t.row(`
			INSERT INTO standings (user_id, board, score) VALUES (?, ?, ?)
			ON CONFLICT DO UPDATE SET score = score + excluded.score RETURNING score`, userID, board, gain))
		if err == nil && score == 0 {
			err = t.exec(`DELETE FROM standings WHERE user_id = ? AND board = ?`, userID, board)
		}
		if err != nil {
			return err
		}
		moves.add(board, score-gain, -1)
		moves.add(board, score, +1)
	}
	return nil
}

func (t *txn) applyMoves(moves rankMoves) error {
	for b, users := range moves {
		if users == 0 {
			continue
		}
		err := t.exec(`INSERT INTO rank_counts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET users = users + excluded.users`,
			b.board, b.shift, b.bucket, users)
		if err != nil {
			return err
		}
	}
	return nil
}

// usersAbove counts the users on a board with more than score.
func (t *txn) usersAbove(board Board, score int) (int, error) {
	total := 0
	for shift := 0; shift <= topShift; shift += levelBits {
		bucket := score >> shift
		n, err := column[int](t.row(`
			SELECT coalesce(sum(users), 0) FROM rank_counts WHERE board = ? AND shift = ? AND bucket > ? AND bucket <= ?`,
			board, shift, bucket, lastSibling(shift, bucket)))
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, nil
}

// lastSibling returns the highest bucket that has the same parent.
func lastSibling(shift, bucket int) int {
	if shift == topShift {
		return 1 << 30
	}
	return bucket | (1<<levelBits - 1)
}

// scoreAt returns the score of the user at a zero-based position on a board,
// and how many users have more. It returns ErrNotFound past the end.
func (t *txn) scoreAt(board Board, position int) (score, above int, err error) {
	for shift := topShift; shift >= 0; shift -= levelBits {
		first := score << levelBits
		var skipped int
		err := t.row(`
			SELECT bucket, through - users FROM (
				SELECT bucket, users, sum(users) OVER (ORDER BY bucket DESC) through
				FROM rank_counts WHERE board = ? AND shift = ? AND bucket BETWEEN ? AND ?)
			WHERE through > ? LIMIT 1`,
			board, shift, first, lastSibling(shift, first), position-above).Scan(&score, &skipped)
		if err != nil {
			return 0, 0, err
		}
		above += skipped
	}
	return score, above, nil
}
