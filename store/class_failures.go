package store

import (
	"context"
	"encoding/json"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// Failures returns the enrolled students' rejected submissions to an assignment, oldest first. It
// leaves out those that are to be judged again, and those on which the judge gave no verdict.
func (s *Store) Failures(ctx context.Context, assignmentID int64) ([]classroom.Failure, error) {
	scan := func(row scanner) (f classroom.Failure, err error) {
		var stored []byte
		var result model.Result
		if err = row.Scan(&f.PartID, &f.StudentID, &f.Code, &stored); err == nil {
			err = json.Unmarshal(stored, &result)
		}
		return classroom.NewFailure(f.PartID, f.StudentID, f.Code, result), err
	}
	return view(ctx, s, func(t *txn) ([]classroom.Failure, error) {
		return list(t, scan, `
			SELECT p.id, s.user_id, s.code, `+attemptResult+` FROM `+assignedSubmissions+joinChallenges+`
			WHERE `+attemptVerdict+` NOT IN (?3, ?4, ?5) AND s.id NOT IN (SELECT submission_id FROM jobs WHERE priority <> ?6)
			ORDER BY s.id`, assignmentID, Everyone, model.Accepted, model.JudgeError, model.Unsupported, Challenged)
	})
}
