package store

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// StartJob counts an attempt before it is made, so that a job that kills the
// server is not retried for ever.
func (s *Store) StartJob(ctx context.Context, submissionID int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`UPDATE jobs SET attempts = attempts + 1 WHERE submission_id = ?`, submissionID)
	})
}

// PostponeJob puts a job back, due after delay. Unless it is to blame for the
// failure, its last attempt is not held against it.
func (s *Store) PostponeJob(ctx context.Context, submissionID int64, delay time.Duration, blame bool) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`UPDATE jobs SET not_before = ?, attempts = max(0, attempts - ?) WHERE submission_id = ?`,
			t.now.Add(delay).UnixMilli(), !blame, submissionID)
	})
}

// SetJobAside sets a job aside until the server restarts, the compiler returns or its problem changes.
// If it failed on a version that has been replaced meanwhile, it stays due.
// version is empty if no version is to blame.
func (s *Store) SetJobAside(ctx context.Context, sub Submission, version string) error {
	return s.write(ctx, func(t *txn) error { return t.setJobAside(sub, version) })
}

// ResumeJobs makes due the jobs that were set aside, now that what they lacked may be there.
func (s *Store) ResumeJobs(ctx context.Context) error {
	return s.write(ctx, func(t *txn) error { return t.exec(`UPDATE jobs SET not_before = 0 WHERE not_before = ?`, never) })
}

// never is the due time of a job that is set aside.
const never = 1 << 62

func (t *txn) setJobAside(sub Submission, version string) error {
	if outdated, err := t.outdated(sub, version); err != nil || outdated {
		return err
	}
	return t.exec(`UPDATE jobs SET not_before = ? WHERE submission_id = ?`, never, sub.ID)
}

// FinishJob ends a job that turned out to need no new judgement, unless the
// problem has changed since the caller looked.
func (s *Store) FinishJob(ctx context.Context, sub Submission) error {
	return s.write(ctx, func(t *txn) error {
		if outdated, err := t.outdated(sub, sub.Version); err != nil {
			return err
		} else if outdated {
			return t.exec(`UPDATE jobs SET not_before = ? WHERE submission_id = ?`, t.now.Add(headStart).UnixMilli(), sub.ID)
		}
		return t.finishJob(sub, sub.Result)
	})
}

// outdated reports whether a submission's problem is known to have another version than this one.
func (t *txn) outdated(sub Submission, version string) (bool, error) {
	return column[bool](t.row(`SELECT ?1 <> '' AND version NOT IN ('', ?1) FROM problems
		WHERE slug = (SELECT problem FROM submissions WHERE id = ?2)`, version, sub.ID))
}

func (t *txn) finishJob(sub Submission, current model.Result) error {
	if current.Verdict == model.Accepted && !current.Confirmed {
		return t.setJob(sub, Dormant)
	}
	if current.Verdict == model.Accepted || current.Challenge != 0 {
		// A case may have been added or taken back while the code ran.
		if owes, err := t.owesCases(sub.ID); err != nil {
			return err
		} else if owes {
			return t.setJob(sub, Challenged)
		}
	}
	return t.exec(`DELETE FROM jobs WHERE submission_id = ?`, sub.ID)
}

func (t *txn) setJob(sub Submission, priority Priority) error {
	return t.exec(`INSERT OR REPLACE INTO jobs (submission_id, problem, priority) SELECT id, problem, ? FROM submissions WHERE id = ?`,
		priority, sub.ID)
}

// RecoverJobs makes due all that an earlier server left unfinished. A job that
// was cut off twice waits a second, and twice as long for each further time.
// So a server that keeps dying for another reason does not use up its attempts,
// and one that the job does kill stays up ever longer.
func (s *Store) RecoverJobs(ctx context.Context) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`
			UPDATE jobs SET not_before = iif(attempts < 2, 0, ? + (1000 << (attempts - 2)))
			WHERE not_before > 0 OR attempts > 0`, t.millis())
	})
}
