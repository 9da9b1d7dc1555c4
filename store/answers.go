package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// SaveAnswer adds a version of a student's answer, unless it is the same as their last.
func (s *Store) SaveAnswer(ctx context.Context, partID, studentID int64, text string) error {
	receivedAt := s.Now() // before any wait for the writer
	return s.write(ctx, func(t *txn) error {
		last, err := column[string](t.row(`SELECT text FROM answers WHERE part_id = ? AND user_id = ? ORDER BY id DESC LIMIT 1`, partID, studentID))
		if err != nil && !errors.Is(err, ErrNotFound) || last == text {
			return err
		}
		err = t.requireRoom(classroom.MaxVersions, classroom.ErrTooManyVersions,
			`SELECT count(*) FROM answers WHERE part_id = ? AND user_id = ?`, partID, studentID)
		if err != nil {
			return err
		}
		return t.change(`INSERT INTO answers (part_id, user_id, received_at, text) SELECT id, ?, ?, ? FROM assignment_parts WHERE id = ?`,
			studentID, receivedAt.UnixMilli(), text, partID)
	})
}

const answerColumns = `w.id, w.part_id, w.user_id, w.text, w.received_at, w.mark IS NOT NULL, coalesce(w.mark, 0), w.feedback`

const selectAnswers = `
	SELECT ` + answerColumns + `
	FROM ` + assignedCells + ` CROSS JOIN answers w ON w.part_id = p.id AND w.user_id = m.user_id`

func scanAnswer(row scanner) (a Answer, err error) {
	err = row.Scan(&a.ID, &a.PartID, &a.StudentID, &a.Text, storedTime{&a.ReceivedAt}, &a.Marked, &a.Mark, &a.Feedback)
	return a, err
}

// Answers returns every version of the answers to an assignment by one enrolled student, or by Everyone, by ID.
func (s *Store) Answers(ctx context.Context, assignmentID, studentID int64) (map[int64]Answer, error) {
	answers := map[int64]Answer{}
	return answers, s.read(ctx, func(t *txn) error {
		return t.each(func(row scanner) error {
			answer, err := scanAnswer(row)
			answers[answer.ID] = answer
			return err
		}, selectAnswers, assignmentID, studentID)
	})
}

// Answer returns one of an assignment's answers, if its author is still enrolled.
//
// Deprecated: The site does not use it.
func (s *Store) Answer(ctx context.Context, assignmentID, id int64) (Answer, error) {
	return view(ctx, s, func(t *txn) (Answer, error) { return t.answer(assignmentID, id) })
}

func (t *txn) answer(assignmentID, id int64) (Answer, error) {
	return scanAnswer(t.row(selectAnswers+` WHERE w.id = ?3`, assignmentID, Everyone, id))
}

// MarkAnswer saves an answer's Marked, Mark and Feedback.
//
// Deprecated: It can overwrite another change. Use ReviseMark.
func (s *Store) MarkAnswer(ctx context.Context, a Answer) error {
	return s.write(ctx, func(t *txn) error { return t.markAnswer(a) })
}

// ReviseMark is ReviseAssignment for the mark of an Answer. It returns what change did, even with an error.
func (s *Store) ReviseMark(ctx context.Context, assignmentID, id int64, change func(Answer) (Answer, error)) (Answer, error) {
	return revise(ctx, s, func(t *txn) (Answer, error) { return t.answer(assignmentID, id) }, change, (*txn).markAnswer)
}

func (t *txn) markAnswer(a Answer) error {
	if err := t.tellOfMarking(a); err != nil {
		return err
	}
	stored, err := scanAnswer(t.row(`SELECT `+answerColumns+` FROM answers w WHERE w.id = ?`, a.ID))
	if err != nil {
		return err
	}
	in, err := t.assignmentWith(stored.PartID)
	if err != nil {
		return err
	}
	return t.logged(logEntry{
		assignmentID: in.ID, partID: stored.PartID, studentID: stored.StudentID,
		kind: classroom.MarkChange, detail: classroom.DescribeMark(stored, a, in.Due.Location()),
	}, func() error {
		return t.change(`UPDATE answers SET mark = iif(?, ?, NULL), feedback = ? WHERE id = ?`, a.Marked, a.Mark, a.Feedback, a.ID)
	})
}
