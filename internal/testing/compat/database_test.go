package compat

import (
	"compress/gzip"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/migrations"
	"github.com/fore-judge/fore/store"
)

func TestReleasedMigrationsAreUnchanged(t *testing.T) {
	expectFacts(t, "migrations.txt", migrationFacts(t, migrations.Files))
}

func migrationFacts(t *testing.T, files fs.FS) (facts []string) {
	names, err := fs.Glob(files, "*.sql")
	must(t, err)
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		must(t, err)
		facts = append(facts, fmt.Sprintf("%s: %x", name, sha256.Sum256(data)))
	}
	return facts
}

func TestEveryReleasedRowSurvivesOpening(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		before, after := r.database(t), r.database(t)
		if empty := emptyTables(t, before); len(empty) > 0 {
			t.Errorf("the recorded database has nothing in %v", empty)
		}
		db, err := store.Open(t.Context(), after, store.Options{MustExist: true, NoSync: true})
		must(t, err)
		must(t, db.Close())
		report(t, missing(rowFacts(t, before), rowFacts(t, after)))
		if broken := query(t, after, `SELECT "table" FROM pragma_foreign_key_check`); len(broken) > 0 {
			t.Errorf("rows of %v refer to nothing", broken)
		}
	})
}

// database unpacks a fresh copy of the release's database, and returns its path.
func (r release) database(t *testing.T) string {
	packed, err := gzip.NewReader(strings.NewReader(read(t, r.path("judge.db.gz"))))
	must(t, err)
	data, err := io.ReadAll(packed)
	must(t, err)
	path := filepath.Join(t.TempDir(), "judge.db")
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

const listTables = `SELECT name FROM sqlite_schema WHERE type = 'table'`

func emptyTables(t *testing.T, database string) (empty []string) {
	for _, table := range query(t, database, listTables) {
		if len(query(t, database, `SELECT 1 FROM `+table+` LIMIT 1`)) == 0 {
			empty = append(empty, table)
		}
	}
	return empty
}

// rowFacts gives every stored value, with its table, its row's primary key and its column.
func rowFacts(t *testing.T, database string) (facts []string) {
	for _, table := range query(t, database, listTables) {
		if table == "sqlite_sequence" {
			// It counts the migrations too, and so moves on.
			facts = append(facts, query(t, database, `SELECT 'last id of ' || name || ': ' || seq FROM sqlite_sequence WHERE name NOT LIKE 'goose%'`)...)
			continue
		}
		key := query(t, database, `SELECT coalesce(group_concat('quote("' || name || '")', ' || '','' || '), 'rowid')
			FROM pragma_table_info(?) WHERE pk`, table)[0]
		var selects []string
		for _, column := range query(t, database, `SELECT name FROM pragma_table_info(?)`, table) {
			selects = append(selects, fmt.Sprintf(`SELECT '%[1]s[' || %[2]s || '].%[3]s: ' || quote("%[3]s") FROM %[1]s`, table, key, column))
		}
		facts = append(facts, query(t, database, strings.Join(selects, " UNION ALL "))...)
	}
	return facts
}

// query runs a statement, and returns the only column of its rows.
func query(t *testing.T, database, statement string, args ...any) (values []string) {
	t.Helper()
	db, err := sql.Open("sqlite3", database)
	must(t, err)
	defer db.Close()
	rows, err := db.QueryContext(t.Context(), statement, args...)
	must(t, err)
	defer rows.Close()
	for rows.Next() {
		var value string
		must(t, rows.Scan(&value))
		values = append(values, value)
	}
	must(t, rows.Err())
	return values
}

func TestReleasedProblemsCanBeGivenFiles(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		path := r.database(t)
		db, err := store.Open(t.Context(), path, store.Options{MustExist: true, NoSync: true})
		must(t, err)
		defer db.Close()
		var classID int64
		var slug string
		_, err = fmt.Sscan(query(t, path, `SELECT class_id || ' ' || slug FROM class_problems`)[0], &classID, &slug)
		must(t, err)
		problems := lookup.New(db, catalog.Of())
		p, err := problems.Find(t.Context(), slug)
		must(t, err)

		illustrated := *p
		illustrated.Text = "title: T\ndifficulty: easy\nstatement: See ![](a.gif)\nsignature: func F() int\ntests: [{want: 1}]\n"
		illustrated.Files = []spec.File{{Name: "a.gif", Data: []byte("GIF89a")}}
		must(t, db.ReplacePrivateProblem(t.Context(), classID, slug, "", &illustrated, illustrated.Files))
		if p, err = problems.Find(t.Context(), slug); err != nil || len(p.Images) != 1 {
			t.Errorf("got %+v, %v", p, err)
		}
	})
}

func TestADryRunLeavesAReleasedDatabaseAsItIs(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, r release) {
		database := r.database(t)
		const schema = `SELECT name FROM sqlite_schema ORDER BY name`
		before := query(t, database, schema)
		todaysProgram(t).run(t, 0, "", "rejudge", "--db", database, "--dry-run", "--allow-unjailed", "leap-year")
		if after := query(t, database, schema); !slices.Equal(before, after) {
			t.Errorf("the schema went from %v to %v", before, after)
		}
	})
}
