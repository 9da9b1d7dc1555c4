package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// marksShown is true of an assignment a unless its marks are held back.
const marksShown = `(NOT a.hold_marks OR a.released_at IS NOT NULL)`

// HoldMarks keeps an assignment's marks from its students. Holding twice changes nothing.
func (s *Store) HoldMarks(ctx context.Context, assignmentID int64) error {
	return s.write(ctx, func(t *txn) error {
		a, err := t.assignment(assignmentID)
		if err != nil || a.MarksHeld() {
			return err
		}
		if err := t.exec(`UPDATE assignments SET hold_marks = 1, released_at = NULL WHERE id = ?`, a.ID); err != nil || a.IsDraft() {
			return err
		}
		_, err = t.log(a, logEntry{kind: classroom.ReleaseChange, detail: "Held the marks back."})
		return err
	})
}

// ReleaseMarks shows held marks to the students, and tells each once. Releasing twice changes
// nothing. A draft merely stops holding them.
func (s *Store) ReleaseMarks(ctx context.Context, assignmentID int64) error {
	return s.write(ctx, func(t *txn) error {
		switch a, err := t.assignment(assignmentID); {
		case err != nil || !a.MarksHeld():
			return err
		case a.IsDraft():
			return t.exec(`UPDATE assignments SET hold_marks = 0 WHERE id = ?`, a.ID)
		default:
			return t.release(a)
		}
	})
}

func (t *txn) release(a classroom.Assignment) error {
	if err := t.exec(`UPDATE assignments SET released_at = ? WHERE id = ?`, t.millis(), a.ID); err != nil {
		return err
	}
	if _, err := t.log(a, logEntry{kind: classroom.ReleaseChange, detail: "Released the marks."}); err != nil {
		return err
	}
	// What was unread when the marks were held back would come to light beside the news of their release.
	err := t.exec(`
		DELETE FROM events WHERE read_at IS NULL AND user_id IN (SELECT user_id FROM class_members WHERE class_id = ?1) AND (
			kind = ?3 AND subject IN (SELECT w.id FROM assignment_parts p JOIN answers w ON w.part_id = p.id WHERE p.assignment_id = ?2) OR
			kind = ?4 AND subject IN (SELECT c.id FROM assignment_parts p JOIN line_comments c ON c.part_id = p.id WHERE p.assignment_id = ?2))`,
		a.ClassID, a.ID, model.MarkEvent, model.LineCommentEvent)
	if err != nil {
		return err
	}
	return t.tellOfGrade(a.ID, Everyone, model.WasReleased)
}

// tellOfGrade tells one enrolled student, or Everyone, unless the assignment's marks are held back.
func (t *txn) tellOfGrade(assignmentID, studentID int64, outcome model.EventOutcome) error {
	return t.tell(event{kind: model.GradeEvent, subject: assignmentID, outcome: outcome}, `
		SELECT m.user_id FROM assignments a JOIN class_members m ON m.class_id = a.class_id
		WHERE a.id = ?1 AND m.status = 'enrolled' AND (?2 < 0 OR m.user_id = ?2) AND `+marksShown, assignmentID, studentID)
}
