package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

func TestOpenTakesAnyFileName(t *testing.T) {
	for _, name := range []string{"a b.db", "what?mode=memory.db", "50%41#x.db", ":memory:", "file:würfel"} {
		t.Chdir(t.TempDir())
		var secrets []string
		for range 2 {
			s, err := Open(t.Context(), name, Options{NoSync: true})
			if err != nil {
				t.Fatal(err)
			}
			secret, err := s.StepsSecret(t.Context())
			if err := errors.Join(err, s.Close()); err != nil {
				t.Fatal(err)
			}
			secrets = append(secrets, secret)
		}
		info, err := os.Stat(name)
		if err != nil || info.Size() == 0 || info.Mode().Perm() != 0o600 || secrets[0] != secrets[1] {
			t.Errorf("%q: file %v, %v; secrets %q", name, info, err, secrets)
		}
	}
}

func TestANewDatabaseCanBeOpenedByManyAtOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "judge.db")
	var openers sync.WaitGroup
	for range 8 {
		openers.Go(func() {
			s, err := Open(t.Context(), path, Options{NoSync: true})
			if err == nil {
				err = s.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	openers.Wait()
}

func TestOpenNamesTheCause(t *testing.T) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes.txt")
	text := strings.Repeat("This is not a database.\n", 10)
	c := newContest(t, 0)
	c.ok(os.WriteFile(notes, []byte(text), 0o600))
	c.ok(c.write(t.Context(), func(t *txn) error {
		return t.exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
	}))
	foreign := filepath.Join(dir, "other.db")
	other := connect(foreign, "", 1)
	_, err := other.Exec(`CREATE TABLE recipes (name TEXT)`)
	c.ok(errors.Join(err, other.Close()))

	for path, want := range map[string]string{
		"":                               "path is empty",
		dir:                              "is a folder",
		filepath.Join(dir, "no", "a.db"): "no such file or directory",
		notes:                            "not a database",
		foreign:                          "another program",
		c.path:                           "newer version",
	} {
		if _, err := Open(t.Context(), path, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Open(%q) = %v, want %q", path, err, want)
		}
	}
	if after, _ := os.ReadFile(notes); string(after) != text {
		t.Error("a file that is no database was changed")
	}
	if _, err := Open(t.Context(), filepath.Join(dir, "typo.db"), Options{MustExist: true}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("with MustExist: %v", err)
	}
}

func TestWritesWaitForTheDisk(t *testing.T) {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "judge.db"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	settings, err := column[string](s.writer.QueryRow(`
		SELECT journal_mode || ' ' || synchronous || ' ' || foreign_keys FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`))
	if want := "wal 2 1"; err != nil || settings != want {
		t.Errorf("settings = %q, %v; want %q", settings, err, want)
	}
}

func TestAFullDiskIsNamedAndDamagesNothing(t *testing.T) {
	c := newContest(t, 1)
	saved := c.submit(1, "dice", confirmedReport("a", 30, 9))
	waiting, err := c.AddSubmission(t.Context(), 1, "doors", "code")
	c.ok(err)
	// SQLite raises the limit to the present size, and then fails as it does on a full disk.
	_, err = c.writer.Exec(`PRAGMA max_page_count = 1`)
	c.ok(err)

	large := strings.Repeat("x", 60_000)
	if _, err := c.AddSubmission(t.Context(), 1, "dice", large); !errors.Is(err, ErrDiskFull) {
		t.Errorf("storing code: %v", err)
	}
	report := confirmedReport("a", 30, 9)
	report.Result.Message = large
	if _, err := c.Record(t.Context(), waiting.ID, Judge, report); !errors.Is(err, ErrDiskFull) {
		t.Errorf("storing a verdict: %v", err)
	}
	c.ok(Check(t.Context(), c.path))
	if c.standingOf(1) != saved.After || c.backlog()[Judge] != 1 {
		t.Errorf("standing %+v, backlog %v; want them as before", c.standingOf(1), c.backlog())
	}

	_, err = c.writer.Exec(`PRAGMA max_page_count = 100000`)
	c.ok(err)
	if got := c.judge(waiting.ID, Judge, report); got.Result.Verdict != model.Accepted || got.After.Solved.Score != 2 {
		t.Errorf("with space again: %+v", got.After)
	}
}

func TestOnlyOneServerHoldsADatabase(t *testing.T) {
	c := newContest(t, 0)
	alias := filepath.Join(t.TempDir(), "alias.db")
	c.ok(os.Symlink(c.path, alias))
	first, err := Lock(c.path)
	c.ok(err)
	if _, err := Lock(alias); err == nil || !strings.Contains(err.Error(), "another judge serve") {
		t.Errorf("second lock: %v", err)
	}
	c.ok(first.Close())
	second, err := Lock(alias)
	c.ok(err)
	c.ok(second.Close())
}
