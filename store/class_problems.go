package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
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
	return view(ctx, s, func(t *txn) (string, error) {
		return column[string](t.row(`SELECT yaml FROM class_problems WHERE slug = ?`, slug))
	})
}

// selectVisibleProblem finds problem ?1 for its teacher ?2, or for a student ?2 once it has been assigned.
const selectVisibleProblem = `
	SELECT q.yaml FROM class_problems q JOIN classes c ON c.id = q.class_id
	WHERE q.slug = ?1 AND (c.teacher_id = ?2
		OR EXISTS (SELECT 1 FROM class_members WHERE class_id = c.id AND user_id = ?2 AND status = 'enrolled')
			AND ` + problemIsAssigned + ` AND a.set_at IS NOT NULL))`

// PrivateProblemTextFor is PrivateProblemText if the viewer may see the problem. Otherwise it is not found.
func (s *Store) PrivateProblemTextFor(ctx context.Context, viewerID int64, slug string) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) { return column[string](t.row(selectVisibleProblem, slug, viewerID)) })
}

// SavePrivateProblem adds a checked problem to a class, or replaces the one with
// the same private slug. If its tests have changed, all submissions become due for
// rejudging: those that failed too, since a grade may hang on a mistake in the old tests.
func (s *Store) SavePrivateProblem(ctx context.Context, classID int64, p *spec.Problem) error {
	slug := p.Slug
	return s.write(ctx, func(t *txn) error {
		err := t.requireRoom(classroom.MaxProblems, classroom.ErrTooManyProblems,
			`SELECT count(*) FROM class_problems WHERE class_id = ? AND slug <> ?`, classID, slug)
		if err != nil {
			return err
		}
		err = t.change(`INSERT OR REPLACE INTO class_problems (slug, class_id, title, saved_at, yaml) SELECT ?, id, ?, ?, ? FROM classes WHERE id = ?`,
			slug, p.Title, t.millis(), p.Text, classID)
		if err != nil {
			return err
		}
		if err := t.saveProblem(ProblemInfo{Slug: slug, Version: p.Version, Difficulty: string(p.Difficulty)}, false); err != nil {
			return err
		}
		return t.exec(`
			INSERT OR IGNORE INTO jobs (submission_id, problem, priority)
			SELECT s.id, s.problem, ?4 FROM class_members m
			CROSS JOIN submissions s ON s.user_id = m.user_id AND s.problem = ?2
			JOIN judgements j ON j.id = s.judgement_id
			WHERE m.class_id = ?1 AND j.version <> ?3`, classID, slug, p.Version, Rejudging)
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
