package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

const selectLineComments = `
	SELECT c.id, c.part_id, c.submission_id, c.line, c.text, coalesce(u.name, ''), c.written_at
	FROM line_comments c LEFT JOIN users u ON u.id = c.author_id WHERE c.part_id = ?1 AND c.submission_id = ?2`

func scanLineComment(row scanner) (c classroom.LineComment, err error) {
	err = row.Scan(&c.ID, &c.PartID, &c.SubmissionID, &c.Line, &c.Text, &c.Author, storedTime{&c.WrittenAt})
	return c, err
}

// LineComments returns those on a submission to a part, by line and then oldest first.
func (s *Store) LineComments(ctx context.Context, partID, submissionID int64) ([]classroom.LineComment, error) {
	return view(ctx, s, func(t *txn) ([]classroom.LineComment, error) {
		return list(t, scanLineComment, selectLineComments+` ORDER BY c.line, c.id`, partID, submissionID)
	})
}

// AddLineComment stores a comment by the user whom the Store is ActingAs.
func (s *Store) AddLineComment(ctx context.Context, c classroom.LineComment) error {
	return s.write(ctx, func(t *txn) error {
		err := t.requireRoom(classroom.MaxLineComments, classroom.ErrTooManyLineComments,
			`SELECT count(*) FROM line_comments WHERE submission_id = ? AND part_id = ?`, c.SubmissionID, c.PartID)
		if err != nil {
			return err
		}
		id, err := column[int64](t.row(`
			INSERT INTO line_comments (part_id, submission_id, line, author_id, written_at, text)
			SELECT p.id, s.id, ?, nullif(?, 0), ?, ? FROM assignment_parts p, submissions s WHERE p.id = ? AND s.id = ? RETURNING id`,
			c.Line, t.actorID, t.millis(), c.Text, c.PartID, c.SubmissionID))
		if err != nil {
			return err
		}
		return t.tellOfLineComment(id)
	})
}

// ReviseLineComment saves the text that change makes of a stored comment, or deletes the comment if
// that is empty. Change must not use the store.
func (s *Store) ReviseLineComment(ctx context.Context, partID, submissionID, id int64, change func(classroom.LineComment) (string, error)) error {
	return s.write(ctx, func(t *txn) error {
		stored, err := scanLineComment(t.row(selectLineComments+` AND c.id = ?3`, partID, submissionID, id))
		if err != nil {
			return err
		}
		text, err := change(stored)
		switch {
		case err != nil || text == stored.Text:
			return err
		case text == "":
			return t.exec(`DELETE FROM line_comments WHERE id = ?`, id)
		}
		if err := t.tellOfLineComment(id); err != nil {
			return err
		}
		return t.exec(`UPDATE line_comments SET text = ?, author_id = nullif(?, 0), written_at = ? WHERE id = ?`, text, t.actorID, t.millis(), id)
	})
}

// commentedWork joins each line comment c to its submission s, its part p and its assignment a.
const commentedWork = `
	CROSS JOIN submissions s ON s.id = c.submission_id
	CROSS JOIN assignment_parts p ON p.id = c.part_id CROSS JOIN assignments a ON a.id = p.assignment_id`

func (t *txn) tellOfLineComment(id int64) error {
	return t.tell(event{kind: model.LineCommentEvent, subject: id, outcome: model.GotComment},
		`SELECT s.user_id FROM line_comments c `+commentedWork+` WHERE c.id = ? AND `+marksShown, id)
}
