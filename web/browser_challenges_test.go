package web_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/ratelimit"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/limits"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

func TestBrowserChallengeTopplesARecordAndAModeratorUndoesIt(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, webtest.GapProblem)
	holder, rival, moderator := site.User("holder"), site.User("rival"), site.Moderator("moderator")
	record := holder.Solve(webtest.GapSlug, webtest.GapWrong)
	rival.Solve(webtest.GapSlug, webtest.GapRight)
	const problem, leader = "/problems/" + webtest.GapSlug, "tbody tr:first-child"
	b := browsertest.Open(t, site.URL)
	b.Tolerate("status of 400")

	b.SetCookies(rival.Cookies())
	b.Visit("/leaderboard?board=golf")
	b.SeeIn(leader, "holder")
	board := b.Text("tbody")
	b.Visit(fmt.Sprint("/solutions/", record))
	b.Press("Challenge this solution")
	b.See("every item of scores must be from -100 to 100", "edge.AllIn(scores, -100, 100)", "Best([]int{3, 7, 5})")
	send := func(input string) {
		b.Fill("[name=input]", input)
		b.Follow("Send the challenge")
	}
	send("Best([]int{50})")
	b.See("the solution got it right")
	send("Best([]int{-500})")
	b.SeeIn(".field-error", "not valid")
	b.WaitUntil(`document.querySelector("[name=input]").value === "Best([]int{-500})"`)
	b.Audit("challenge-form")
	send("Best([]int{-5, -2})")
	b.See("Your challenge stands", "got 0, want -2")
	b.Snapshot("challenges")
	b.Visit("/leaderboard?board=golf")
	b.SeeIn(leader, "rival")
	b.WaitFor("tbody tr", 1)
	b.Visit("/users/rival")
	b.SeeIn("#challenges", "Best score")
	b.Snapshot("challenger-profile")
	site.Guest().Get(problem).Says("1 hidden case", "rival")
	site.Guest().Get(problem + "/challenges").Says("rival").Lacks("Best(")

	b.SetCookies(holder.Cookies())
	b.Visit("/inbox")
	b.See("Best([]int{-5, -2})")
	b.Follow("rival's challenge toppled your solution")
	b.See("It fails on Best([]int{-5, -2}): got 0, want -2. The challenger was rival.")
	b.Snapshot("toppled")
	traced := webtest.JSON(map[string]any{"code": webtest.GapWrong, "test": 1})
	holder.API(http.MethodPost, problem+"/trace", traced).Is(http.StatusOK).Says("The code fails this test.")

	b.SetCookies(moderator.Cookies())
	b.Visit("/moderation/challenges")
	b.Press("Take this case back")
	b.Fill("[name=reason]", "Scores were never meant to be negative.")
	b.Audit("moderated-challenges")
	b.Follow("Take it back")
	b.See("Taken back by moderator", "never meant")
	b.Snapshot("challenge-taken-back")

	b.SetCookies(rival.Cookies())
	b.Visit("/leaderboard?board=golf")
	if restored := b.Text("tbody"); restored != board {
		t.Errorf("the board was\n%s\nand is\n%s", board, restored)
	}
	holder.Get("/inbox").Says("A moderator took back a challenge")
	holder.Get(problem).Lacks("The challenger was", "hidden case</a>")
	rival.Post(fmt.Sprintf("/solutions/%d/challenge", record), "input", "[]int{ -5, -0x2 }").Is(http.StatusConflict).Says("has taken that input back")

	contract := loadContract(t, site)
	won := rival.API(http.MethodPost, fmt.Sprintf("/solutions/%d/challenge", record), `{"input": "[]int{-1}"}`).Is(http.StatusCreated)
	contract.check(t, won)
	contract.check(t, holder.API(http.MethodGet, fmt.Sprint("/submissions/", record), "").Is(http.StatusOK))
	contract.check(t, holder.API(http.MethodGet, "/notifications", "").Is(http.StatusOK))
	contract.check(t, rival.API(http.MethodGet, "/me/export", "").Says("never meant"))
	if outcome := webtest.Decode[apiv1.ChallengeOutcome](won); !outcome.Succeeded || outcome.Failure.Verdict != model.WrongAnswer {
		t.Errorf("the API answers %s", won.Body)
	}
}

func TestChallengesAreRateLimited(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, webtest.GapProblem, func(config *web.Config) {
		config.Limits.Rates = map[limits.Name]ratelimit.Rate{limits.Challenges: {N: 1, Period: time.Hour}}
	})
	rival := site.User("rival")
	site.Accept(&rival.User, webtest.GapSlug, 30)
	path := fmt.Sprintf("/solutions/%d/challenge", site.Accept(site.Account("holder", false), webtest.GapSlug, 20))
	rival.Post(path, "input", "\xff").Is(http.StatusBadRequest)
	rival.Post(path, "input", "Best(typed)").Is(http.StatusTooManyRequests).Says("Too many challenges", "Best(typed)")
	rival.API(http.MethodPost, path, `{"input": "nil"}`).Is(http.StatusTooManyRequests)
}
