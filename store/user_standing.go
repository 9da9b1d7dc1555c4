package store

import "context"

// SetSharing says whether others may read a user's solutions.
func (s *Store) SetSharing(ctx context.Context, userID int64, shares bool) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.change(`UPDATE users SET shares_solutions = ? WHERE id = ?`, shares, userID); err != nil {
			return err
		}
		return t.rerankUser(userID)
	})
}

// SetSuspended takes a user out of the rankings and the ratings, or puts them back.
// Either way their sessions end.
func (s *Store) SetSuspended(ctx context.Context, userID int64, suspended bool) error {
	return s.write(ctx, func(t *txn) error {
		return t.recountingRatingsOf(userID, func() error {
			if err := t.change(`UPDATE users SET suspended = ? WHERE id = ?`, suspended, userID); err != nil {
				return err
			}
			if err := t.exec(`DELETE FROM sessions WHERE user_id = ?`, userID); err != nil {
				return err
			}
			return t.rerankUser(userID)
		})
	})
}

// DeleteUser removes an account with all that it made, except the problems that were ever approved
// and the classes that have another teacher.
func (s *Store) DeleteUser(ctx context.Context, userID int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.recountingRatingsOf(userID, func() error {
			if err := t.releaseProposalsOf(userID); err != nil {
				return err
			}
			if err := t.passOnClassesOf(userID); err != nil {
				return err
			}
			if err := t.deleteCommentsOf(userID); err != nil {
				return err
			}
			if err := t.unrankUser(userID); err != nil {
				return err
			}
			return t.change(`DELETE FROM users WHERE id = ?`, userID)
		})
	})
}

// recountingRatingsOf makes a change, then recounts each difficulty that the user had voted on.
func (t *txn) recountingRatingsOf(userID int64, change func() error) error {
	problems, err := list(t, column[string], `SELECT problem FROM ratings WHERE user_id = ? AND difficulty NOT NULL`, userID)
	if err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	for _, problem := range problems {
		if err := t.recountDifficulty(problem); err != nil {
			return err
		}
	}
	return nil
}
