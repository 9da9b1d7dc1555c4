package store

import (
	"context"
	"errors"
	"fmt"
)

// renameProblem gives a problem a slug that is vacant, with all that is stored about it. It finds
// the tables by their column named problem, so that a new one cannot be forgotten.
func (t *txn) renameProblem(from, to string) error {
	tables, err := list(t, column[string], `
		SELECT s.name FROM sqlite_schema s, pragma_table_info(s.name) c WHERE s.type = 'table' AND c.name = 'problem'`)
	if err != nil {
		return err
	}
	// This lasts until the transaction ends.
	if err := t.exec(`PRAGMA defer_foreign_keys = on`); err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM former_slugs WHERE slug = ?`, to); err != nil {
		return err
	}
	// A job is set aside if it finds no problem under the slug that it has.
	if err := t.exec(`UPDATE jobs SET not_before = 0 WHERE problem = ? AND not_before = ?`, from, never); err != nil {
		return err
	}
	for _, table := range tables {
		if err := t.exec(`UPDATE "`+table+`" SET problem = ? WHERE problem = ?`, to, from); err != nil {
			return err
		}
	}
	return t.exec(`UPDATE problems SET slug = ?, first_slug = coalesce(first_slug, slug) WHERE slug = ?`, to, from)
}

// vacate frees a slug, so that whoever takes it inherits nothing. A problem that had it is kept whole
// under a slug that no file can have, which is returned.
func (t *txn) vacate(slug string) (shelved string, err error) {
	if err := t.exec(`DELETE FROM former_slugs WHERE slug = ?`, slug); err != nil {
		return "", err
	}
	for n := 0; ; n++ {
		if shelved = slug; n > 0 {
			shelved = fmt.Sprint(slug, "~", n)
		}
		switch used, err := column[bool](t.row(`SELECT count(*) FROM problems WHERE slug = ?`, shelved)); {
		case err != nil:
			return "", err
		case !used && n == 0:
			return "", nil
		case !used:
			return shelved, t.renameProblem(slug, shelved)
		}
	}
}

// moveProblem gives a problem another slug. The one that it had redirects.
func (t *txn) moveProblem(from, to string) error {
	if _, err := t.vacate(to); err != nil {
		return err
	}
	if err := t.renameProblem(from, to); err != nil {
		return err
	}
	return t.redirect(from, to)
}

// redirect leaves alone a slug that another problem has taken.
func (t *txn) redirect(from, to string) error {
	return t.exec(`INSERT OR IGNORE INTO former_slugs (slug, problem) SELECT ?1, ?2
		WHERE NOT EXISTS (SELECT 1 FROM problems WHERE slug = ?1)`, from, to)
}

// PresentSlug returns the slug of the problem that once had this one, and otherwise this one.
func (s *Store) PresentSlug(ctx context.Context, slug string) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) { return t.presentSlug(slug) })
}

// presentSlug lets a write reach a problem that has moved since the request looked it up.
func (t *txn) presentSlug(slug string) (string, error) {
	present, err := column[string](t.row(`SELECT problem FROM former_slugs WHERE slug = ?`, slug))
	if errors.Is(err, ErrNotFound) {
		return slug, nil
	}
	return present, err
}

// FirstSlug returns the name that a problem keeps whatever its slug, and that no other problem ever has.
func (s *Store) FirstSlug(ctx context.Context, slug string) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) { return t.firstSlug(slug) })
}

func (t *txn) firstSlug(slug string) (string, error) {
	slug, err := t.presentSlug(slug)
	if err != nil {
		return "", err
	}
	return column[string](t.row(`SELECT ifnull((SELECT first_slug FROM problems WHERE slug = ?1), ?1)`, slug))
}
