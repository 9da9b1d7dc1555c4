package web_test

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/store"
)

// wantSolutions checks whose solutions a query lists, in order.
func wantSolutions(t *testing.T, viewer *webtest.Client, query, want string) {
	t.Helper()
	var got []string
	for _, s := range webtest.Decode[apiv1.Solutions](viewer.API("GET", "/problems/"+webtest.Slug+"/solutions?"+query, "")).Solutions {
		got = append(got, s.User)
	}
	if strings.Join(got, " ") != want {
		t.Errorf("solutions?%s: by %q, want %q", query, got, want)
	}
}

func TestSolutionsAreSortedGroupedAndFiltered(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.newcomer.Solve(webtest.Slug, strings.ReplaceAll(rivalCode, spoiler, "n"))
	wantSolutions(t, w.solver, "", "rival solver")
	wantSolutions(t, w.solver, "sort=chars", "newcomer solver")
	w.solver.Get(w.fill("/problems/{slug}/solutions")).Says("1 other wrote the same", markup, "Each solver's best golf", "(You)")
	w.solver.Get(w.fill("/solutions/{solution}")).Says("newcomer")

	for range 2 {
		w.rival.Post(w.fill("/solutions/{own-solution}/vote"), "on", "true").Is(303)
	}
	wantSolutions(t, w.solver, "sort=votes", "solver rival")
	w.rival.API("GET", w.fill("/solutions/{own-solution}"), "").Says(`"votes":1,"voted":true`)

	w.solver.Get(w.fill("/problems/{slug}/solutions?from=following")).Says("Nothing from people you follow")
	w.solver.Post("/users/NEWCOMER/follow").RedirectsTo("/users/newcomer")
	w.solver.Post("/users/solver/follow").Is(403)
	wantSolutions(t, w.solver, "from=following", "newcomer")
}

func TestWithdrawnAndUnsharedSolutionsAreClosed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, change := range []struct{ path, field, hide, show string }{
		{w.fill("/solutions/{solution}/withdraw"), "on", "true", "false"},
		{"/settings/sharing", "shares", "", "on"},
	} {
		w.rival.Post(change.path, change.field, change.hide).Is(303)
		wantSolutions(t, w.solver, "", "solver")
		for _, path := range []string{"/solutions/{solution}", "/api/v1/solutions/{solution}/comments", "/api/v1/solutions/{solution}/alike"} {
			w.solver.Get(w.fill(path)).Is(404)
		}
		w.rival.Get(w.fill("/solutions/{solution}")).Is(200).Says(spoiler)
		w.rival.Post(change.path, change.field, change.show).Is(303)
		wantSolutions(t, w.solver, "", "rival solver")
	}
}

func TestComments(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	page := w.fill("/problems/{slug}/discussion")
	w.solver.Post(page, "body", " \r\n ").Is(400).Says("cannot be empty")
	long := strings.Repeat("é", 4001)
	w.solver.Post(page, "body", long).Is(400).Says("at most 4000 characters", long)
	w.solver.Post(page, "body", "So **neat**.\r\n").Is(303)
	w.rival.Get(page).Says(spoiler).Find(`<strong>neat</strong>`)
	w.rival.Get(w.fill("/solutions/{solution}")).Lacks("neat")

	w.moderator.Post(w.fill("/moderation/comments/{comment}/hide"), "on", "true").Is(303)
	w.solver.Get(page).Says("Hidden by a moderator").Lacks(spoiler)
	w.solver.API("GET", w.fill("/problems/{slug}/comments"), "").Says(`"hidden":true`).Lacks(spoiler)
	w.moderator.Post(w.fill("/moderation/comments/{comment}/hide"), "on", "false").Is(303)
	w.solver.Get(page).Says(spoiler)

	for range 100 {
		if answer := w.solver.Post(page, "body", "Once more"); answer.Status != 303 {
			answer.Is(429).Find(`Once more</textarea>`)
			return
		}
	}
	t.Error("100 comments at once were not limited")
}

