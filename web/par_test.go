package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

// sixesAs is the example problem under another name, with some of its text replaced.
func sixesAs(t *testing.T, slug string, oldNew ...string) *spec.Problem {
	text := strings.NewReplacer(append(oldNew, "Count the sixes", strings.ToUpper(slug[:1])+strings.ReplaceAll(slug[1:], "-", " "))...).Replace(proposal.Example)
	return must(kinds.Format().Parse(slug+".yaml", []byte(text)))(t)
}

// newCourse starts a site, at the start of a week, whose hole of the week is lucky-sixes, with a par of 40.
func newCourse(t *testing.T) *webtest.Site {
	site := webtest.New(t, func(c *web.Config) {
		c.Catalog = catalog.Of(
			sixesAs(t, "lucky-sixes", "tags: [dice]", "tags: [golf]\ntrack: dice\npar: 40"),
			sixesAs(t, "more-sixes", "tags: [dice]", "track: dice\npar: 30"),
			sixesAs(t, "sixes-by-the-score-and-by-the-dozen", "tags: [dice]", "track: dice\npar: 25"),
			sixesAs(t, "no-par-given", "tags: [dice]", "track: dice"),
			sixesAs(t, "no-par-at-all", "tags: [dice]", "track: loops\nforbid: [loops]", "accepted:", "rejected:", "  rejected:\n", ""),
			sixesAs(t, "far-off", "tags: [dice]", "track: later\npar: 9"),
		)
	})
	site.Advance(model.WeekOf(site.Store.Now()).End().Sub(site.Store.Now()))
	return site
}

func TestAScorecardHasOnlyWhatCounts(t *testing.T) {
	t.Parallel()
	site := newCourse(t)
	ann, rival, guest := site.Account("ann", false), site.Account("rival", false), site.Guest()
	site.Accept(rival, "more-sixes", 21)
	site.Accept(ann, "more-sixes", 33)
	site.Accept(ann, "more-sixes", 21) // a copy
	site.Accept(ann, "lucky-sixes", 35)
	site.Accept(ann, "no-par-at-all", 50)
	withdrawn := site.Accept(ann, "sixes-by-the-score-and-by-the-dozen", 10)
	webtest.Want(t, "withdrawing", site.Store.WithdrawSolution(t.Context(), ann.ID, withdrawn, true), "")

	card := func() (holes map[string]string, total apiv1.Round) {
		profile := webtest.Decode[apiv1.Profile](guest.API(http.MethodGet, "/users/ann", ""))
		holes = map[string]string{}
		for _, track := range profile.Tracks {
			for _, h := range track.Holes {
				holes[h.Problem] = fmt.Sprint(h.Solved, h.Par, h.Golf, h.ToPar)
			}
		}
		return holes, profile.Total
	}
	holes, total := card()
	for slug, want := range map[string]string{
		"lucky-sixes": "true 40 35 −5", "more-sixes": "true 30 33 +3", "sixes-by-the-score-and-by-the-dozen": "true 25 0 <nil>",
		"no-par-given": "false 41 0 <nil>", "no-par-at-all": "true 0 50 <nil>",
	} {
		if holes[slug] != want {
			t.Errorf("%s: got %q, want %q", slug, holes[slug], want)
		}
	}
	if want := (apiv1.Round{Holes: 2, Par: 70, Golf: 68, ToPar: -2}); total != want {
		t.Errorf("the total is %+v, want %+v", total, want)
	}
	guest.Get("/users/ann").Says("2 under par after 2 holes", "solved, no score", "1 track still to start")
	guest.Get("/problems/no-par-at-all").Is(http.StatusOK).Lacks("Par ")

	webtest.Want(t, "suspending", site.Store.SetSuspended(t.Context(), ann.ID, true), "")
	if holes, total := card(); total.Holes != 0 || holes["lucky-sixes"] != "true 40 0 <nil>" {
		t.Errorf("a suspended user has %v, in all %+v", holes, total)
	}
}

