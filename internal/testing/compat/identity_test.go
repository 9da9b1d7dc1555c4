package compat

import (
	"strings"
	"testing"
	"time"
)

func TestAReleasedProposalCanBeRenamed(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, r release) {
		s, kept := r.reopen(t, todaysProgram(t))
		author, moderator := kept.Users["first"], kept.Users["teacher"]
		board := s.api(author, "GET /leaderboard", "").body
		yaml := query(t, s.database, `SELECT yaml FROM proposals WHERE id = 1`)[0]
		s.api(author, "PUT /proposals/1", `{"send": true, `+object("slug", "renamed", "yaml", yaml)[1:])
		s.api(moderator, "POST /moderation/proposals/1/approve", `{"revision": 2}`)
		// The author had solved it for points, and keeps them.
		s.expectVerdict("accepted", author, "renamed", double)
		if after := s.api(author, "GET /leaderboard", "").body; after != board {
			t.Errorf("the board was %s\nand is %s", board, after)
		}
		if history := s.api(kept.Users["second"], "GET /problems/renamed/submissions", "").body; !strings.Contains(history, `"overturned":true`) {
			t.Errorf("the submissions did not follow: %s", history)
		}
		if broken := query(t, s.database, `SELECT "table" FROM pragma_foreign_key_check`); len(broken) > 0 {
			t.Errorf("rows of %v refer to nothing", broken)
		}
	})
}

func TestWhatTheReleaseLostComesBack(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, r release) {
		database, kept := r.database(t), decode[secrets](t, read(t, r.path("secrets.json")))
		// A problem that was taken down after its author had left, with another's draft at its slug.
		query(t, database, `UPDATE proposals SET status = 'returned', reason = 'Later.', author_id = NULL WHERE id = 1`)
		query(t, database, `UPDATE proposals SET slug = 'kept-approved' WHERE id = 4`)
		query(t, database, `UPDATE problems SET ranked = 0 WHERE slug = 'kept-approved'`)
		// A solution that has a comment, and that a later one has put out of sight.
		query(t, database, `INSERT INTO submissions SELECT 900, user_id, problem, received_at, judgement_id, verdict, code FROM submissions WHERE id = 1`)
		query(t, database, `INSERT INTO solutions (id, user_id, problem, fingerprint, golf, chars, steps, passing, settled, copied)
			SELECT 900, user_id, problem, fingerprint, golf, chars, steps, 1, 1, 0 FROM solutions WHERE id = 1`)
		query(t, database, `INSERT INTO comments (problem, solution_id, user_id, body, created_at) VALUES ('kept-double', 900, 3, 'Lost', 0)`)

		s := todaysProgram(t).serve(t, database)
		s.api(kept.Users["teacher"], "POST /moderation/proposals/1/reinstate", `{"revision": 1}`)
		if problem := s.api(kept.Users["first"], "GET /problems/kept-approved", "").body; !strings.Contains(problem, `"solved":true`) {
			t.Errorf("the solve did not come back: %s", problem)
		}
		for deadline := time.Now().Add(2 * time.Minute); query(t, database, `SELECT listed FROM solutions WHERE id = 900`)[0] != "1"; {
			if time.Sleep(100 * time.Millisecond); time.Now().After(deadline) {
				t.Fatal("the solution with a comment is not listed")
			}
		}
	})
}
