package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

const selectDrafts = `SELECT id, subject, text, base, revision, closed, saved_at FROM drafts WHERE user_id = ?`

func scanDraft(row scanner) (d model.Draft, err error) {
	err = row.Scan(&d.ID, &d.Subject, &d.Text, &d.Base, &d.Revision, &d.Closed, storedTime{&d.SavedAt})
	return d, err
}

// Drafts returns a user's drafts of one subject, newest first.
func (s *Store) Drafts(ctx context.Context, userID int64, subject model.DraftSubject) ([]model.Draft, error) {
	return view(ctx, s, func(t *txn) ([]model.Draft, error) {
		subject, err := t.presentSubject(subject)
		if err != nil {
			return nil, err
		}
		return list(t, scanDraft, selectDrafts+` AND subject = ? ORDER BY saved_at DESC, rowid DESC`, userID, subject)
	})
}

// DraftsBy returns all of a user's drafts, oldest first.
func (s *Store) DraftsBy(ctx context.Context, userID int64) ([]model.Draft, error) {
	return view(ctx, s, func(t *txn) ([]model.Draft, error) {
		return list(t, scanDraft, selectDrafts+` ORDER BY saved_at, rowid`, userID)
	})
}

// SaveDrafts adds drafts, or merges each with the stored one of its ID: the later revision's text
// and the later closing stand, in whatever order they arrive. The oldest closed drafts make room.
// It fails with model.ErrNoRoomForDraft, and then saves none.
func (s *Store) SaveDrafts(ctx context.Context, userID int64, drafts ...model.Draft) error {
	// A draft is no effect of the form that brought it, which may be sent again.
	ctx = context.WithValue(ctx, receiptKey{}, (*owedReceipt)(nil))
	return s.write(ctx, func(t *txn) (err error) {
		for _, d := range drafts {
			if d.Subject, err = t.presentSubject(d.Subject); err != nil {
				return err
			}
			if err := errors.Join(t.mergeDraft(userID, d), t.trimDrafts(userID, d.Subject)); err != nil {
				return err
			}
		}
		return nil
	})
}

// presentSubject follows a problem that has moved since a page was opened. Tests are kept under the name that never moves.
func (t *txn) presentSubject(subject model.DraftSubject) (model.DraftSubject, error) {
	if slug, ok := subject.Tests(); ok {
		slug, err := t.firstSlug(slug)
		return model.TestsSubject(slug), err
	}
	slug, ok := subject.Problem()
	if !ok {
		return subject, nil
	}
	slug, err := t.presentSlug(slug)
	return model.CodeSubject(slug), err
}

func (t *txn) mergeDraft(userID int64, d model.Draft) error {
	var problem sql.NullString
	var part sql.NullInt64
	problem.String, problem.Valid = d.Subject.Problem()
	part.Int64, part.Valid = d.Subject.Part()
	box := sql.NullString{String: string(d.Subject), Valid: !problem.Valid && !part.Valid}
	if problem.Valid {
		if err := t.ensureProblem(problem.String); err != nil {
			return err
		}
	}
	return t.exec(`
		INSERT INTO drafts (user_id, id, problem, part_id, box, base, revision, closed, saved_at, text)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (user_id, id) DO UPDATE SET
			text = iif(excluded.revision > revision, excluded.text, text),
			base = iif(excluded.revision > revision, excluded.base, base),
			saved_at = iif(excluded.revision > revision, excluded.saved_at, saved_at),
			revision = max(revision, excluded.revision),
			closed = max(closed, excluded.closed)`,
		userID, d.ID, problem, part, box, d.Base, d.Revision, d.Closed, t.millis(), d.Text)
}

// trimDrafts deletes closed drafts until the subject, and then the user, is within the limits.
func (t *txn) trimDrafts(userID int64, subject model.DraftSubject) error {
	if err := t.trimDraftsTo(model.MaxDraftsPerSubject, `user_id = ? AND subject = ?`, userID, subject); err != nil {
		return err
	}
	return t.trimDraftsTo(model.MaxDraftsPerUser, `user_id = ?`, userID)
}

func (t *txn) trimDraftsTo(limit int, among string, args ...any) error {
	for {
		var count, bytes int
		err := t.row(`SELECT count(*), coalesce(sum(octet_length(text)), 0) FROM drafts WHERE `+among, args...).Scan(&count, &bytes)
		if err != nil || count <= limit && bytes <= model.MaxDraftBytesInAll {
			return err
		}
		err = t.change(`DELETE FROM drafts WHERE rowid = (
			SELECT rowid FROM drafts WHERE closed >= revision AND `+among+` ORDER BY saved_at, rowid LIMIT 1)`, args...)
		if errors.Is(err, ErrNotFound) {
			return model.ErrNoRoomForDraft
		} else if err != nil {
			return err
		}
	}
}

// IsAsked reports whether a written question is in a published assignment of a class that the user attends.
func (s *Store) IsAsked(ctx context.Context, userID, partID int64) (bool, error) {
	return view(ctx, s, func(t *txn) (bool, error) {
		return column[bool](t.row(`SELECT EXISTS (
			SELECT 1 FROM assignment_parts p
			JOIN assignments a ON a.id = p.assignment_id AND a.set_at NOT NULL
			JOIN class_members m ON m.class_id = a.class_id AND m.status = 'enrolled' AND m.user_id = ?
			WHERE p.id = ? AND p.question NOT NULL)`, userID, partID))
	})
}
