package store

import (
	"context"
	"encoding/json"
)

// A Priority orders the judging that is owed. Lower goes first.
type Priority int

// The priorities.
const (
	// Judging is a submission's first verdict.
	Judging Priority = iota
	// Unlocking is a confirmation that may open others' solutions or change a ranking.
	Unlocking
	// Confirming is any other confirmation.
	Confirming
	// Rejudging follows a change to the problem.
	Rejudging
	// Dormant is a confirmation that waits for a toolchain to be installed.
	Dormant
	// Challenged follows a change to the cases that challenges have added. Only those are run.
	Challenged
)

// Task returns what a job of this priority does.
func (p Priority) Task() Task {
	switch p {
	case Judging:
		return Judge
	case Rejudging, Challenged:
		return Rejudge
	default:
		return Confirm
	}
}

// A Job is judging that is owed to a submission.
type Job struct {
	SubmissionID int64
	Priority     Priority
	// Attempts counts the times that it was started and gave no verdict.
	Attempts int
	// Forced says that rejudging is owed though the problem is the same, because the judge is not.
	Forced bool
}

// NextJob returns the first job that is due among the priorities from first to
// last, passing over the submissions in busy. It returns ErrNotFound if there is none.
func (s *Store) NextJob(ctx context.Context, first, last Priority, busy []int64) (Job, error) {
	skip, err := json.Marshal(append([]int64{}, busy...))
	if err != nil {
		return Job{}, failed(err)
	}
	return view(ctx, s, func(t *txn) (Job, error) {
		return scanJob(t.row(`
			SELECT submission_id, priority, attempts, forced FROM jobs
			WHERE priority BETWEEN ? AND ? AND not_before <= ?
				AND submission_id NOT IN (SELECT value FROM json_each(?))
			ORDER BY priority, submission_id LIMIT 1`,
			first, last, t.millis(), string(skip)))
	})
}

// DueConfirmation returns the job that confirms a user's submission to a
// problem, or their earliest if submissionID is 0, or else ErrNotFound.
func (s *Store) DueConfirmation(ctx context.Context, userID int64, problem string, submissionID int64) (Job, error) {
	return view(ctx, s, func(t *txn) (Job, error) {
		return scanJob(t.row(`
			SELECT submission_id, priority, attempts, forced FROM submissions s CROSS JOIN jobs ON submission_id = s.id
			WHERE s.user_id = ? AND s.problem = ? AND ? IN (0, s.id) AND priority IN (?, ?) AND not_before <= ?
			ORDER BY s.id LIMIT 1`, userID, problem, submissionID, Unlocking, Confirming, t.millis()))
	})
}

// DueUnlockings returns the submissions to a problem whose confirmation is due
// and may list them. It returns none if more than few are due on the whole site.
func (s *Store) DueUnlockings(ctx context.Context, problem string, few int) ([]int64, error) {
	return view(ctx, s, func(t *txn) ([]int64, error) {
		return list(t, column[int64], `
			WITH due AS (SELECT submission_id, problem FROM jobs WHERE priority = ?1 AND not_before <= ?2 LIMIT ?3 + 1)
			SELECT submission_id FROM due WHERE problem = ?4 AND (SELECT count(*) FROM due) <= ?3`,
			Unlocking, t.millis(), few, problem)
	})
}

func scanJob(row scanner) (job Job, err error) {
	err = row.Scan(&job.SubmissionID, &job.Priority, &job.Attempts, &job.Forced)
	return job, err
}

// Backlog counts the jobs that are owed, other than the dormant and those set aside.
func (s *Store) Backlog(ctx context.Context) (map[Task]int, error) {
	backlog := map[Task]int{Judge: 0, Confirm: 0, Rejudge: 0}
	return backlog, s.read(ctx, func(t *txn) error {
		return t.each(func(row scanner) error {
			var priority Priority
			var n int
			err := row.Scan(&priority, &n)
			backlog[priority.Task()] += n
			return err
		}, `SELECT priority, count(*) FROM jobs WHERE priority <> ? AND not_before < ? GROUP BY priority`, Dormant, never)
	})
}
