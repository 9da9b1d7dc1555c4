package store

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/model/classroom"
)

func (t *txn) parts(assignmentID int64) ([]classroom.Part, error) {
	scan := func(row scanner) (p classroom.Part, err error) {
		err = row.Scan(&p.ID, &p.Problem, &p.Question, &p.Points)
		return p, err
	}
	return list(t, scan, `
		SELECT id, coalesce(problem, ''), coalesce(question, ''), points FROM assignment_parts
		WHERE assignment_id = ? ORDER BY position`, assignmentID)
}

// AddPart adds a part after an assignment's others. A private problem must be the class's own.
func (s *Store) AddPart(ctx context.Context, assignmentID int64, part classroom.Part) error {
	return s.write(ctx, func(t *txn) error { return t.addPart(assignmentID, part) })
}

func (t *txn) addPart(assignmentID int64, part classroom.Part) error {
	err := t.requireRoom(classroom.MaxParts, classroom.ErrTooManyParts,
		`SELECT count(*) FROM assignment_parts WHERE assignment_id = ?`, assignmentID)
	if err != nil {
		return err
	}
	err = t.change(`
		INSERT INTO assignment_parts (assignment_id, position, points, problem, question)
		SELECT a.id, (SELECT coalesce(max(position), 0) + 1 FROM assignment_parts WHERE assignment_id = a.id),
			?2, nullif(?3, ''), nullif(?4, '')
		FROM assignments a
		WHERE a.id = ?1 AND (NOT ?5 OR a.class_id = (SELECT class_id FROM class_problems WHERE slug = ?3))`,
		assignmentID, part.Points, part.Problem, part.Question, classroom.IsPrivate(part.Problem))
	if isDuplicate(err) {
		return classroom.ErrDuplicatePart
	}
	return err
}

// UpdatePart saves a part's points and, if it is written, its question.
func (s *Store) UpdatePart(ctx context.Context, part classroom.Part) error {
	return s.write(ctx, func(t *txn) error { return t.updatePart(part) })
}

// RevisePart is ReviseAssignment for one of an assignment's parts.
func (s *Store) RevisePart(ctx context.Context, assignmentID, id int64, change func(classroom.Part) (classroom.Part, error)) (classroom.Part, error) {
	return revise(ctx, s, func(t *txn) (classroom.Part, error) {
		parts, err := t.parts(assignmentID)
		part, found := classroom.Assignment{Parts: parts}.Part(id)
		if err == nil && !found {
			err = ErrNotFound
		}
		return part, err
	}, change, (*txn).updatePart)
}

func (t *txn) updatePart(part classroom.Part) error {
	return t.change(`UPDATE assignment_parts SET points = ?, question = nullif(?, '') WHERE id = ?`, part.Points, part.Question, part.ID)
}

// MovePart swaps a part with the one before or after it, if there is one.
func (s *Store) MovePart(ctx context.Context, assignmentID, id int64, earlier bool) error {
	return s.write(ctx, func(t *txn) error {
		return t.swapWithNeighbour("assignment_parts", "assignment_id", assignmentID, id, earlier)
	})
}

// DeletePart removes a part with any written answers to it.
func (s *Store) DeletePart(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *txn) error { return t.change(`DELETE FROM assignment_parts WHERE id = ?`, id) })
}

// swapWithNeighbour reorders the rows of a table that share a parent. The table and column are never a user's text.
func (t *txn) swapWithNeighbour(table, parentColumn string, parentID, id int64, earlier bool) error {
	ids, err := list(t, column[int64], `SELECT id FROM `+table+` WHERE `+parentColumn+` = ? ORDER BY position`, parentID)
	if err != nil {
		return err
	}
	from := slices.Index(ids, id)
	if from < 0 {
		return ErrNotFound
	}
	to := min(from+1, len(ids)-1)
	if earlier {
		to = max(from-1, 0)
	}
	ids[from], ids[to] = ids[to], ids[from]
	for position, id := range ids {
		if err := t.exec(`UPDATE `+table+` SET position = ? WHERE id = ?`, position, id); err != nil {
			return err
		}
	}
	return nil
}
