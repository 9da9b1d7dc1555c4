package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
)

// selectChallenges yields challenges c, as user ?1 sees them but for their inputs, which the service may hide.
const selectChallenges = `
	SELECT c.id, c.problem, ifnull(u.name, ''), c.added_at, c.shown, c.stdin,
		(SELECT count(*) FROM toppled WHERE challenge_id = c.id), c.challenger_id IS ?1,
		EXISTS (SELECT 1 FROM submissions s CROSS JOIN challenge_outcomes f ON f.submission_id = s.id AND f.challenge_id = c.id
			WHERE s.user_id = ?1 AND s.problem = c.problem AND f.failed_at NOT NULL),
		iif(` + isSetAside + `, c.aside_reason, ''), c.taken_back_at, ifnull(m.name, ''), c.reason
	FROM challenges c LEFT JOIN users u ON u.id = c.challenger_id AND NOT u.suspended LEFT JOIN users m ON m.id = c.moderator_id `

func (s *Store) challenges(ctx context.Context, where string, args ...any) ([]model.Challenge, error) {
	scan := func(row scanner) (c model.Challenge, err error) {
		err = row.Scan(&c.ID, &c.Problem, &c.Challenger, storedTime{&c.AddedAt}, &c.Input, &c.Stdin, &c.Toppled, &c.Own, &c.Failed,
			&c.Aside, storedTime{&c.TakenBackAt}, &c.Moderator, &c.Reason)
		return c, err
	}
	return view(ctx, s, func(t *txn) ([]model.Challenge, error) { return list(t, scan, selectChallenges+where, args...) })
}

// Challenge returns one challenge with its input, whoever the viewer is.
func (s *Store) Challenge(ctx context.Context, viewerID, id int64) (model.Challenge, error) {
	found, err := s.challenges(ctx, `WHERE c.id = ?2`, viewerID, id)
	if err != nil {
		return model.Challenge{}, err
	} else if len(found) == 0 {
		return model.Challenge{}, failed(ErrNotFound)
	}
	return found[0], nil
}

// Challenges returns those of a problem's that are not taken back, oldest first, with their inputs.
func (s *Store) Challenges(ctx context.Context, viewerID int64, problem string) ([]model.Challenge, error) {
	return s.challenges(ctx, `WHERE c.problem = ?2 AND c.taken_back_at IS NULL ORDER BY c.id`, viewerID, problem)
}

// ChallengesOf returns those that a user has made or taken back, oldest first.
func (s *Store) ChallengesOf(ctx context.Context, userID int64) ([]model.Challenge, error) {
	return s.challenges(ctx, `WHERE c.challenger_id = ?1 OR c.moderator_id = ?1 ORDER BY c.id`, userID)
}

// RecentChallenges returns the whole site's, newest first, less those that a class keeps from the moderator.
func (s *Store) RecentChallenges(ctx context.Context, moderatorID int64, offset, limit int) ([]model.Challenge, error) {
	return s.challenges(ctx, `WHERE `+openToModerator+` ORDER BY c.id DESC LIMIT ?3 OFFSET ?4`, moderatorID, s.Now().UnixMilli(), limit, offset)
}

// Challengers returns who made each of a problem's challenges that are not taken back, oldest first.
// The name of a deleted or suspended account is empty.
func (s *Store) Challengers(ctx context.Context, problem string) ([]string, error) {
	return view(ctx, s, func(t *txn) ([]string, error) {
		return list(t, column[string], `
			SELECT ifnull(u.name, '') FROM challenges c LEFT JOIN users u ON u.id = c.challenger_id AND NOT u.suspended
			WHERE c.problem = ? AND c.taken_back_at IS NULL ORDER BY c.id`, problem)
	})
}

// ChallengedProblems returns the problem of each of a user's challenges that are not taken back, newest
// first. A suspended user has none.
func (s *Store) ChallengedProblems(ctx context.Context, userID int64) ([]string, error) {
	return view(ctx, s, func(t *txn) ([]string, error) {
		return list(t, column[string], `
			SELECT c.problem FROM users u CROSS JOIN challenges c ON c.challenger_id = u.id
			WHERE u.id = ? AND NOT u.suspended AND c.taken_back_at IS NULL ORDER BY c.id DESC`, userID)
	})
}