func TestParFollowsItsFileWithNoRejudging(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	ann := site.User("ann")
	serve := func(oldNew ...string) {
		webtest.Want(t, "serving", site.Catalog.Add(sixesAs(t, "edited", oldNew...)), "")
	}
	serve()
	id := site.Accept(&ann.User, "edited", 41)
	expect := func(par int, words string) {
		t.Helper()
		score := webtest.Decode[apiv1.Submission](ann.API(http.MethodGet, fmt.Sprint("/submissions/", id), "")).Result.Score
		problem := webtest.Decode[apiv1.Problem](ann.API(http.MethodGet, "/problems/edited", ""))
		if score.Par != par || problem.Par != par || int(*score.ToPar) != 41-par {
			t.Errorf("the score is %+v and the problem's par %d, want %d", score, problem.Par, par)
		}
		ann.Get(fmt.Sprint("/problems/edited/submissions/", id)).Says(words)
	}
	expect(41, "Level with par")
	serve("return die == 6", "return (die == 6)")
	expect(43, "2 under par")
	serve("tags: [dice]", "par: 38")
	expect(38, "3 over par, and a pass all the same")
}

func TestTheWeekIsStoredAndItsBoardIsPublic(t *testing.T) {
	t.Parallel()
	site := newCourse(t)
	ann, week := site.User("ann"), model.WeekOf(site.Store.Now())
	site.Accept(site.Account("rival", false), "lucky-sixes", 20)
	result := webtest.Decode[model.Result](ann.API(http.MethodPost, "/problems/lucky-sixes/submit", webtest.CodeJSON(webtest.Solution)))
	if s := result.Score; s == nil || s.Par != 40 || int(*s.ToPar) != s.Golf-40 {
		t.Fatalf("got %+v with %+v", result, s)
	}
	board := webtest.Decode[apiv1.WeekBoard](ann.API(http.MethodGet, "/weeks/current?per_page=1", ""))
	if board.Problem != "lucky-sixes" || !board.More || *board.Entries[0].ToPar != -20 || board.You.Rank != 2 || board.Players != 2 {
		t.Errorf("got %+v", board)
	}
	ann.Get("/?q=far").Says("Far off").Lacks("Hole of the week")

	site.Advance(7 * 24 * time.Hour)
	guest := site.Copy(t).Guest()
	guest.Get("/weeks/"+week.Start.AddDate(0, 0, 3).Format(time.DateOnly)).Says("Lucky sixes", "This board closed", "rival", "ann").Lacks("CountSixes")
	weeks := webtest.Decode[apiv1.Weeks](guest.API(http.MethodGet, "/weeks", "")).Weeks
	if len(weeks) != 2 || weeks[0].Problem == "lucky-sixes" || weeks[0].Leader != nil || weeks[1].Week.Week != week.String() || weeks[1].Leader.User != "rival" {
		t.Errorf("got %+v", weeks)
	}
}

func TestASiteWithNothingToFeature(t *testing.T) {
	t.Parallel()
	guest := webtest.New(t, func(c *web.Config) {
		c.Catalog = catalog.Of(sixesAs(t, "small", "difficulty: easy", "difficulty: trivial"))
	}).Guest()
	guest.Get("/").Is(http.StatusOK).Lacks("Hole of the week")
	guest.Get("/weeks/current").Says("No hole this week")
	guest.API(http.MethodGet, "/weeks/current", "").Is(http.StatusNotFound)
}

func TestBrowserPlayingTheHoleOfTheWeek(t *testing.T) {
	t.Parallel()
	site := newCourse(t)
	ann := site.User("ann")
	for i, name := range []string{"birdie", "albatross", "a-rather-long-name-24ch"} {
		site.Accept(site.Account(name, false), "lucky-sixes", 26+2*(i/2))
	}
	site.Accept(&ann.User, "more-sixes", 34)
	site.Accept(&ann.User, "no-par-given", 41)
	b := browsertest.Open(t, site.URL)
	b.SetCookies(ann.Cookies())

	b.Visit("/")
	b.Follow("Play this hole")
	b.SeeIn(".facts", "Par 40")
	b.Fill(editor, webtest.Solution)
	b.Press("Submit")
	b.SeeIn(".par-line", "5 under par")
	b.Snapshot("par-acceptance")

	b.Follow("Hole of the week")
	b.SeeIn("tr.mine", "−5")
	b.Audit("week")
	b.Visit("/")
	b.SeeIn(".weekly .own-place", "ann")
	b.Snapshot("week-home")
	b.FollowIn(".weekly", "ann")
	b.SeeIn(".scorecard[open] tfoot", "−1")
	b.Audit("scorecards")
	b.Visit("/weeks")
	b.SeeIn("tbody", "birdie")
	b.Snapshot("weeks")
	b.Visit("/problems/lucky-sixes/solutions")
	b.SeeIn(".legend", "Par 40")
	b.Snapshot("par-solutions")
}
