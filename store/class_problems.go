package store

import (
	"context"
	"crypto/rand"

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
	return view(ctx, s, func(t *txn) (string, error) { return t.privateProblemText(slug) })
}

func (t *txn) privateProblemText(slug string) (string, error) {
	return column[string](t.row(`SELECT yaml FROM class_problems WHERE slug = ?`, slug))
}

// PrivateProblemRevision returns a text that is new whenever a class's own problem is saved.
func (s *Store) PrivateProblemRevision(ctx context.Context, slug string) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) {
		return column[string](t.row(`SELECT revision FROM class_problems WHERE slug = ?`, slug))
	})
}

// fromVisibleProblem finds problem ?1 for its teacher ?2, or for a student ?2 once it has been assigned.
const fromVisibleProblem = `
	FROM class_problems q JOIN classes c ON c.id = q.class_id
	WHERE q.slug = ?1 AND (c.teacher_id = ?2
		OR EXISTS (SELECT 1 FROM class_members WHERE class_id = c.id AND user_id = ?2 AND status = 'enrolled')
			AND ` + problemIsAssigned + ` AND a.set_at IS NOT NULL))`

// PrivateProblemRevisionFor is PrivateProblemRevision if the viewer may see the problem. Otherwise it is not found.
func (s *Store) PrivateProblemRevisionFor(ctx context.Context, viewerID int64, slug string) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) {
		return column[string](t.row(`SELECT q.revision`+fromVisibleProblem, slug, viewerID))
	})
}

// SavePrivateProblem adds a checked problem to a class, or replaces the one with
// the same private slug. If its tests have changed, all submissions become due for
// rejudging: those that failed too, since a grade may hang on a mistake in the old tests.
func (s *Store) SavePrivateProblem(ctx context.Context, classID int64, p *spec.Problem) error {
	return s.SavePrivateProblemWithFiles(ctx, classID, p, p.Files)
}

// SavePrivateProblemWithFiles is SavePrivateProblem for a problem that came with more files than it uses.
func (s *Store) SavePrivateProblemWithFiles(ctx context.Context, classID int64, p *spec.Problem, files []spec.File) error {
	slug := p.Slug
	return s.write(ctx, func(t *txn) error {
		err := t.requireRoom(classroom.MaxProblems, classroom.ErrTooManyProblems,
			`SELECT count(*) FROM class_problems WHERE class_id = ? AND slug <> ?`, classID, slug)
		if err != nil {
			return err
		}
		teacherID, err := column[int64](t.row(`SELECT teacher_id FROM classes WHERE id = ?`, classID))
		if err != nil {
			return err
		}
		err = t.exec(`INSERT INTO class_problems (slug, class_id, title, saved_at, yaml, revision) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
			ON CONFLICT DO UPDATE SET class_id = ?2, title = ?3, saved_at = ?4, yaml = ?5, revision = ?6`,
			slug, classID, p.Title, t.millis(), p.Text, rand.Text())
		if err != nil {
			return err
		}
		if err := t.replaceFiles(privateOwner(slug), teacherID, files); err != nil {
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
