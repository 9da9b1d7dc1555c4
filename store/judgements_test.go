package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

func TestAcceptanceRanksAtOnceAndUnlocksOnConfirmation(t *testing.T) {
	c := newContest(t, 2)
	c.submit(1, "dice", confirmedReport("a", 40, 9))

	outcome := c.submit(2, "dice", interpretedReport("b", 20, 1, true))
	// 200 for an easy problem, and a quarter more for the best golf. Steps wait for the compiler.
	want := Standing{Overall: Place{Rank: 2, Score: 250}, Solved: Place{Rank: 1, Score: 1}, Golf: Place{Rank: 1, Score: 1000}}
	if !outcome.FirstSolve || !outcome.Confirming || outcome.Before != (Standing{}) || outcome.After != want {
		t.Errorf("outcome = %+v, want a first solve with standing %+v", outcome, want)
	}
	if want := (Scores{Golf: 20, Chars: 60, Steps: 9, HasSteps: true}); outcome.Best != want {
		t.Errorf("best = %+v, want %+v", outcome.Best, want)
	}
	if c.progressOf(2, "dice") != Solved || c.backlog()[Confirm] != 1 {
		t.Errorf("progress %v, backlog %v; want a solve that awaits confirmation", c.progressOf(2, "dice"), c.backlog())
	}

	c.judge(outcome.ID, Confirm, confirmedReport("b", 20, 4))
	if c.progressOf(2, "dice") != Unlocked || c.backlog()[Confirm] != 0 {
		t.Errorf("progress %v, backlog %v after confirmation", c.progressOf(2, "dice"), c.backlog())
	}
	if got, want := c.standingOf(1), (Standing{Overall: Place{Rank: 2, Score: 240}, Solved: Place{Rank: 1, Score: 1}, Golf: Place{Rank: 2, Score: 500}}); got != want {
		t.Errorf("the beaten solver stands at %+v, want %+v", got, want)
	}
}

func TestOverturnTellsTheUserAndRankingsFollow(t *testing.T) {
	c := newContest(t, 2)
	c.submit(1, "dice", confirmedReport("a", 40, 9))
	before := c.standingOf(1)
	sub := c.submit(2, "dice", interpretedReport("b", 20, 1, true))

	if got := c.judge(sub.ID, Confirm, failedReport(model.WrongAnswer)); !got.Overturned || got.Code != sub.Code {
		t.Errorf("submission = %+v, want it marked, with its code", got.Submission)
	}
	if c.standingOf(2) != (Standing{}) || c.standingOf(1) != before || c.progressOf(2, "dice") != Unsolved {
		t.Errorf("standings are %+v and %+v", c.standingOf(1), c.standingOf(2))
	}
	notices, err := c.Notices(t.Context(), 2)
	c.ok(err)
	if len(notices) != 1 || !strings.Contains(notices[0].Message, "compiler overturned") || !strings.Contains(notices[0].Message, "F(1) gave 2.") {
		t.Fatalf("notices = %+v", notices)
	}
	c.ok(c.DismissNotice(t.Context(), 1, sub.ID))
	if notices, _ := c.Notices(t.Context(), 2); len(notices) != 1 {
		t.Error("another user dismissed the notice")
	}
	c.ok(c.DismissNotice(t.Context(), 2, sub.ID))
	if notices, _ := c.Notices(t.Context(), 2); len(notices) != 0 {
		t.Error("the notice outlived its dismissal")
	}
	record, err := c.Judgements(t.Context(), sub.ID)
	c.ok(err)
	if len(record) != 2 || record[0].Current || !record[1].Current || record[0].Result.Seed != 7 || record[1].Task != Confirm {
		t.Errorf("record = %+v, want both judgements with the second current", record)
	}
}

