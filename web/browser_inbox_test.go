package web_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
)

func TestBrowserInbox(t *testing.T) {
	t.Parallel()
	w := newQuietWorld(t)
	b := browsertest.Open(t, w.URL)
	b.SetCookies(w.moderator.Cookies())
	b.Visit("/inbox")
	b.See("All quiet")

	b.SetCookies(w.rival.Cookies())
	b.Visit("/users/solver")
	b.Follow("Follow")
	b.Audit("followers")
	b.Visit(w.fill("/solutions/{own-solution}"))
	b.Fill("[name=body]", "Why not divide by six? "+strings.Repeat("It is shorter. ", 20))
	b.Follow("Post comment")
	w.rival.Post(w.fill("/solutions/{own-solution}/vote")).Is(303)
	w.newcomer.Post("/users/solver/follow").Is(303)

	b.SetCookies(w.solver.Cookies())
	b.Visit("/leaderboard")
	b.SeeIn(".bell", "3")
	b.Click(".bell")
	b.Follow("rival commented on your solution")
	b.SeeIn(".comment:target", "Why not divide")
	b.SeeIn(".bell", "2")
	b.Back()
	b.WaitFor(".inbox .unread", 2)
	b.Audit("inbox")

	b.DisableScripts()
	b.Reload()
	b.Follow("Someone voted")
	b.Click(".bell")
	b.WaitFor(".inbox .unread", 1)
	b.Follow("Mark all as read")
	b.WaitFor(".unread-count, .inbox .unread", 0)
	b.Click("#kind-vote")
	b.Follow("Save")
	b.See("Your choices are saved.")
	if text := b.Text(".inbox"); strings.Contains(text, "voted") || !strings.Contains(text, "newcomer and rival started following you") {
		t.Errorf("with votes muted, the inbox says %q", text)
	}
}
