package web_test

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const privateDraft = "// for ada's eyes"

// typePrivately logs in, and leaves a draft on the problem's page.
func typePrivately(t *testing.T) (*webtest.Site, *browsertest.Browser) {
	t.Parallel()
	site := webtest.New(t)
	site.User("bob")
	b := browsertest.Open(t, site.URL)
	b.SetCookies(site.User("ada").Cookies())
	b.Visit(sixesPage)
	b.Fill(editor, privateDraft)
	b.See(inAccount)
	return site, b
}

func TestBrowserTheNextPersonSeesNoDraftOnceALoginHasExpired(t *testing.T) {
	site, b := typePrivately(t)
	b.Follow("Leaderboard")
	site.Advance(31 * 24 * time.Hour)

	b.Back()
	b.SeeIn(editor, "TODO")
	b.SeeIn(".account", "Log in")
	lacks(t, b, "for ada")

	b.Follow("Log in")
	enterAs(b, "bob")
	b.SeeIn(editor, "TODO")
	lacks(t, b, "for ada")

	b.DeleteCookie("fore_session")
	b.Visit("/login?next=" + sixesPage)
	enterAs(b, "ada")
	b.SeeIn(editor, privateDraft)
}

func TestBrowserGoingBackShowsADraftOnlyToItsUser(t *testing.T) {
	_, b := typePrivately(t)
	browsertest.Eval[bool](b, "window.cached = true")
	b.Follow("Leaderboard")
	b.Back()
	b.WaitUntil("window.cached")
	b.SeeIn(editor, privateDraft)

	b.Follow("Leaderboard")
	b.Click(".menu summary")
	b.Follow("Log out")
	browsertest.Eval[bool](b, "setTimeout(() => history.go(-2)), true")
	b.SeeIn(editor, "TODO")
	lacks(t, b, "for ada")
}

func TestBrowserGoingBackWithoutJavaScriptShowsNoDraftAfterLoggingOut(t *testing.T) {
	_, b := typePrivately(t)
	b.DisableScripts()
	b.Reload()
	holds(b, "#code", privateDraft)
	b.Follow("Leaderboard")
	b.Click(".menu summary")
	b.Follow("Log out")
	browsertest.Eval[bool](b, "history.go(-2), true")
	b.WaitFor("#code", 1)
	lacks(t, b, "for ada")
}

func TestBrowserAnOpenTabHidesItsDraftFromAnotherUser(t *testing.T) {
	site, b := typePrivately(t)
	other := b.NewTab()
	logIn := func(name string) {
		other.ComeBack()
		other.DeleteCookie("fore_session")
		other.Visit("/login")
		enterAs(other, name)
		b.ComeBack()
	}
	logIn("bob")
	b.See("ada is not logged in here any more")
	b.WaitUntil(`getComputedStyle(document.querySelector(".cm-line span")).color === "rgba(0, 0, 0, 0)"`)
	b.Tolerate("status of 409")
	b.Focus(editor)
	b.Keys("more")
	b.WaitUntil(`document.querySelector(".draft-status").textContent.includes("Your login has ended")`)
	if rows := site.Tables()["drafts"]; len(rows) != 1 {
		t.Errorf("the drafts are %q", rows)
	}

	logIn("ada")
	b.WaitFor(".concealed, #concealed", 0)
}

func TestBrowserDeletingAnAccountDeletesItsDrafts(t *testing.T) {
	_, b := typePrivately(t)
	const kept = `JSON.stringify(localStorage).includes("for ada")`
	b.Visit("/settings")
	b.WaitUntil(kept)
	browsertest.Eval[bool](b, `document.querySelectorAll("details").forEach(e => e.open = !e.matches(".menu")), true`)
	b.Fill("form[action='/settings/delete'] [type=password]", webtest.Password)
	b.Keys(kb.Enter)
	b.WaitUntil("!" + kept)
}