func TestTheCommunitysDifficultyReplacesTheAuthors(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	path := "/problems/" + webtest.Slug
	want := func(difficulty string) {
		t.Helper()
		site.Guest().API("GET", path, "").Says(`"difficulty":"` + difficulty + `"`)
		points := webtest.Decode[apiv1.Leaderboard](site.Guest().API("GET", "/leaderboard", "")).Entries[0].Score
		if weight := store.Weight(difficulty); points < weight || points > weight*3/2 {
			t.Errorf("a %s problem gives %d points", difficulty, points)
		}
	}
	var voter *webtest.Client
	for i, vote := range []string{"hard", "trivial", "HARD", "medium", "hard"} {
		voter = site.User(fmt.Sprint("voter", i))
		voter.Solve(webtest.Slug, webtest.Solution)
		want("easy")
		voter.Post(path+"/rating", "difficulty", vote).Is(303)
		voter.Post(path+"/rating", "quality", fmt.Sprint(1+i)).Is(303)
	}
	want("hard")
	voter.Get(path+"/discussion").Says("averages 3.0 from 5 votes", "Solvers say hard")
	voter.API("PUT", path+"/rating", `{"difficulty": "easy", "quality": 0}`).Says(`"quality_votes":4`)
	want("medium")
	for _, body := range []string{`{}`, `{"quality": 6}`, `{"quality": 2.5}`, `{"difficulty": "brutal"}`} {
		voter.API("PUT", path+"/rating", body).Is(400)
	}
	site.Moderator("moderator").Post("/moderation/users/voter0/suspend").Is(303)
	want("easy")
}

func TestSuspension(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.moderator.Post("/moderation/users/RIVAL/suspend", "on", "true").Is(303)
	w.rival.Get("/settings").Is(303)
	w.rival.API("GET", "/me", "").Is(403).Says("suspended")
	w.rival.Post("/login", "name", "rival", "password", webtest.Password).Is(403).Says("suspended")
	w.Guest().Get(w.fill("{reset-path}")).Is(403)
	w.solver.Get("/leaderboard").Lacks("rival")
	w.solver.Get(w.fill("/problems/{slug}/solutions")).Lacks(spoiler)
	w.solver.Get(w.fill("/problems/{slug}/discussion")).Lacks(spoiler)

	w.moderator.Post("/moderation/users/rival/suspend", "on", "false").Is(303)
	w.solver.Get("/leaderboard").Says("rival")
	link := w.moderator.Post("/moderation/users/rival/reset").Find(`/reset/[A-Z0-9]+`)
	w.rival.Post(link, "password", "a fresh start").RedirectsTo("/")
	w.rival.Get("/settings").Is(200)
	w.Guest().Get(link).Is(404)
}

func TestLeaderboardSharesRanksAndAlwaysShowsYourRow(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for page := range 2 {
		board := webtest.Decode[apiv1.Leaderboard](w.solver.API("GET", fmt.Sprint("/leaderboard?board=solved&per_page=1&page=", page+1), ""))
		if len(board.Entries) != 1 || board.Entries[0].Rank != 1 || board.You.User != "solver" || board.More != (page == 0) {
			t.Errorf("page %d is %+v", page+1, board)
		}
	}
	w.solver.Get("/leaderboard?board=golf&page=2").Says("1000 × best ÷ yours").Find(`<tfoot[^>]*><tr class="mine">`)
	w.newcomer.Get("/leaderboard").Says("You have no points here yet")
}

func TestFeedListsTheNewestProblemFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Advance(time.Hour)
	w.moderator.Post(w.fill("/proposals/{own-proposal}/approve"), "revision", "1").Is(303)
	var feed struct {
		XMLName xml.Name `xml:"http://www.w3.org/2005/Atom feed"`
		Entries []struct {
			ID      string `xml:"id"`
			Title   string `xml:"title"`
			Author  string `xml:"author>name"`
			Content string `xml:"content"`
		} `xml:"entry"`
	}
	if err := xml.Unmarshal([]byte(w.Guest().Get("/feed.atom").Body), &feed); err != nil || len(feed.Entries) < 2 {
		t.Fatalf("the feed is %+v: %v", feed, err)
	}
	if e := feed.Entries[0]; e.ID != w.URL+"/problems/proposed" || e.Title != markup || e.Author != "solver" || strings.Contains(e.Content, markup) {
		t.Errorf("the first entry is %+v", e)
	}
}
