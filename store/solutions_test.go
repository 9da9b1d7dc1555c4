package store

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

func (c *contest) listedIDs(q SolutionQuery) (ids []int64, more bool) {
	c.t.Helper()
	q.Problem = "dice"
	page, err := c.Solutions(c.t.Context(), q)
	c.ok(err)
	for _, s := range page.Solutions {
		ids = append(ids, s.ID)
	}
	return ids, page.More
}

func TestACopyEarnsOnlyTheSolve(t *testing.T) {
	c := newContest(t, 3)
	original := c.submit(1, "dice", confirmedReport("clever", 20, 9))
	if twin := c.submit(2, "dice", confirmedReport("clever", 20, 9)); twin.Copied || twin.After.Golf.Score != 1000 {
		t.Errorf("found before it could be read: %+v", twin)
	}
	c.submit(3, "dice", confirmedReport("plain", 40, 19))
	before := c.standingOf(3)
	// Having been withdrawn does not make it unread.
	c.ok(c.WithdrawSolution(t.Context(), 1, original.ID, true))
	copied := c.submit(3, "dice", confirmedReport("clever", 20, 9))
	_, err := c.VoteSolution(t.Context(), 2, copied.ID, true)
	c.ok(err)
	if after := c.standingOf(3); !copied.Copied || after.Golf.Score != before.Golf.Score || after.Overall.Score != before.Overall.Score {
		t.Errorf("copied is %v, and the standing went from %+v to %+v", copied.Copied, before, after)
	}
}

func TestSolutionsArePagedGroupedAndFiltered(t *testing.T) {
	c := newContest(t, 4)
	a := c.submit(1, "dice", confirmedReport("a", 30, 9)).ID
	b := c.submit(2, "dice", confirmedReport("b", 20, 9)).ID
	twin := c.submit(3, "dice", confirmedReport("a", 30, 9)).ID
	d := c.submit(4, "dice", confirmedReport("d", 10, 9)).ID
	c.ok(c.write(t.Context(), func(t *txn) error { return t.exec(`INSERT INTO follows VALUES (4, 3), (4, 2), (2, 1), (2, 3)`) }))

	for name, test := range map[string]struct {
		query SolutionQuery
		want  []int64
		more  bool
	}{
		"first page":         {SolutionQuery{ViewerID: 4, Limit: 2}, []int64{d, b}, true},
		"last page":          {SolutionQuery{ViewerID: 4, Offset: 2, Limit: 2}, []int64{a}, false},
		"followed":           {SolutionQuery{ViewerID: 4, Followed: true, Limit: 9}, []int64{b, twin}, false},
		"followed by date":   {SolutionQuery{ViewerID: 4, Followed: true, Order: ByDate, Limit: 9}, []int64{twin, b}, false},
		"followed and alike": {SolutionQuery{ViewerID: 2, Followed: true, Limit: 9}, []int64{a}, false},
		"one group":          {SolutionQuery{ViewerID: 4, Like: twin, Limit: 9}, []int64{a, twin}, false},
	} {
		if got, more := c.listedIDs(test.query); !slices.Equal(got, test.want) || more != test.more {
			t.Errorf("%s: got %v, more %v; want %v, %v", name, got, more, test.want, test.more)
		}
	}
}

func TestWhoMayReadOrWithdrawASolution(t *testing.T) {
	c := newContest(t, 3)
	best := c.submit(1, "dice", confirmedReport("a", 30, 9))
	worse := c.submit(1, "dice", confirmedReport("b", 50, 9))
	c.submit(2, "dice", confirmedReport("c", 30, 9))
	c.submit(3, "dice", interpretedReport("d", 30, 9, true))

	if _, err := c.Solution(t.Context(), 3, best.ID); !errors.Is(err, model.ErrLocked) {
		t.Errorf("before confirmation: %v", err)
	}
	if _, err := c.Solution(t.Context(), 2, worse.ID); !errors.Is(err, ErrNotFound) {
		t.Errorf("another's unlisted solution: %v", err)
	}
	if got, err := c.Solution(t.Context(), 1, worse.ID); err != nil || got.Code != worse.Code {
		t.Errorf("one's own unlisted solution: %+v, %v", got, err)
	}
	if err := c.WithdrawSolution(t.Context(), 2, best.ID, true); !errors.Is(err, ErrNotFound) {
		t.Errorf("withdrawing another's solution: %v", err)
	}
}

