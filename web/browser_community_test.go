package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestBrowserVotingCommentingAndFollowing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	b := browsertest.Open(t, w.URL)
	b.SetCookies(w.solver.Cookies())

	b.Visit(w.fill("/problems/{slug}/solutions"))
	b.Focus("button.vote")
	b.Keys(kb.Enter)
	b.SeeIn(`button.vote[aria-pressed="true"]`, "Voted 1")
	b.Audit("solutions")

	b.Follow("1 comment")
	b.Fill("#body", "Dividing by six is **sly**.")
	b.Follow("Post comment")
	b.SeeIn(".comment:target strong", "sly")
	b.Audit("solution")

	b.Follow("Discussion")
	b.Follow("Hard")
	b.SeeIn(`.ballot [aria-pressed="true"]`, "Hard 1")
	b.Audit("discussion")
	b.Follow("Hard")
	b.WaitFor(`.ballot [aria-pressed="true"]`, 0)

	b.Follow("Leaderboard")
	b.SeeIn("tr.mine", "solver")
	b.Audit("leaderboard")
	b.Follow("rival")
	b.Follow("Follow")
	b.See("Unfollow", "Followers 1")
	b.Audit("profile")
	b.Visit(w.fill("/problems/{slug}/solutions"))
	b.Follow("Following")
	b.WaitFor(".solution", 1)
	b.SeeIn(".solution", spoiler)
}

func TestBrowserProposalThroughToItsFirstSolve(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	author, moderator, solver := site.User("inventor"), site.Moderator("moderator"), site.User("solver")
	b := browsertest.Open(t, site.URL)
	yaml := strings.Replace(proposal.Example, "Count the sixes", "Lucky sixes", 1)

	b.SetCookies(author.Cookies())
	b.Visit("/propose")
	b.Follow("Write a problem")
	b.Fill("#slug", "lucky-sixes")
	b.Fill("#yaml", strings.Replace(yaml, "want: 2", "want: 3", 1))
	b.Follow("Send for review")
	b.See("Your draft is saved")
	b.SeeIn("#findings", "want: 3")
	b.SeeIn("#preview", "Lucky sixes")
	b.Audit("proposal-draft")
	b.Fill("#yaml", yaml)
	b.Follow("Send for review")
	b.See("Awaiting review", "It passes")

	b.SetCookies(moderator.Cookies())
	b.Visit("/moderation")
	b.Follow("Lucky sixes")
	b.Audit("proposal-review")
	b.Follow("Approve and publish")
	b.See("The problem is live")

	b.SetCookies(solver.Cookies())
	b.Visit("/")
	b.Click("summary:has(~ #track-community)")
	b.Follow("Lucky sixes")
	b.See("inventor")
	b.Fill(".cm-content", webtest.Solution)
	b.Press("Submit")
	b.See("Accepted")
	b.Visit("/users/solver")
	b.SeeIn("table", "Lucky sixes")
}

func TestBrowserAccountAndModerationPages(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	b := browsertest.Open(t, w.URL)
	b.Tolerate("status of 403")

	b.Visit(w.fill("/problems/{slug}/solutions"))
	b.Audit("gate")
	b.Follow("Sign up")
	b.Audit("signup")
	b.Follow("Log in")
	b.Keys("moderator" + kb.Tab + webtest.Password + kb.Enter)
	b.See("No spoilers", "moderator")

	b.Visit("/settings")
	b.Follow("Create token")
	b.WaitUntil(`document.activeElement.value?.startsWith("fore_")`)
	b.Audit("settings")

	b.Visit("/moderation/comments")
	b.Follow("Hide")
	b.See("Unhide")
	b.Audit("moderation-comments")
	b.Follow("Accounts")
	b.Fill("#name", "RIVAL")
	b.Follow("Find")
	b.Follow("Suspend")
	b.See("Lift suspension")
	b.Audit("moderation-accounts")
}
