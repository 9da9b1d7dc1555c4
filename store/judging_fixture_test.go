package store

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// A contest is a real database with a clock that the test moves.
type contest struct {
	*Store
	t     testing.TB
	clock time.Time
}

var contestProblems = []ProblemInfo{{Slug: "dice", Version: "v1", Difficulty: "easy"}, {Slug: "doors", Version: "v1", Difficulty: "hard"}}

// newContest makes users with IDs from 1, and the public contestProblems.
func newContest(t testing.TB, users int) *contest {
	t.Helper()
	c := &contest{t: t, clock: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
	var err error
	c.Store, err = Open(t.Context(), filepath.Join(t.TempDir(), "judge.db"),
		Options{NoSync: true, Now: func() time.Time { return c.clock }})
	c.ok(err)
	t.Cleanup(func() { c.Close() })
	for n := range users {
		name := fmt.Sprint("user", n+1)
		_, err := c.CreateUser(t.Context(), NewUser{Name: name, NameKey: name})
		c.ok(err)
	}
	c.ok(c.SyncProblems(t.Context(), contestProblems))
	return c
}

func (c *contest) ok(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// submit stores and judges a submission, a second later than the last.
func (c *contest) submit(userID int64, problem string, report model.Report) Outcome {
	c.t.Helper()
	c.clock = c.clock.Add(time.Second)
	sub, err := c.AddSubmission(c.t.Context(), userID, problem, fmt.Sprint("// ", c.clock.Unix()))
	c.ok(err)
	return c.judge(sub.ID, Judge, report)
}

func (c *contest) judge(id int64, task Task, report model.Report) Outcome {
	c.t.Helper()
	outcome, err := c.Record(c.t.Context(), id, task, report)
	c.ok(err)
	return outcome
}

func (c *contest) standingOf(userID int64) Standing {
	c.t.Helper()
	standing, err := c.Standing(c.t.Context(), userID)
	c.ok(err)
	return standing
}

func (c *contest) progressOf(userID int64, problem string) Progress {
	c.t.Helper()
	progress, err := c.Progress(c.t.Context(), userID, problem)
	c.ok(err)
	return progress
}

func (c *contest) backlog() map[Task]int {
	c.t.Helper()
	backlog, err := c.Backlog(c.t.Context())
	c.ok(err)
	return backlog
}

// confirmedReport is an acceptance by the compiler.
func confirmedReport(fingerprint string, golf int, steps int64) model.Report {
	score := &model.Score{Golf: golf, Chars: 3 * golf, Steps: steps}
	return model.Report{
		Result:  model.Result{Verdict: model.Accepted, Engine: model.Native, Seed: 7, Confirmed: true, Score: score},
		Version: "v1", Fingerprint: fingerprint, StepsEngine: model.Native,
	}
}

// interpretedReport is an acceptance by the interpreter. Nothing is owed on a host with no toolchain.
func interpretedReport(fingerprint string, golf int, steps int64, owed bool) model.Report {
	report := confirmedReport(fingerprint, golf, steps)
	report.Result.Engine, report.Result.Confirmed = model.Interp, false
	report.StepsEngine, report.ConfirmationOwed = model.Interp, owed
	return report
}

func failedReport(verdict model.Verdict) model.Report {
	return model.Report{Result: model.Result{Verdict: verdict, Engine: model.Native, Message: "F(1) gave 2."}, Version: "v1"}
}
