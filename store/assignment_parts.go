package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/model/classroom"
)

func (t *txn) parts(assignmentID int64) ([]classroom.Part, error) {
	scan := func(row scanner) (p classroom.Part, err error) {
		err = row.Scan(&p.ID, &p.Problem, &p.Question, &p.Points, &p.PartialCredit, &p.VisibleShare)
		return p, err
	}
	return list(t, scan, `
		SELECT id, coalesce(problem, ''), coalesce(question, ''), points, partial_credit, visible_share FROM assignment_parts
		WHERE assignment_id = ? ORDER BY position`, assignmentID)
}

// AddPart adds a part after an assignment's others. A private problem must be the class's own.
func (s *Store) AddPart(ctx context.Context, assignmentID int64, part classroom.Part) error {
	return s.write(ctx, func(t *txn) error {
		added := fmt.Sprintf("Added %s, worth %s.", cmp.Or(classroom.PrivateName(part.Problem), part.Problem, "a written question"), part.Points)
		return t.logged(logEntry{assignmentID: assignmentID, kind: classroom.PartChange, detail: added}, func() error {
			if err := t.addPart(assignmentID, part); err != nil {
				return err
			}
			return t.rejudgeForCredit(part.Problem)
		})
	})
}

func (t *txn) addPart(assignmentID int64, part classroom.Part) error {
	err := t.requireRoom(classroom.MaxParts, classroom.ErrTooManyParts,
		`SELECT count(*) FROM assignment_parts WHERE assignment_id = ?`, assignmentID)
	if err != nil {
		return err
	}
	err = t.change(`
		INSERT INTO assignment_parts (assignment_id, position, points, problem, question, partial_credit, visible_share)
		SELECT a.id, (SELECT coalesce(max(position), 0) + 1 FROM assignment_parts WHERE assignment_id = a.id),
			?2, nullif(?3, ''), nullif(?4, ''), ?6, ?7
		FROM assignments a
		WHERE a.id = ?1 AND (NOT ?5 OR a.class_id = (SELECT class_id FROM class_problems WHERE slug = ?3))`,
		assignmentID, part.Points, part.Problem, part.Question, classroom.IsPrivate(part.Problem), part.PartialCredit, part.VisibleShare)
	if isDuplicate(err) {
		return classroom.ErrDuplicatePart
	}
	return err
}

// UpdatePart saves a part's points, and its question or its partial credit.
//
// Deprecated: It can overwrite another change. Use RevisePart.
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
	a, err := t.assignmentWith(part.ID)
	if err != nil {
		return err
	}
	stored, _ := a.Part(part.ID)
	e := logEntry{assignmentID: a.ID, partID: part.ID, kind: classroom.PartChange, detail: classroom.DescribePart(stored, part)}
	return t.logged(e, func() error {
		err := t.change(`UPDATE assignment_parts SET points = ?, question = nullif(?, ''), partial_credit = ?, visible_share = ? WHERE id = ?`,
			part.Points, part.Question, part.PartialCredit, part.VisibleShare, part.ID)
		if err != nil {
			return err
		}
		return t.rejudgeForCredit(stored.Problem)
	})
}

func (t *txn) assignmentWith(partID int64) (classroom.Assignment, error) {
	id, err := column[int64](t.row(`SELECT assignment_id FROM assignment_parts WHERE id = ?`, partID))
	if err != nil {
		return classroom.Assignment{}, err
	}
	return t.assignment(id)
}

// MovePart swaps a part with the one before or after it, if there is one.
func (s *Store) MovePart(ctx context.Context, assignmentID, id int64, earlier bool) error {
	return s.write(ctx, func(t *txn) error {
		return t.swapWithNeighbour("assignment_parts", "assignment_id", assignmentID, id, earlier)
	})
}

// DeletePart removes a part with its answers, overrides and comments. A published assignment keeps its last.
func (s *Store) DeletePart(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *txn) error {
		a, err := t.assignmentWith(id)
		if err != nil {
			return err
		} else if !a.CanLosePart() {
			return classroom.ErrLastPart
		}
		return t.logged(logEntry{assignmentID: a.ID, partID: id, kind: classroom.PartChange, detail: "Removed the part."}, func() error {
			return t.change(`DELETE FROM assignment_parts WHERE id = ?`, id)
		})
	})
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
