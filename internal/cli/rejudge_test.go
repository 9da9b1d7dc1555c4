package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/apptest"
	"github.com/fore-judge/fore/store"
)

func TestRejudgePreviewsThenApplies(t *testing.T) {
	const problem = "title: Double\ndifficulty: easy\nstatement: Double it.\nsignature: func Double(n int) int\n" +
		"reference: 'func Double(n int) int { return n + n }'\ntests:\n  - {args: [2], want: 4}\n"
	folder := func(text string) string {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "double.yaml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return dir
	}
	served, stricter := folder(problem), folder(problem+"  - {args: [3], want: 6}\n")
	database := filepath.Join(t.TempDir(), "judge.db")
	server := apptest.Start(t, func(c *app.Config) { c.Database, c.Problems = database, served })
	user, err := server.Store.CreateUser(t.Context(), store.NewUser{Name: "solver", NameKey: "solver"})
	if err != nil {
		t.Fatal(err)
	}
	p, _ := server.Catalog.Get("double")
	for _, code := range []string{"func Double(n int) int { return n * n }", "func Double(n int) int { return 2 * n }"} {
		if outcome, err := server.Queue.Submit(t.Context(), user.ID, p, code); err != nil || outcome.Result.Verdict != model.Accepted {
			t.Fatalf("%s: %+v, %v", code, outcome.Result, err)
		}
	}
	apptest.Stop(server)

	const damage = "double: submission 1 by solver now fails (wrong_answer)\nSolutions rejudged: 2. Now failing: 1."
	for _, step := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"--problems", served}, 0, "Solutions rejudged: 0."},
		{[]string{"--problems", served, "--all", "--dry-run", "double"}, 0, "Solutions rejudged: 2. Now failing: 0."},
		{[]string{"--problems", stricter, "--dry-run"}, 0, damage},
		{[]string{"--problems", stricter, "double", "typo"}, exitUsage, `no problem "typo"`}, // and does nothing
		{[]string{"--problems", stricter}, 0, damage},
		{[]string{"--problems", stricter}, 0, "Solutions rejudged: 0."},
		{[]string{"--problems", served}, 0, "submission 1 by solver passes again"},
		{[]string{"--problems", folder("title: [")}, exitFault, "double.yaml"},
		{[]string{"double"}, exitUsage, `no problem "double"`},
	} {
		status, output := operate(t, append([]string{"rejudge", "--db", database, "--allow-unjailed"}, step.args...)...)
		if status != step.status || !strings.Contains(output, step.want) {
			t.Fatalf("judge rejudge %q: status %d, %q; want %q", step.args, status, output, step.want)
		}
	}
}
