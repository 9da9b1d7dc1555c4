package store

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// SavePrivateProblem adds a checked problem to a class, or replaces the one with
// the same private slug. If its tests have changed, all submissions become due for
// rejudging: those that failed too, since a grade may hang on a mistake in the old tests.
//
// Deprecated: It can overwrite another change. Use ReplacePrivateProblem.
func (s *Store) SavePrivateProblem(ctx context.Context, classID int64, p *spec.Problem) error {
	return s.write(ctx, func(t *txn) error {
		_, err := t.privateProblemRevision(p.Slug)
		if errors.Is(err, ErrNotFound) {
			_, err = t.vacate(p.Slug)
		}
		if err != nil {
			return err
		}
		return t.savePrivateProblem(classID, p, p.Files)
	})
}

// ReplacePrivateProblem saves a problem in place of the one with the slug old, which then redirects
// if it differs, or as a new one if old is empty. It fails with classroom.ErrProblemChanged unless
// revision is empty or the stored one, and with classroom.ErrNameTaken.
func (s *Store) ReplacePrivateProblem(ctx context.Context, classID int64, old, revision string, p *spec.Problem, files []spec.File) error {
	return s.write(ctx, func(t *txn) error {
		if old != "" {
			if stored, err := t.privateProblemRevision(old); err != nil {
				return err
			} else if revision != "" && revision != stored {
				return classroom.ErrProblemChanged
			}
		}
		if old != p.Slug {
			if err := t.takePrivateSlug(old, p.Slug); err != nil {
				return err
			}
		}
		return t.savePrivateProblem(classID, p, files)
	})
}

func (t *txn) takePrivateSlug(old, slug string) error {
	switch _, err := t.privateProblemRevision(slug); {
	case err == nil:
		return classroom.ErrNameTaken
	case !errors.Is(err, ErrNotFound):
		return err
	case old == "":
		_, err := t.vacate(slug)
		return err
	}
	if err := t.moveProblem(old, slug); err != nil {
		return err
	}
	if err := t.exec(`UPDATE class_problems SET slug = ? WHERE slug = ?`, slug, old); err != nil {
		return err
	}
	return t.exec(`UPDATE problem_files SET class_problem = ? WHERE class_problem = ?`, slug, old)
}

func (t *txn) savePrivateProblem(classID int64, p *spec.Problem, files []spec.File) error {
	err := t.requireRoom(classroom.MaxProblems, classroom.ErrTooManyProblems,
		`SELECT count(*) FROM class_problems WHERE class_id = ? AND slug <> ?`, classID, p.Slug)
	if err != nil {
		return err
	}
	err = t.exec(`INSERT INTO class_problems (slug, class_id, title, saved_at, yaml, revision) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
		ON CONFLICT DO UPDATE SET class_id = ?2, title = ?3, saved_at = ?4, yaml = ?5, revision = ?6`,
		p.Slug, classID, p.Title, t.millis(), p.Text, rand.Text())
	if err != nil {
		return err
	}
	if err := t.replacePrivateFiles(classID, p.Slug, files); err != nil {
		return err
	}
	if err := t.saveProblem(ProblemInfo{Slug: p.Slug, Version: p.Version, Difficulty: string(p.Difficulty)}, false); err != nil {
		return err
	}
	return t.exec(`
		INSERT OR IGNORE INTO jobs (submission_id, problem, priority)
		SELECT s.id, s.problem, ?4 FROM class_members m
		CROSS JOIN submissions s ON s.user_id = m.user_id AND s.problem = ?2
		JOIN judgements j ON j.id = s.judgement_id
		WHERE m.class_id = ?1 AND j.version <> ?3`, classID, p.Slug, p.Version, Rejudging)
}

func (t *txn) replacePrivateFiles(classID int64, slug string, files []spec.File) error {
	teacherID, err := column[int64](t.row(`SELECT teacher_id FROM classes WHERE id = ?`, classID))
	if err != nil {
		return err
	}
	before, err := t.uploadedBytes(teacherID)
	if err != nil {
		return err
	}
	if err := t.replaceFiles(privateOwner(slug), files); err != nil {
		return err
	}
	return t.requireRoomForFiles(teacherID, before)
}
