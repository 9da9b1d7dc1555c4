package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBackupIsASnapshotThatOpens(t *testing.T) {
	c := newContest(t, 1)
	saved := c.submit(1, "dice", confirmedReport("a", 30, 9))
	copyPath := filepath.Join(t.TempDir(), "it's a copy?.db")
	// A write is under way, and must neither block the backup nor be in it.
	c.ok(c.write(t.Context(), func(tx *txn) error {
		c.ok(tx.exec(`UPDATE submissions SET code = 'uncommitted'`))
		return Backup(t.Context(), c.path, copyPath)
	}))

	restored, err := Open(t.Context(), copyPath, Options{MustExist: true, NoSync: true})
	c.ok(err)
	defer restored.Close()
	sub, err := restored.Submission(t.Context(), saved.ID)
	c.ok(err)
	standing, err := restored.Standing(t.Context(), 1)
	c.ok(err)
	if sub.Code != saved.Code || standing != saved.After {
		t.Errorf("restored %+v with standing %+v", sub, standing)
	}
}

func TestBackupRefusesAndLeavesNothingBehind(t *testing.T) {
	c := newContest(t, 1)
	c.submit(1, "dice", confirmedReport("a", 30, 9))
	dir := t.TempDir()
	fresh := filepath.Join(dir, "copy.db")
	refuses := func(from, to, want string) {
		t.Helper()
		if err := Backup(t.Context(), from, to); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Backup(%s, %s) = %v, want %q", from, to, err, want)
		}
	}
	refuses(c.path, c.path, "exists already")
	refuses(c.path, filepath.Join(dir, "no", "copy.db"), "no such file")
	refuses(filepath.Join(dir, "typo.db"), fresh, "no such file")
	c.ok(c.write(t.Context(), func(t *txn) error { return t.exec(`DELETE FROM judgements`) }))
	refuses(c.path, fresh, "submission 1 lacks its current judgement")
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("left behind %v", left)
	}
}
