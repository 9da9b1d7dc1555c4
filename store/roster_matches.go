package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/model/roster"
)

// matchByAddress ties each enrolled student m that a condition selects, if they have no entry yet, to the
// free one with their verified address. It follows whatever could make a new match.
func (t *txn) matchByAddress(where string, args ...any) error {
	return t.exec(`
		UPDATE roster_entries SET user_id = found.user_id, matched_by = 'address' FROM (
			SELECT min(e.id) entry_id, m.user_id FROM class_members m
			JOIN classes c ON c.id = m.class_id AND c.archived_at IS NULL
			JOIN addresses a ON a.user_id = m.user_id
			JOIN roster_entries e ON e.class_id = m.class_id AND e.address_key = a.address_key
			WHERE `+where+` AND m.status = 'enrolled' AND e.user_id IS NULL AND e.unmatched_id IS NOT m.user_id
				AND NOT EXISTS (SELECT 1 FROM roster_entries WHERE user_id = m.user_id AND class_id = m.class_id)
			GROUP BY m.class_id, m.user_id) found
		WHERE id = found.entry_id`, args...)
}

// claimEntry matches a student to the entry whose personal code they have used, if it is one and is unused.
func (t *txn) claimEntry(userID int64, code string) error {
	err := t.exec(`UPDATE roster_entries SET user_id = ?, matched_by = ? WHERE code = ? AND user_id IS NULL`, userID, roster.ByCode, plainCode(code))
	if isDuplicate(err) {
		return classroom.ErrMatchedAlready
	}
	return err
}

// IsUnusedPersonalCode reports whether a join code is that of a roster's entry which no account is matched to.
func (s *Store) IsUnusedPersonalCode(ctx context.Context, code string) (bool, error) {
	return view(ctx, s, func(t *txn) (bool, error) {
		return column[bool](t.row(`SELECT EXISTS (SELECT 1 FROM roster_entries WHERE code = ? AND user_id IS NULL)`, plainCode(code)))
	})
}

// MatchStudent ties an enrolled student to an entry of their class's roster. Both must be free.
func (s *Store) MatchStudent(ctx context.Context, classID, studentID, entryID int64) error {
	return s.write(ctx, func(t *txn) error {
		if status, err := t.enrolment(classID, studentID); err != nil {
			return err
		} else if status != Enrolled {
			return ErrNotFound
		}
		err := t.change(`UPDATE roster_entries SET user_id = ?, matched_by = ? WHERE class_id = ? AND id = ? AND user_id IS NULL`,
			studentID, roster.ByTeacher, classID, entryID)
		if isDuplicate(err) || errors.Is(err, ErrNotFound) {
			return classroom.ErrMatchTaken
		}
		return err
	})
}

// UnmatchStudent frees a student's entry, and gives it a new code, since they may know the old one.
// One who has no entry is not found.
func (s *Store) UnmatchStudent(ctx context.Context, classID, studentID int64) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.change(unmatch, newJoinCode(), classID, studentID); err != nil {
			return err
		}
		return t.matchByAddress(`m.class_id = ?`, classID)
	})
}

const unmatch = `
	UPDATE roster_entries SET unmatched_id = user_id, user_id = NULL, matched_by = NULL, code = ? WHERE class_id = ? AND user_id = ?`
