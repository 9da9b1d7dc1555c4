package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Backup copies the database at path to a new file, as it stood at one moment,
// without holding up a server that is using it or upgrading its schema. The
// copy gets its name only once it is checked and on disk.
func Backup(ctx context.Context, path, destination string) error {
	source, err := prepareFile(path, true)
	if err != nil {
		return fmt.Errorf("open database %s: %w", path, err)
	}
	if err := backup(ctx, source, destination); err != nil {
		return fmt.Errorf("back up %s to %s: %w", path, destination, explain(err))
	}
	return nil
}

func backup(ctx context.Context, source, destination string) error {
	destination, err := filepath.Abs(destination)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(destination); err == nil {
		return errors.New("that exists already; give the name of a new file")
	}
	partial, err := os.CreateTemp(filepath.Dir(destination), ".partial-backup-*")
	if err != nil {
		return errors.Unwrap(err)
	}
	defer os.Remove(partial.Name())
	defer partial.Close()

	db := connect(source, commonSettings+"&mode=rw", 1)
	defer db.Close()
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, partial.Name()); err != nil {
		return err
	}
	if err := check(ctx, partial.Name()); err != nil {
		return err
	}
	if err := partial.Sync(); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), destination); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(destination))
}

func syncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	return folder.Sync()
}

// Check reads the whole database at path and reports any damage: to the file,
// to references between rows, or to the rule that every submission has one
// current judgement or is owed one.
func Check(ctx context.Context, path string) error { return failed(check(ctx, path)) }

func check(ctx context.Context, path string) error {
	absolute, err := prepareFile(path, true)
	if err != nil {
		return err
	}
	db := connect(absolute, readerSettings, 1)
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	damage, err := list(&txn{ctx: ctx, tx: tx}, column[string], `
		SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
		UNION ALL SELECT 'a row of ' || "table" || ' refers to a missing row of ' || parent FROM pragma_foreign_key_check
		UNION ALL SELECT 'submission ' || id || ' lacks its current judgement' FROM submissions s
		WHERE iif(judgement_id IS NULL,
			NOT EXISTS (SELECT 1 FROM jobs WHERE submission_id = s.id),
			(judgement_id, verdict) IS NOT (SELECT id, verdict FROM judgements WHERE submission_id = s.id ORDER BY id DESC))
		LIMIT 10`)
	if err == nil && len(damage) > 0 {
		return fmt.Errorf("the database is damaged: %s", strings.Join(damage, "; "))
	}
	return err
}
