package store

import "context"

// SetFollowing makes one user follow another, or stop.
func (s *Store) SetFollowing(ctx context.Context, followerID, followeeID int64, follow bool) error {
	return s.write(ctx, func(t *txn) error {
		if !follow {
			return t.exec(`DELETE FROM follows WHERE follower_id = ? AND followee_id = ?`, followerID, followeeID)
		}
		if err := t.tellOfFollower(followerID, followeeID); err != nil {
			return err
		}
		return t.exec(`INSERT INTO follows (follower_id, followee_id) VALUES (?, ?) ON CONFLICT DO NOTHING`, followerID, followeeID)
	})
}

// followers yields the users u who follow user ?1 and are not suspended.
const followers = `follows f CROSS JOIN users u ON u.id = f.follower_id WHERE f.followee_id = ?1 AND NOT u.suspended`

// FollowCounts counts a user's follows in both directions.
func (s *Store) FollowCounts(ctx context.Context, userID, viewerID int64) (FollowCounts, error) {
	return view(ctx, s, func(t *txn) (counts FollowCounts, err error) {
		err = t.row(`SELECT
			(SELECT count(*) FROM `+followers+`),
			(SELECT count(*) FROM follows WHERE follower_id = ?1),
			EXISTS (SELECT 1 FROM follows WHERE follower_id = ?2 AND followee_id = ?1)`, userID, viewerID).
			Scan(&counts.Followers, &counts.Following, &counts.ViewerFollows)
		return counts, err
	})
}

// Following lists the names of those whom a user follows.
func (s *Store) Following(ctx context.Context, userID int64) ([]string, error) {
	return view(ctx, s, func(t *txn) ([]string, error) {
		return list(t, column[string], `SELECT u.name FROM follows f JOIN users u ON u.id = f.followee_id
			WHERE f.follower_id = ? ORDER BY u.name_key`, userID)
	})
}

// Followers lists the names of some who follow a user, newest account first. Like their count, it leaves out the suspended.
func (s *Store) Followers(ctx context.Context, userID int64, offset, limit int) ([]string, error) {
	return view(ctx, s, func(t *txn) ([]string, error) {
		return list(t, column[string], `SELECT u.name FROM `+followers+` ORDER BY f.follower_id DESC LIMIT ?2 OFFSET ?3`, userID, limit, offset)
	})
}
