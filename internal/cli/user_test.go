package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/store"
)

func runUser(t *testing.T, db, stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errOut strings.Builder
	status = Execute(t.Context(), append([]string{"user", "--db", db}, args...), strings.NewReader(stdin), &out, &errOut)
	return status, out.String(), errOut.String()
}

func TestUserCommandsWorkBesideAnOpenDatabase(t *testing.T) {
	path := filepath.Join(t.TempDir(), "judge.db")
	db, err := store.Open(t.Context(), path, store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	accounts := account.New(db)

	if status, _, stderr := runUser(t, path, "\ufeff two words \r\n", "add", "Gopher", "--password-stdin", "--admin"); status != 0 {
		t.Fatal(stderr)
	}
	if user, err := accounts.LogIn(t.Context(), "gopher", " two words "); err != nil || !user.Moderator {
		t.Errorf("logged in as %+v: %v", user, err)
	}
	for _, revoke := range []bool{true, false} {
		runUser(t, path, "", "admin", "gopher", fmt.Sprint("--revoke=", revoke))
		if user, err := accounts.Find(t.Context(), "gopher"); err != nil || user.Moderator == revoke {
			t.Errorf("after --revoke=%v: %+v, %v", revoke, user, err)
		}
	}
	_, token, _ := runUser(t, path, "", "token", "GOPHER")
	if _, err := accounts.TokenUser(t.Context(), strings.TrimSuffix(token, "\n")); err != nil {
		t.Errorf("printed %q: %v", token, err)
	}
	_, link, _ := runUser(t, path, "", "reset", "gopher")
	if _, err := accounts.ResetUser(t.Context(), strings.TrimSpace(strings.TrimPrefix(link, "/reset/"))); err != nil {
		t.Errorf("printed %q: %v", link, err)
	}

	for _, test := range []struct{ db, stdin, args, words string }{
		{path, "long enough", "add GOPHER --password-stdin", "is taken"},
		{path, "long enough", "add other", "--password-stdin"},
		{path, "", "add other --password-stdin", "at least 8"},
		{path, "first line\nsecond line\n", "add other --password-stdin", "several lines"},
		{path, "", "token nobody", "no user named"},
		{path + ".typo", "", "token gopher", "no such file"},
	} {
		status, stdout, stderr := runUser(t, test.db, test.stdin, strings.Fields(test.args)...)
		if status != exitUsage || stdout != "" || !strings.Contains(stderr, test.words) {
			t.Errorf("judge user %s: status %d, output %q, error %q", test.args, status, stdout, stderr)
		}
	}
}