func TestVerdictsThatCannotBeReplaced(t *testing.T) {
	c := newContest(t, 1)
	good := c.submit(1, "dice", confirmedReport("a", 40, 9))
	if got := c.judge(good.ID, Rejudge, failedReport(model.JudgeError)); got.Result.Verdict != model.Accepted {
		t.Errorf("a judge error replaced an acceptance: %+v", got)
	}
	bad := c.submit(1, "dice", failedReport(model.WrongAnswer))
	if got := c.judge(bad.ID, Judge, confirmedReport("a", 40, 9)); got.Result.Verdict != model.WrongAnswer {
		t.Errorf("a rejection got a second chance: %+v", got)
	}
	if _, err := c.Record(t.Context(), bad.ID, Rejudge, model.Report{}); err == nil {
		t.Error("a report with no verdict was recorded")
	}
	err := c.write(t.Context(), func(t *txn) error { return t.exec(`UPDATE judgements SET verdict = 'accepted'`) })
	if err == nil || !strings.Contains(err.Error(), "append-only") {
		t.Errorf("editing a judgement: %v", err)
	}
}

func TestJudgeErrorIsJudgedAgainOnceTheProblemIsMended(t *testing.T) {
	c := newContest(t, 1)
	sub := c.submit(1, "dice", failedReport(model.JudgeError))
	c.clock = c.clock.Add(time.Hour)
	if _, err := c.NextJob(t.Context(), Judging, Rejudging, nil); !errors.Is(err, ErrNotFound) {
		t.Fatalf("a job is due before anything changed: %v", err)
	}
	c.ok(c.SyncProblems(t.Context(), []ProblemInfo{{Slug: "dice", Version: "v2", Difficulty: "easy"}}))
	if job, err := c.NextJob(t.Context(), Judging, Rejudging, nil); err != nil || job.SubmissionID != sub.ID {
		t.Fatalf("job = %+v, %v", job, err)
	}
	if got := c.judge(sub.ID, Judge, confirmedReport("a", 40, 9)); !got.FirstSolve {
		t.Errorf("outcome = %+v, want a solve", got)
	}
}

func TestOnlyAChangedVersionIsRejudged(t *testing.T) {
	c := newContest(t, 1)
	c.submit(1, "dice", confirmedReport("a", 40, 9))
	c.submit(1, "dice", failedReport(model.WrongAnswer))
	c.submit(1, "doors", confirmedReport("a", 40, 9))

	c.ok(c.SyncProblems(t.Context(), []ProblemInfo{{Slug: "dice", Version: "v1", Difficulty: "hard"}}))
	if history, _ := c.History(t.Context(), 1, "doors", 0, 10); c.backlog()[Rejudge] != 0 || len(history) != 1 {
		t.Errorf("after an edit and a removal: backlog %v, history %v", c.backlog(), history)
	}
	c.ok(c.SyncProblems(t.Context(), []ProblemInfo{{Slug: "dice", Version: "v2", Difficulty: "hard"}}))
	if c.backlog()[Rejudge] != 1 {
		t.Errorf("backlog = %v, want the one solution", c.backlog())
	}
	// This one was graded by v1 while the edit came in.
	c.submit(1, "dice", confirmedReport("b", 40, 9))
	if c.backlog()[Rejudge] != 2 {
		t.Errorf("backlog = %v, want the late solution too", c.backlog())
	}
}

func TestJobsGoByPriority(t *testing.T) {
	c := newContest(t, 1)
	stale := c.submit(1, "doors", confirmedReport("a", 40, 9))
	c.ok(c.SyncProblems(t.Context(), []ProblemInfo{contestProblems[0], {Slug: "doors", Version: "v2", Difficulty: "hard"}}))
	best := c.submit(1, "dice", interpretedReport("a", 40, 9, true))
	worse := c.submit(1, "dice", interpretedReport("b", 50, 9, true))
	better := c.submit(1, "dice", interpretedReport("c", 30, 9, true))
	cutOff, err := c.AddSubmission(t.Context(), 1, "dice", "code")
	c.ok(err)
	c.ok(c.RecoverJobs(t.Context()))

	var taken []int64
	for _, want := range []int64{cutOff.ID, best.ID, better.ID, worse.ID, stale.ID} {
		job, err := c.NextJob(t.Context(), Judging, Rejudging, taken)
		if err != nil || job.SubmissionID != want {
			t.Fatalf("after %v came %+v, %v; want submission %d", taken, job, err, want)
		}
		taken = append(taken, want)
	}
}

