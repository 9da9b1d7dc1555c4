package store

import (
	"context"
	"encoding/json"
	"time"
)

// headStart keeps a new job from falling due while the request that brought it takes it up.
const headStart = 10 * time.Second

// AddSubmission stores code along with the job of judging it. Both are on disk when it returns.
func (s *Store) AddSubmission(ctx context.Context, userID int64, problem, code string) (Submission, error) {
	// Deadlines go by this time, so it must not include the wait for the writer.
	sub := Submission{UserID: userID, Problem: problem, Code: code, ReceivedAt: s.Now()}
	err := s.write(ctx, func(t *txn) (err error) {
		if problem, err = t.presentSlug(problem); err != nil {
			return err
		}
		sub.Problem = problem
		if err := t.ensureProblem(problem); err != nil {
			return err
		}
		sub.ID, err = t.insert(`INSERT INTO submissions (user_id, problem, received_at, code) VALUES (?, ?, ?, ?)`,
			userID, problem, sub.ReceivedAt.UnixMilli(), code)
		if err != nil {
			return err
		}
		return t.exec(`INSERT INTO jobs (submission_id, problem, priority, not_before) VALUES (?, ?, ?, ?)`,
			sub.ID, problem, Judging, t.now.Add(headStart).UnixMilli())
	})
	return sub, err
}

// Submission returns one submission, whoever made it.
func (s *Store) Submission(ctx context.Context, id int64) (Submission, error) {
	return view(ctx, s, func(t *txn) (Submission, error) { return t.submission(id) })
}

// History returns a user's submissions to a problem, newest first.
func (s *Store) History(ctx context.Context, userID int64, problem string, offset, limit int) ([]Submission, error) {
	return view(ctx, s, func(t *txn) ([]Submission, error) {
		return list(t, scanSubmission, selectSubmissions+`
			WHERE s.user_id = ? AND s.problem = ? ORDER BY s.id DESC LIMIT ? OFFSET ?`,
			userID, problem, limit, offset)
	})
}

// UserSubmissions returns a user's submissions to all problems, oldest first,
// starting after the given ID.
func (s *Store) UserSubmissions(ctx context.Context, userID, after int64, limit int) ([]Submission, error) {
	return view(ctx, s, func(t *txn) ([]Submission, error) {
		return list(t, scanSubmission, selectSubmissions+`
			WHERE s.id IN (SELECT id FROM submissions WHERE user_id = ? AND id > ? ORDER BY id LIMIT ?)
			ORDER BY s.id`, userID, after, limit)
	})
}

func (t *txn) submission(id int64) (Submission, error) {
	return scanSubmission(t.row(selectSubmissions+` WHERE s.id = ?`, id))
}

const selectSubmissions = `
	SELECT s.id, s.user_id, s.problem, s.code, s.received_at, j.result, coalesce(j.version, ''),
		coalesce(o.passing AND NOT o.settled, 0), coalesce(NOT o.passing, 0),
		coalesce(o.withdrawn, 0), coalesce(o.copied, 0), b.unconfirmed
	FROM submissions s
	LEFT JOIN judgements j ON j.id = s.judgement_id
	LEFT JOIN solutions o ON o.id = s.id
	LEFT JOIN jobs b ON b.submission_id = s.id`

func scanSubmission(row scanner) (s Submission, err error) {
	var result, unconfirmed []byte
	err = row.Scan(&s.ID, &s.UserID, &s.Problem, &s.Code, storedTime{&s.ReceivedAt}, &result, &s.Version,
		&s.Confirming, &s.Overturned, &s.Withdrawn, &s.Copied, &unconfirmed)
	if err == nil && result != nil {
		err = json.Unmarshal(result, &s.Result)
	}
	if err == nil && unconfirmed != nil {
		err = json.Unmarshal(unconfirmed, &s.Unconfirmed)
	}
	return s, err
}
