package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// CopyClass adds a class with all of another's private problems, and with what change makes of each of
// its assignments. It returns the ID. If anything fails, nothing is added. Change must not use the store.
func (s *Store) CopyClass(ctx context.Context, fromID, ownerID int64, name string, change func(classroom.Assignment) (classroom.Assignment, error)) (int64, error) {
	return update(ctx, s, func(t *txn) (int64, error) {
		if _, err := column[int64](t.row(`SELECT id FROM classes WHERE id = ?`, fromID)); err != nil {
			return 0, err
		}
		id, err := t.createClass(ownerID, name)
		if err != nil {
			return 0, err
		}
		slugs, err := list(t, column[string], `SELECT slug FROM class_problems WHERE class_id = ?`, fromID)
		if err != nil {
			return 0, err
		}
		copies, err := t.copyProblems(slugs, id)
		if err != nil {
			return 0, err
		}
		assignments, err := t.assignments(`class_id = ?`, fromID)
		for i := 0; err == nil && i < len(assignments); i++ {
			_, err = t.copyAssignment(assignments[i], id, copies, change)
		}
		return id, err
	})
}

// CopyAssignment is CopyClass for one assignment and the private problems that it sets, into a class that exists.
func (s *Store) CopyAssignment(ctx context.Context, id, toClassID int64, change func(classroom.Assignment) (classroom.Assignment, error)) (int64, error) {
	return update(ctx, s, func(t *txn) (int64, error) {
		found, err := t.assignments(`id = ?`, id)
		if err != nil {
			return 0, err
		} else if len(found) == 0 {
			return 0, ErrNotFound
		}
		var slugs []string
		for _, part := range found[0].Parts {
			if classroom.IsPrivate(part.Problem) && found[0].ClassID != toClassID {
				slugs = append(slugs, part.Problem)
			}
		}
		copies, err := t.copyProblems(slugs, toClassID)
		if err != nil {
			return 0, err
		}
		return t.copyAssignment(found[0], toClassID, copies, change)
	})
}

func (t *txn) copyAssignment(a classroom.Assignment, classID int64, copies map[string]string, change func(classroom.Assignment) (classroom.Assignment, error)) (int64, error) {
	a, err := change(a)
	if err != nil {
		return 0, err
	}
	a.ClassID, a.Parts = classID, slices.Clone(a.Parts)
	for i, part := range a.Parts {
		if slug, ok := copies[part.Problem]; ok {
			a.Parts[i].Problem = slug
		}
	}
	return t.createAssignment(a)
}

// copyProblems returns the slug that each problem has in the class.
func (t *txn) copyProblems(slugs []string, classID int64) (map[string]string, error) {
	ownerID, err := column[int64](t.row(`SELECT teacher_id FROM classes WHERE id = ?`, classID))
	if err != nil {
		return nil, err
	}
	before, err := t.uploadedBytes(ownerID)
	if err != nil {
		return nil, err
	}
	copies, used := map[string]string{}, map[string]bool{}
	for _, slug := range slugs {
		if copies[slug], err = t.copyProblem(slug, classID, used); err != nil {
			return nil, err
		}
		used[copies[slug]] = true
	}
	return copies, t.requireRoomForFiles(ownerID, before)
}

// copyProblem keeps the name if it is free, and uses a problem of that name that is the same in every
// byte. Otherwise it tries NAME-2, and so on.
func (t *txn) copyProblem(from string, classID int64, used map[string]bool) (string, error) {
	const maxStem = 58 // leaves room in a slug for the number
	name := classroom.PrivateName(from)
	to, stem := classroom.PrivateSlug(classID, name), strings.TrimRight(name[:min(len(name), maxStem)], "-_")
	for n := 2; ; n++ {
		same, err := column[bool](t.row(`
			WITH a AS (SELECT name, data FROM problem_files WHERE class_problem = ?1), b AS (SELECT name, data FROM problem_files WHERE class_problem = ?2)
			SELECT yaml = (SELECT yaml FROM class_problems WHERE slug = ?1)
				AND NOT EXISTS (SELECT * FROM a EXCEPT SELECT * FROM b) AND NOT EXISTS (SELECT * FROM b EXCEPT SELECT * FROM a)
			FROM class_problems WHERE slug = ?2`, from, to))
		switch {
		case errors.Is(err, ErrNotFound):
			return to, t.addCopyOfProblem(from, to, classID)
		case err != nil || same && !used[to]:
			return to, err
		}
		to = classroom.PrivateSlug(classID, fmt.Sprintf("%s-%d", stem, n))
	}
}

func (t *txn) addCopyOfProblem(from, to string, classID int64) error {
	err := t.requireRoom(classroom.MaxProblems, classroom.ErrTooManyProblems, `SELECT count(*) FROM class_problems WHERE class_id = ?`, classID)
	if err != nil {
		return err
	}
	if _, err := t.vacate(to); err != nil {
		return err
	}
	err = t.change(`
		INSERT INTO class_problems (slug, class_id, title, saved_at, yaml, revision)
		SELECT ?, ?, title, ?, yaml, ? FROM class_problems WHERE slug = ?`, to, classID, t.millis(), rand.Text(), from)
	if err != nil {
		return err
	}
	if err := t.exec(`INSERT INTO problem_files (class_problem, name, data) SELECT ?, name, data FROM problem_files WHERE class_problem = ?`, to, from); err != nil {
		return err
	}
	info := ProblemInfo{Slug: to}
	if err := t.row(`SELECT version, difficulty FROM problems WHERE slug = ?`, from).Scan(&info.Version, &info.Difficulty); err != nil {
		return err
	}
	return t.saveProblem(info, false)
}