func TestAJobCutOffAgainAndAgainWaitsEverLonger(t *testing.T) {
	c := newContest(t, 1)
	sub, err := c.AddSubmission(t.Context(), 1, "dice", "code")
	c.ok(err)
	for crashes, want := range []int{0, 0, 1, 2, 4, 8} {
		c.ok(c.RecoverJobs(t.Context()))
		for waited := 0; waited <= want; waited++ {
			if _, err := c.NextJob(t.Context(), Judging, Judging, nil); (err == nil) != (waited == want) {
				t.Fatalf("after %d crashes and %d s: %v; want it due after %d s", crashes, waited, err, want)
			}
			c.clock = c.clock.Add(time.Second)
		}
		c.ok(c.StartJob(t.Context(), sub.ID))
	}
}

func TestStepsAreRankedByOneEngine(t *testing.T) {
	c := newContest(t, 2)
	bestSteps := func() string {
		best, err := c.BestScores(t.Context(), "dice")
		c.ok(err)
		return fmt.Sprint(best.Steps, best.HasSteps)
	}
	first := c.submit(1, "dice", interpretedReport("a", 40, 5, false))
	if bestSteps() != "5 true" || c.progressOf(1, "dice") != Unlocked || c.backlog()[Confirm] != 0 {
		t.Errorf("with no toolchain: steps %s, progress %v, backlog %v", bestSteps(), c.progressOf(1, "dice"), c.backlog())
	}
	c.ok(c.UseCompiler(t.Context()))
	if bestSteps() != "0 false" || c.progressOf(1, "dice") != Unlocked || c.backlog()[Confirm] != 1 {
		t.Errorf("once one appears: steps %s, progress %v, backlog %v", bestSteps(), c.progressOf(1, "dice"), c.backlog())
	}
	c.judge(first.ID, Confirm, confirmedReport("a", 40, 8))
	c.submit(2, "dice", interpretedReport("b", 40, 2, false))
	if bestSteps() != "8 true" {
		t.Errorf("when it goes again: steps %s, want the compiler's 8", bestSteps())
	}
}

func TestFailedCasesAreBoundedAndReplayAsTheyStood(t *testing.T) {
	c := newContest(t, 2)
	fail := func(data string) {
		report := failedReport(model.WrongAnswer)
		report.Failed = &model.FailedCase{Call: "F()", Data: data}
		c.submit(1, "dice", report)
	}
	earlier := func(sub Submission) []model.FailedCase {
		cases, err := c.EarlierFailures(t.Context(), sub)
		c.ok(err)
		return cases
	}
	fail("first")
	fail("")
	accepted := c.submit(1, "dice", interpretedReport("a", 40, 9, true))
	fail("second")
	fail("first")
	if got := earlier(accepted.Submission); len(got) != 1 || got[0].Data != "first" {
		t.Errorf("a confirmation replays %v, want only the case known then", got)
	}
	if got := earlier(Submission{UserID: 1, Problem: "dice"}); len(got) != 2 || got[0].Data != "first" {
		t.Errorf("a new submission meets %v, want both, the latest failure first", got)
	}
	if got := earlier(Submission{UserID: 2, Problem: "dice"}); len(got) != 0 {
		t.Errorf("another solver meets %v", got)
	}
	for n := range model.MaxEarlier {
		fail(fmt.Sprint(n))
	}
	if got := earlier(Submission{UserID: 1, Problem: "dice"}); len(got) != model.MaxEarlier || got[len(got)-1].Data != "0" {
		t.Errorf("kept %d cases, want the newest %d", len(got), model.MaxEarlier)
	}
}

func TestDisagreementsAreRecordedOnce(t *testing.T) {
	c := newContest(t, 1)
	d := Disagreement{Problem: "dice", Code: "code", Seed: 1<<64 - 1}
	d.Interp, d.Native = model.WrongAnswer, model.Accepted
	c.ok(c.AddDisagreement(t.Context(), d))
	c.ok(c.AddDisagreement(t.Context(), d))
	got, err := c.Disagreements(t.Context(), 0, 0, 10)
	c.ok(err)
	if d.ID, d.SeenAt = 1, c.clock; len(got) != 1 || got[0] != d {
		t.Errorf("got %+v, want only %+v", got, d)
	}
}
