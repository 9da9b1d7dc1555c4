package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

const sixesPage = "/problems/" + webtest.Slug

func TestARefusedFormKeepsItsCode(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, func(config *web.Config) { config.RunsPerMinute = 1 })
	user := site.User("ada")
	user.Post(sixesPage, "action", "run", "code", webtest.Solution).Is(http.StatusOK).Says("Visible tests pass").Lacks("Accepted")

	for _, path := range []string{sixesPage, "/scratchpad"} {
		limited := user.Post(path, "action", "run", "code", "// keep me").Is(http.StatusTooManyRequests).Says("// keep me")
		if limited.Header.Get("Retry-After") == "" {
			t.Errorf("%s: no Retry-After", path)
		}
		user.Post(path, "action", "run", "code", "// keep me"+strings.Repeat("!", snippet.MaxBytes)).
			Is(http.StatusRequestEntityTooLarge).Says("// keep me", "larger than 64 KiB")
		user.Post(path, "action", "format", "code", "func keepMe( {").Is(http.StatusBadRequest).Says("func keepMe( {", "Line 1")
		user.Post(path, "action", "dance", "code", "// keep me").Is(http.StatusBadRequest).Says("// keep me", "no action")
	}
	// Live tests and formatting have limits of their own.
	user.Post(sixesPage, "action", "live", "code", webtest.Solution).Is(http.StatusOK).Says("Provisional")
	user.Post(sixesPage, "action", "format", "code", "var x=1\r\n").Is(http.StatusOK).Says("var x = 1")
}

func TestAcceptanceComparesScoresAndRanks(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	const short = "func CountSixes(dice []int) (sixes int) { for _, die := range dice { if die == 6 { sixes++ } }; return }"
	site.User("rival").Solve(webtest.Slug, short)
	user := site.User("ada")
	user.Post(sixesPage, "action", "submit", "code", webtest.Solution).Is(http.StatusOK).
		Says("Accepted", "Best is 32", "Your rank#2", "New on the board", "Solved")
}

func TestHistoryIsPagedAndMarksWhatNowFails(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, func(config *web.Config) { config.Catalog = catalog.Of() })
	publish := func(yaml string) {
		if err := site.Catalog.Add(must(kinds.Format().Parse(webtest.Slug+".yaml", []byte(yaml)))(t)); err != nil {
			t.Fatal(err)
		}
	}
	publish(proposal.Example)
	user := site.User("ada")
	id := user.Solve(webtest.Slug, webtest.Solution+"// the first")
	for i := range 10 {
		user.Post(sixesPage, "action", "submit", "code", fmt.Sprint("// attempt ", i)).Is(http.StatusOK)
	}
	user.Get(sixesPage).Says("// attempt 9", "Solved").Lacks("// the first")

	publish(proposal.Example + "require: [switch]\n")
	for deadline := time.Now().Add(3 * time.Minute); !strings.Contains(user.Get("/").Text(), "no longer passes"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("no notice came of the rejudged solution")
		}
	}
	user.Get(sixesPage+"?page=2").Says("No longer passes", "switch")
	user.Get(fmt.Sprint(sixesPage, "/submissions/", id)).Says("// the first", "accepted once")
	user.Post(fmt.Sprintf("/notices/%d/dismiss", id)).RedirectsTo("/")
	user.Get("/").Lacks("no longer passes")
}

func TestTheProblemListFilters(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	solver, newcomer := site.User("ada"), site.User("bob")
	solver.Solve(webtest.Slug, webtest.Solution)
	for _, c := range []struct {
		who    *webtest.Client
		query  string
		listed bool
	}{
		{solver, "q=+SIXES+count", true}, {solver, "q=sixes+sevens", false},
		{solver, "tag=Dice", true}, {solver, "tag=cards", false},
		{solver, "difficulty=Easy", true}, {solver, "difficulty=hard", false},
		{solver, "status=solved", true}, {solver, "status=unsolved", false},
		{newcomer, "status=solved", false}, {newcomer, "status=unsolved&tag=&q=", true},
	} {
		if got := !strings.Contains(c.who.Get("/?"+c.query).Is(http.StatusOK).Text(), "No problem matches"); got != c.listed {
			t.Errorf("%s as %s: listed is %v", c.query, c.who.Name, got)
		}
	}
	solver.Get("/?difficulty=brutal").Is(http.StatusBadRequest).Says("trivial, easy, medium, hard")
}
