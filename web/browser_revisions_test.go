package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestBrowserARevisionFromTwoTabsToItsNewAddress(t *testing.T) {
	t.Parallel()
	l := newLiveProblem(t)
	b := browsertest.Open(t, l.URL)
	b.Tolerate("status of 409")

	b.SetCookies(l.player.Cookies())
	b.Visit("/problems/sixes")
	b.Fill(editor, "// unfinished code")
	b.See(inAccount)
	b.Visit("/problems/sixes/discussion")
	b.Fill("#body", "An unsent remark.")

	b.SetCookies(l.author.Cookies())
	b.Visit("/problems/sixes")
	b.Follow("Revise it")
	newer := b.NewTab()
	newer.Visit(l.page)
	newer.Fill("#yaml", strings.Replace(proposal.Example, "Count the sixes", "From the newer tab", 1))
	newer.Follow("Save and check")
	newer.See("Draft revision")

	b.ComeBack()
	b.Fill("#slug", "every-six")
	b.Fill("#yaml", corrected)
	b.Follow("Send for review")
	b.SeeIn("#two-versions del", "From the newer tab")
	b.WaitFor("#two-versions :is(del, ins)", 2)
	holds(b, "#yaml", corrected)
	b.Audit("proposal-stale")
	b.Follow("keep the saved one")
	b.SeeIn("#changes ins", "From the newer tab")
	b.SeeIn(question, "Count every six")
	b.Press("Use this version")
	b.Follow("Send for review")
	b.See("Revision awaiting review")
	b.WaitFor(question, 0)

	b.SetCookies(l.moderator.Cookies())
	b.Visit("/problems/sixes")
	b.Follow("Moderate it")
	b.SeeIn("#changes ins", "Count every six")
	b.Audit("proposal-revision")
	b.Follow("Approve this revision")

	b.SetCookies(l.player.Cookies())
	b.Visit("/problems/sixes/discussion")
	b.See("Count every six", "A fine problem.")
	holds(b, "#body", "An unsent remark.")
	b.Visit("/problems/sixes")
	b.SeeIn(editor, "// unfinished code")

	l.publish(l.player, "sixes")
	b.Visit("/problems/sixes/discussion")
	b.See("No comments yet")
	lacks(t, b, "An unsent remark.")
	b.Visit("/problems/sixes")
	b.SeeIn(editor, "func CountSixes")
	lacks(t, b, "unfinished code")
}

func TestBrowserWithdrawingADiscussedSolutionWithoutScripts(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	author, reader := site.User("author"), site.User("reader")
	author.Solve(webtest.Slug, laboured)
	page := fmt.Sprint("/solutions/", author.Solve(webtest.Slug, shortest))
	reader.Solve(webtest.Slug, rivalCode)
	reader.Post(page, "body", "Why divide?").Is(303)
	b := browsertest.Open(t, site.URL)
	b.DisableScripts()

	b.SetCookies(site.Moderator("moderator").Cookies())
	b.Visit("/moderation/comments")
	b.Follow(webtest.Slug)
	b.SeeIn(".comment:target", "Why divide?")
	b.Audit("moderation-thread")

	b.SetCookies(author.Cookies())
	b.Visit(sixesPage + "/solutions")
	b.Follow("Withdraw…")
	b.Audit("withdrawal")
	b.Follow("Withdraw this one")
	b.See("other solvers now see your next best")

	b.SetCookies(reader.Cookies())
	b.Visit(page)
	b.See("not shared any more", "Why divide?")
	b.Audit("withdrawn-thread")

	b.Tolerate("status of 404")
	b.Fill("#body", "Written while its author left.")
	author.API("DELETE", "/me", `{"password": "`+webtest.Password+`"}`).Is(204)
	b.Follow("Post comment")
	b.SeeIn(".typed-text", "Written while its author left.")
	b.Audit("error-with-typed-text")
}