func TestWithdrawingTakesResubmissionsAlong(t *testing.T) {
	c := newContest(t, 1)
	var last Submission
	for range 2 {
		sub, err := c.AddSubmission(t.Context(), 1, "dice", "the same code")
		c.ok(err)
		last = c.judge(sub.ID, Judge, confirmedReport("a", 30, 9)).Submission
		c.clock = c.clock.Add(time.Second)
	}
	failing := c.submit(1, "dice", confirmedReport("b", 10, 9))
	c.judge(failing.ID, Rejudge, failedReport(model.WrongAnswer))
	c.ok(c.WithdrawSolution(t.Context(), 1, last.ID, true))

	if ids, _ := c.listedIDs(SolutionQuery{ViewerID: 1, Limit: 9}); len(ids) != 0 || c.standingOf(1).Solved.Score != 1 {
		t.Errorf("listed %v with standing %+v, want none listed and the problem still solved", ids, c.standingOf(1))
	}
	own, err := c.OwnSolutions(t.Context(), 1, "dice")
	c.ok(err)
	if len(own) != 3 || !own[0].Failing || !own[1].Withdrawn || !own[2].Withdrawn {
		t.Errorf("own solutions = %+v", own)
	}
}

func TestPrivateProblemsEarnNothing(t *testing.T) {
	c := newContest(t, 1)
	c.ok(c.SyncPrivateProblem(t.Context(), ProblemInfo{Slug: "c1.secret", Version: "v1", Difficulty: "hard"}))
	outcome := c.submit(1, "c1.secret", confirmedReport("a", 30, 9))
	stats, err := c.ProblemStats(t.Context())
	c.ok(err)
	if _, shown := stats["c1.secret"]; shown || outcome.After != (Standing{}) || c.progressOf(1, "c1.secret") != Unlocked {
		t.Errorf("stats %v, standing %+v", stats, outcome.After)
	}
}

func TestRanksHoldAcrossPagesOfACrowd(t *testing.T) {
	c := newContest(t, 0)
	c.ok(c.Populate(t.Context(), model.Sample{Users: 200, Submissions: 2500, Problems: crowdProblems(20)}))
	c.ok(Check(t.Context(), c.path))
	for _, board := range []Board{OverallBoard, SolvedBoard, GolfBoard} {
		var all []LeaderboardEntry
		for total := 1; len(all) < total; {
			page, err := c.Leaderboard(t.Context(), board, 0, len(all), 7)
			if total = page.Total; err != nil || len(page.Entries) == 0 {
				t.Fatalf("%s board from %d of %d: %v", board, len(all), total, err)
			}
			all = append(all, page.Entries...)
		}
		seen := map[int64]bool{}
		for _, e := range all {
			want := 1 + slices.IndexFunc(all, func(o LeaderboardEntry) bool { return o.Score <= e.Score })
			own, err := c.Leaderboard(t.Context(), board, e.UserID, 0, 0)
			if err != nil || e.Rank != want || *own.Own != e || seen[e.UserID] {
				t.Fatalf("%s board: %+v, own row %+v, %v; want rank %d, once", board, e, own.Own, err, want)
			}
			seen[e.UserID] = true
		}
	}
}

func TestHistogramScoreKeepsTwoDigits(t *testing.T) {
	for score, want := range map[int64]int64{0: 0, 99: 99, 100: 100, 109: 100, 987654: 980000, 1<<63 - 1: 92e17} {
		if got := HistogramScore(score); got != want {
			t.Errorf("HistogramScore(%d) = %d, want %d", score, got, want)
		}
	}
}
