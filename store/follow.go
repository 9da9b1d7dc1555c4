package store

import "context"

// SetFollowing makes one user follow another, or stop.
func (s *Store) SetFollowing(ctx context.Context, followerID, followeeID int64, follow bool) error {
	return s.write(ctx, func(t *txn) error {
		if follow {
			return t.exec(`INSERT INTO follows (follower_id, followee_id) VALUES (?, ?) ON CONFLICT DO NOTHING`, followerID, followeeID)
		}
		return t.exec(`DELETE FROM follows WHERE follower_id = ? AND followee_id = ?`, followerID, followeeID)
	})
}

// FollowCounts counts a user's follows in both directions.
func (s *Store) FollowCounts(ctx context.Context, userID, viewerID int64) (FollowCounts, error) {
	return view(ctx, s, func(t *txn) (counts FollowCounts, err error) {
		err = t.row(`SELECT
			(SELECT count(*) FROM follows WHERE followee_id = ?1),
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
