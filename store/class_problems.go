package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model/classroom"
)

const problemIsAssigned = `EXISTS (
	SELECT 1 FROM assignments a JOIN assignment_parts p ON p.assignment_id = a.id
	WHERE a.class_id = q.class_id AND p.problem = q.slug`

// ClassProblems lists a class's private problems by title.
func (s *Store) ClassProblems(ctx context.Context, classID int64) ([]ClassProblem, error) {
	scan := func(row scanner) (p ClassProblem, err error) {
		err = row.Scan(&p.Slug, &p.Title, storedTime{&p.SavedAt}, &p.Assigned)
		return p, err
	}
	return view(ctx, s, func(t *txn) ([]ClassProblem, error) {
		return list(t, scan, `
			SELECT slug, title, saved_at, `+problemIsAssigned+`) FROM class_problems q
			WHERE class_id = ? ORDER BY title COLLATE NOCASE, slug`, classID)
	})
}

// PrivateProblemText returns the YAML of a class's own problem.
func (s *Store) PrivateProblemText(ctx context.Context, slug string) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) { return t.privateProblemText(slug) })
}

func (t *txn) privateProblemText(slug string) (string, error) {
	return column[string](t.row(`SELECT yaml FROM class_problems WHERE slug = ?`, slug))
}

// PrivateProblemRevision returns a text that is new whenever a class's own problem is saved.
func (s *Store) PrivateProblemRevision(ctx context.Context, slug string) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) { return t.privateProblemRevision(slug) })
}

func (t *txn) privateProblemRevision(slug string) (string, error) {
	return column[string](t.row(`SELECT revision FROM class_problems WHERE slug = ?`, slug))
}

// fromVisibleProblem finds problem ?1 for ?2 on its class's staff, or for a student ?2 once it has been assigned.
const fromVisibleProblem = `
	FROM class_problems q JOIN classes c ON c.id = q.class_id
	WHERE q.slug = ?1 AND (EXISTS (SELECT 1 FROM staff_roles WHERE class_id = c.id AND user_id = ?2)
		OR EXISTS (SELECT 1 FROM class_members WHERE class_id = c.id AND user_id = ?2 AND status = 'enrolled')
			AND ` + problemIsAssigned + ` AND a.set_at IS NOT NULL))`

// PrivateProblemRevisionFor is PrivateProblemRevision if the viewer may see the problem. Otherwise it is not found.
func (s *Store) PrivateProblemRevisionFor(ctx context.Context, viewerID int64, slug string) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) {
		return column[string](t.row(`SELECT q.revision`+fromVisibleProblem, slug, viewerID))
	})
}

// DeletePrivateProblem removes a problem that no assignment has.
func (s *Store) DeletePrivateProblem(ctx context.Context, classID int64, slug string) error {
	return s.write(ctx, func(t *txn) error {
		assigned, err := column[bool](t.row(`SELECT `+problemIsAssigned+`) FROM class_problems q WHERE slug = ? AND class_id = ?`, slug, classID))
		if err != nil {
			return err
		}
		if assigned {
			return classroom.ErrProblemInUse
		}
		return t.exec(`DELETE FROM class_problems WHERE slug = ?`, slug)
	})
}
