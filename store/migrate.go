package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/pressly/goose/v3"

	"github.com/fore-judge/fore/migrations"
)

func migrate(ctx context.Context, db *sql.DB) error {
	foreign, err := column[bool](db.QueryRowContext(ctx,
		`SELECT count(*) > 0 AND NOT max(name = 'goose_db_version') FROM sqlite_schema`))
	if err != nil {
		return err
	}
	if foreign {
		return errors.New("it holds another program's tables")
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Files,
		goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	current, newest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > newest {
		return fmt.Errorf("%w: its schema is version %d and this program knows up to %d; upgrade judge or restore a backup",
			ErrNewerSchema, current, newest)
	}
	_, err = provider.Up(ctx)
	return err
}
