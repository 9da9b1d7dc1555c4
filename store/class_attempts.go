package store

import (
	"encoding/json"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// selectAttempts yields the attempts at assignment ?1 by ?2.
//
// A quick rejection has no verdict until the compiler gives one, so it is still waiting. Only where
// failed code could earn partial credit is its result read, as the JSON of a classroom.Passed.
const selectAttempts = `
	SELECT s.id, s.user_id, p.id, s.received_at, s.verdict IS NULL, ` + attemptVerdict + ` IS ?3, 0,
		(` + attemptVerdict + ` IS ?3) <> (s.verdict IS ?3),
		coalesce(q.priority = ?4 AND q.not_before < ?5, 0),
		(SELECT count(*) FROM line_comments WHERE submission_id = s.id AND part_id = p.id),
		CASE WHEN p.partial_credit AND ` + attemptVerdict + ` NOT IN (?3, ?6, ?7, ?8) THEN (
			SELECT (
				SELECT json_object('Groups', j.result -> '$.groups',
					'Visible', sum(tests * passed), 'VisibleTests', sum(tests))
				FROM (SELECT coalesce(value ->> 'count', 1) tests, value ->> 'passed' passed
					FROM json_each(j.result, '$.tests') WHERE value ->> 'hidden' IS NULL))
			FROM (SELECT ` + attemptResult + ` result) j) END
	FROM ` + assignedSubmissions + joinChallenges + ` LEFT JOIN jobs q ON q.submission_id = s.id
	UNION ALL
	SELECT w.id, w.user_id, p.id, w.received_at, w.mark IS NULL, w.mark IS NOT NULL, coalesce(w.mark, 0), 0, 0, 0, NULL
	FROM ` + assignedCells + ` CROSS JOIN answers w ON w.part_id = p.id AND w.user_id = m.user_id
	ORDER BY 4, 1`

func (t *txn) attempts(assignmentID, studentID int64) ([]classroom.Attempt, error) {
	return list(t, scanAttempt, selectAttempts, assignmentID, studentID, model.Accepted, Rejudging, never,
		model.CompileError, model.Forbidden, model.JudgeError)
}

func scanAttempt(row scanner) (a classroom.Attempt, err error) {
	var waiting, credited bool
	var passed []byte
	err = row.Scan(&a.ID, &a.StudentID, &a.PartID, storedTime{&a.ReceivedAt}, &waiting, &credited, &a.Mark, &a.Differs, &a.Rejudging, &a.Comments, &passed)
	switch {
	case err != nil || waiting:
	case credited:
		a.Outcome = classroom.Credited
	default:
		if a.Outcome = classroom.Failed; passed != nil {
			err = json.Unmarshal(passed, &a.Passed)
		}
	}
	return a, err
}
