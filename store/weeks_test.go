package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

func TestAWeeksBoardEqualsARecomputation(t *testing.T) {
	for seed := range uint64(4) {
		r := newRankingTrial(t, seed)
		actions := []func(){r.solveAtRandom, r.solveAtRandom, r.solveAtRandom, r.rejudgeAtRandom, r.withdrawAtRandom, r.changeUser}
		var holes []model.FeaturedHole
		sent, compared := map[int64]time.Time{}, 0
		for step := range 150 {
			r.observe()
			r.clock = r.clock.Add(4 * time.Hour)
			if step == 0 {
				r.solveAtRandom()
			} else {
				oneOf(r.random, actions)()
			}
			if last := r.solutions[len(r.solutions)-1].id; sent[last].IsZero() {
				sent[last] = r.clock
			}
			// A hole is chosen some way into its week, when some have played it already.
			if week := model.WeekOf(r.clock); step%10 == 0 && (holes == nil || holes[len(holes)-1].Week != week) {
				hole, err := r.ChooseHole(t.Context(), week, []string{"dice", "doors"})
				r.ok(err)
				holes = append(holes, hole)
			}
			if step%5 == 0 {
				for _, hole := range holes {
					compared += r.compareWeek(hole, sent)
				}
			}
		}
		if compared < 50 {
			t.Errorf("seed %d: only %d entries were compared", seed, compared)
		}
	}
}

// weekBoard works a board out from all the solutions.
func (r *rankingTrial) weekBoard(hole model.FeaturedHole, sent map[int64]time.Time) []model.WeekEntry {
	best := map[int64]model.WeekEntry{}
	for _, s := range r.solutions {
		counts := s.passing && !s.withdrawn && !s.copied && !r.users[s.user].suspended
		golf, at := int(s.scores[Golf]), sent[s.id]
		if old, played := best[s.user]; counts && s.problem == hole.Problem && model.WeekOf(at) == hole.Week && (!played || golf < old.Golf) {
			best[s.user] = model.WeekEntry{UserID: s.user, User: fmt.Sprint("user", s.user), Golf: golf, SubmittedAt: fromMillis(at.UnixMilli())}
		}
	}
	board := slices.SortedFunc(maps.Values(best), func(a, b model.WeekEntry) int {
		return cmp.Or(a.Golf-b.Golf, a.SubmittedAt.Compare(b.SubmittedAt))
	})
	for i := range board {
		board[i].Rank = 1 + slices.IndexFunc(board, func(e model.WeekEntry) bool { return e.Golf == board[i].Golf })
	}
	return board
}

func (r *rankingTrial) compareWeek(hole model.FeaturedHole, sent map[int64]time.Time) (entries int) {
	want, viewer := r.weekBoard(hole, sent), r.anyUser()
	own := slices.IndexFunc(want, func(e model.WeekEntry) bool { return e.UserID == viewer })
	var got []model.WeekEntry
	for page, more := (model.Page{Number: 1, Size: 2}), true; more; page.Number++ {
		board, err := r.WeekBoard(r.t.Context(), hole.ID, viewer, page)
		r.ok(err)
		if (board.Own == nil) != (own < 0) || own >= 0 && *board.Own != want[own] {
			r.t.Fatalf("week %v: user %d's own row is %+v in %+v", hole.Week, viewer, board.Own, want)
		}
		got, more = append(got, board.Items...), board.More
	}
	listed, err := r.FeaturedHoles(r.t.Context(), hole.Week, 0, 1)
	r.ok(err)
	if !slices.Equal(got, want) || listed[0].Players != len(want) || len(want) > 0 && *listed[0].Leader != want[0] {
		r.t.Fatalf("week %v, listed as %+v:\n got %+v\nwant %+v", hole.Week, listed[0], got, want)
	}
	return len(want)
}

func TestAWeekRunsFromMondayAndKeepsTheEarlierOfEqualScores(t *testing.T) {
	c := newContest(t, 3)
	monday := time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)
	week := model.WeekOf(monday.Add(-time.Hour).In(time.FixedZone("", -5*3600)).AddDate(0, 0, 7))
	if !week.Start.Equal(monday) {
		t.Fatalf("the week starts at %v", week.Start)
	}
	submitAt := func(at time.Time, user int64, golf int) {
		c.clock = at.Add(-time.Second)
		c.submit(user, "dice", confirmedReport(fmt.Sprint(user, golf), golf, 1))
	}
	submitAt(monday.Add(-time.Millisecond), 1, 10)
	submitAt(monday, 2, 20)
	hole, err := c.ChooseHole(t.Context(), week, []string{"dice"})
	c.ok(err)
	submitAt(monday.Add(time.Hour), 3, 20)
	submitAt(monday.Add(2*time.Hour), 2, 20)
	// The holder of the record has a score of this week only once they send something.
	submitAt(week.End().Add(-time.Millisecond), 1, 30)
	submitAt(week.End(), 3, 5)

	board, err := c.WeekBoard(t.Context(), hole.ID, 0, model.Page{Number: 1, Size: 9})
	c.ok(err)
	var got []string
	for _, e := range board.Items {
		got = append(got, fmt.Sprintf("%d %s %d", e.Rank, e.User, e.Golf))
	}
	if want := []string{"1 user2 20", "1 user3 20", "3 user1 30"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := c.ChooseHole(t.Context(), model.WeekOf(week.End()), []string{"unknown"}); !errors.Is(err, ErrNotFound) {
		t.Errorf("choosing a problem that is not public: %v", err)
	}
}
