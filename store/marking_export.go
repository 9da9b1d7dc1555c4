package store

import (
	"errors"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// markingData returns what the staff have said of a user's work, unless it is held back, and what
// the user has done as one of the staff.
func (t *txn) markingData(userID int64) (data classroom.MarkingExport, err error) {
	const comments = `SELECT a.title, p.problem, iif(s.user_id = ?1, s.id, 0), c.line, c.text, c.written_at FROM `
	var errs [5]error
	data.Overrides, errs[0] = list(t, scanOwnOverride, `
		SELECT a.title, coalesce(p.problem, p.question), o.points, o.reason, o.set_at
		FROM overrides o JOIN assignment_parts p ON p.id = o.part_id JOIN assignments a ON a.id = p.assignment_id
		WHERE o.user_id = ? AND `+marksShown+` ORDER BY o.set_at`, userID)
	data.CommentsReceived, errs[1] = list(t, scanOwnLineComment, comments+`
		submissions own CROSS JOIN line_comments c ON c.submission_id = own.id`+commentedWork+`
		WHERE own.user_id = ?1 AND `+marksShown+` ORDER BY c.id`, userID)
	data.CommentsWritten, errs[2] = list(t, scanOwnLineComment, comments+`line_comments c`+commentedWork+`
		WHERE c.author_id = ?1 ORDER BY c.id`, userID)
	data.GradeChanges, errs[3] = list(t, scanOwnChange, `
		SELECT c.assignment, c.part_number, c.kind, c.changed_at, c.detail, e.points_before, e.points_after
		FROM grade_changes c LEFT JOIN grade_effects e ON e.change_id = c.id AND e.user_id = ?1
		LEFT JOIN assignments a ON a.id = c.assignment_id
		WHERE c.id IN (SELECT id FROM grade_changes WHERE student_id = ?1 UNION SELECT change_id FROM grade_effects WHERE user_id = ?1)
			AND coalesce(`+marksShown+`, NOT c.never_released)
		ORDER BY c.id`, userID)
	data.ChangesMade, errs[4] = list(t, scanOwnChange, `
		SELECT assignment, part_number, kind, changed_at, iif(student_id IS NULL, detail, ''), NULL, NULL
		FROM grade_changes WHERE actor_id = ? ORDER BY id`, userID)
	return data, errors.Join(errs[:]...)
}

func scanOwnOverride(row scanner) (o classroom.OwnOverride, err error) {
	err = row.Scan(&o.Assignment, &o.Part, &o.Points, &o.Reason, storedTime{&o.SetAt})
	return o, err
}

func scanOwnLineComment(row scanner) (c classroom.OwnLineComment, err error) {
	err = row.Scan(&c.Assignment, &c.Problem, &c.SubmissionID, &c.Line, &c.Text, storedTime{&c.WrittenAt})
	return c, err
}

func scanOwnChange(row scanner) (c classroom.OwnChange, err error) {
	err = row.Scan(&c.Assignment, &c.Part, &c.Kind, storedTime{&c.At}, &c.Detail, &c.Before, &c.After)
	return c, err
}
