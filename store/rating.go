package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// Rate changes a user's rating of a problem, and the rankings if its difficulty moves.
func (s *Store) Rate(ctx context.Context, userID int64, problem string, change RatingChange) error {
	return s.write(ctx, func(t *txn) error {
		problem, err := t.presentSlug(problem)
		if err != nil {
			return err
		}
		err = t.exec(`INSERT INTO ratings (problem, user_id, quality, difficulty) VALUES (?1, ?2, nullif(?3, 0), nullif(?4, ''))
			ON CONFLICT DO UPDATE SET quality = nullif(ifnull(?3, quality), 0), difficulty = nullif(ifnull(?4, difficulty), '')`,
			problem, userID, change.Quality, change.Difficulty)
		if err != nil || change.Difficulty == nil {
			return err
		}
		return t.recountDifficulty(problem)
	})
}

func (t *txn) recountDifficulty(problem string) error {
	summary, err := t.ratingSummary(problem)
	if err != nil {
		return err
	}
	return t.setCommunityDifficulty(problem, string(summary.Difficulty()))
}

// RatingSummary adds up a problem's ratings.
func (s *Store) RatingSummary(ctx context.Context, problem string) (RatingSummary, error) {
	return view(ctx, s, func(t *txn) (RatingSummary, error) { return t.ratingSummary(problem) })
}

func (t *txn) ratingSummary(problem string) (RatingSummary, error) {
	type tally struct {
		difficulty            spec.Difficulty
		voters, rated, points int
	}
	tallies, err := list(t, func(row scanner) (n tally, err error) {
		err = row.Scan(&n.difficulty, &n.voters, &n.rated, &n.points)
		return n, err
	}, `SELECT ifnull(difficulty, ''), count(difficulty), count(quality), ifnull(sum(quality), 0) FROM ratings
		WHERE problem = ? AND user_id NOT IN (SELECT id FROM users WHERE suspended) GROUP BY difficulty`, problem)
	summary, points := RatingSummary{Difficulties: map[spec.Difficulty]int{}}, 0
	for _, n := range tallies {
		if n.voters > 0 {
			summary.Difficulties[n.difficulty] = n.voters
		}
		summary.QualityVotes += n.rated
		points += n.points
	}
	summary.MeanQuality = float64(points) / float64(max(summary.QualityVotes, 1))
	return summary, err
}

const selectRatings = `SELECT problem, ifnull(quality, 0), ifnull(difficulty, '') FROM ratings `

func scanRating(row scanner) (r Rating, err error) {
	err = row.Scan(&r.Problem, &r.Quality, &r.Difficulty)
	return r, err
}

// Rating returns a user's rating of a problem, which is blank if they have given none.
func (s *Store) Rating(ctx context.Context, userID int64, problem string) (Rating, error) {
	rating, err := view(ctx, s, func(t *txn) (Rating, error) {
		return scanRating(t.row(selectRatings+`WHERE problem = ? AND user_id = ?`, problem, userID))
	})
	if errors.Is(err, ErrNotFound) {
		return Rating{Problem: problem}, nil
	}
	return rating, err
}

// RatingsBy lists a user's ratings.
func (s *Store) RatingsBy(ctx context.Context, userID int64) ([]Rating, error) {
	return view(ctx, s, func(t *txn) ([]Rating, error) {
		return list(t, scanRating, selectRatings+`WHERE user_id = ? ORDER BY problem`, userID)
	})
}
