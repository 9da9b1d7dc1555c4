package compat

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestTheSiteShowsAReleasedDatabase(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, r release) {
		s, kept := r.reopen(t, todaysProgram(t))
		report(t, missing(r.facts(t, "answers.txt"), s.answerFacts(kept)))
		// A changed version would have every stored solution of the problem judged again.
		report(t, missing(r.facts(t, "versions.txt"), versionFacts(t, s.database)))
		s.expectPages(kept)

		teacher, second := s.logIn("teacher"), s.logIn("second")
		s.page(teacher, "/moderation")
		for _, slug := range []string{"c1.private", "kept-approved"} {
			s.expectVerdict("wrong_answer", second, slug, square)
			s.expectVerdict("accepted", second, slug, double)
		}
		s.post(user{}, kept.ResetPath, "password", "a new password")
		s.api(user{}, "POST /login", object("name", "second", "password", "a new password"))
	})
}

func TestAnUpgradeRecomputesStoredScores(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, r release) {
		database := r.database(t)
		const ofKept = ` FROM solutions WHERE passing AND problem = 'kept-double'`
		before := query(t, database, `SELECT golf`+ofKept)
		query(t, database, `UPDATE solutions SET golf = golf + 1000 WHERE passing AND problem = 'kept-double'`)
		todaysProgram(t).serve(t, database)
		for deadline := time.Now().Add(time.Minute); query(t, database, `SELECT max(golf) >= 1000`+ofKept)[0] == "1" && time.Now().Before(deadline); {
			time.Sleep(50 * time.Millisecond)
		}
		if after := query(t, database, `SELECT golf`+ofKept); len(before) == 0 || !slices.Equal(before, after) {
			t.Errorf("the scores are %v, want %v", after, before)
		}
	})
}

func TestWhoeverLosesASolveOnUpgradeIsShownTheInput(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, r release) {
		database, kept, folder := r.database(t), decode[secrets](t, read(t, r.path("secrets.json"))), t.TempDir()
		// The release's cases would have accepted this too.
		query(t, database, `UPDATE submissions SET code = 'func Double(n int) int { return 2 * int(int32(n)) }' WHERE code LIKE '%m := n%'`)
		stricter := read(t, keptProblems+"/kept/kept-double.yaml") + "large: {beyond 32 bits: 1 << 40}\n"
		must(t, os.WriteFile(filepath.Join(folder, "kept-double.yaml"), []byte(stricter), 0o600))
		s := todaysProgram(t).serveFolder(t, database, folder)

		const owed = `SELECT 1 FROM jobs WHERE problem = 'kept-double'`
		const shown = "It fails on Double(1099511627776): got 0, want 2199023255552."
		notices := func(name string) string { return s.api(kept.Users[name], "GET /me", "").body }
		for deadline := time.Now().Add(2 * time.Minute); !strings.Contains(notices("second"), shown) || len(query(t, database, owed)) > 0; {
			if time.Sleep(100 * time.Millisecond); time.Now().After(deadline) {
				t.Fatalf("the solver is told %s", notices("second"))
			}
		}
		if strings.Contains(notices("first"), "1099511627776") {
			t.Errorf("a right solution was overturned: %s", notices("first"))
		}
		// The inbox tells of it, and of the notice that the release had left.
		inbox := s.api(kept.Users["second"], "GET /notifications", "").body
		for _, problem := range []string{"kept-double", "kept-approved"} {
			if !regexp.MustCompile(`"outcome":"overturned"[^}]*"problem":"` + problem).MatchString(inbox) {
				t.Errorf("the inbox lacks %s: %s", problem, inbox)
			}
		}
	})
}

// reopen serves a copy of the release's database, and waits for the job that was owed in it.
func (r release) reopen(t *testing.T, p program) (*site, secrets) {
	database, kept := r.database(t), decode[secrets](t, read(t, r.path("secrets.json")))
	// These expire. They get back the time that has passed since the recording.
	for _, table := range []string{"sessions", "password_resets"} {
		query(t, database, `UPDATE `+table+` SET expires_at = expires_at + ? - (SELECT max(received_at) FROM submissions)`, time.Now().UnixMilli())
	}
	s := p.serve(t, database)
	s.finalVerdict(kept.Users["second"], kept.Owed)
	return s, kept
}

// answerFacts gives every value that the API and the grades files show, to the holders of the old secrets.
func (s *site) answerFacts(kept secrets) (facts []string) {
	for name, paths := range storedViews {
		for _, path := range paths {
			facts = append(facts, valueFacts(name+" "+path+" ", decode[any](s.t, s.api(kept.Users[name], "GET "+path, "").body))...)
		}
	}
	for _, path := range []string{"/classes/1", "/classes/1/assignments/1", "/classes/1/assignments/2"} {
		text := strings.TrimPrefix(s.page(kept.Users["teacher"], path+"/grades.csv"), "\ufeff")
		rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		must(s.t, err)
		for i, row := range rows[1:] {
			for column, cell := range row {
				facts = append(facts, fmt.Sprintf("%s/grades.csv row %d %q: %q", path, i+1, rows[0][column], cell))
			}
		}
	}
	return facts
}

func valueFacts(path string, value any) (facts []string) {
	walkJSON(path, value, func(i int) string { return fmt.Sprintf("[%d]", i) }, func(path string, value any) {
		// A profile's tracks count the built-in problems, which change.
		if !strings.Contains(path, " .tracks[") {
			facts = append(facts, fmt.Sprintf("%s: %#v", path, value))
		}
	})
	return facts
}

func versionFacts(t *testing.T, database string) []string {
	return query(t, database, `SELECT slug || ': ' || version FROM problems
		WHERE ranked AND slug LIKE 'kept-%' OR slug IN (SELECT slug FROM class_problems)`)
}

// expectPages looks for what only pages show.
func (s *site) expectPages(kept secrets) {
	for _, c := range []struct{ user, path, want string }{
		{"first", "/problems", "Kept problems"},
		{"first", "/problems", "Files that an earlier release loaded."},
		{"first", "/problems", "Kept course"},
		{"first", "/settings", "laptop"},
		{"first", "/problems/kept-double/discussion", "naïvely"},
		{"first", "/classes/1/assignments/1", "Nearly there."},
		{"teacher", "/classes/1", "Due in 2191"},
		{"teacher", "/classes/1/students", "suspended"},
		{"teacher", "/classes/1/problems/private", "func Double"},
		{"teacher", "/classes/1/assignments/1/students/3", "I do not know."},
		{"teacher", "/classes/1/assignments/2/students/2", "2189"},
	} {
		if !strings.Contains(s.page(kept.Users[c.user], c.path), c.want) {
			s.t.Errorf("%s does not show %s %q", c.path, c.user, c.want)
		}
	}
}
