package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const (
	question     = ".draft-question"
	recentDrafts = ".draft-footer .draft-list"
	inAccount    = "Draft saved to your account"
)

// holds waits until a field has exactly some text.
func holds(b *browsertest.Browser, selector, text string) {
	b.WaitUntil(fmt.Sprintf(`document.querySelector(%q)?.value === %q`, selector, text))
}

// lacks fails if text is anywhere in the page or its fields.
func lacks(t *testing.T, b *browsertest.Browser, text string) {
	t.Helper()
	page := browsertest.Eval[string](b, `document.documentElement.outerHTML + [...document.querySelectorAll("input, textarea")].map(e => e.value)`)
	if strings.Contains(page, text) {
		t.Errorf("the page holds %q", text)
	}
}

func TestBrowserTwoTabsKeepBothVersions(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	older := browsertest.Open(t, site.URL)
	older.SetCookies(site.User("ada").Cookies())
	older.Visit(sixesPage)
	older.Fill(editor, "// a start")
	older.See(inAccount)

	newer := older.NewTab()
	newer.Visit(sixesPage)
	newer.SeeIn(editor, "// a start")
	newer.WaitFor(question, 0)
	newer.Fill(editor, webtest.Solution)

	older.ComeBack()
	older.Focus(editor)
	older.Keys("x")
	older.SeeIn(question, "total++")
	older.Reload()
	older.SeeIn(editor, "// a startx")
	older.SeeIn(question, "total++")
	older.Audit("drafts-differ")

	older.Press("Use this version")
	older.SeeIn(editor, "total++")
	older.Reload()
	older.SeeIn(editor, "total++")
	older.WaitFor(question, 0)
	older.Press("Recent drafts")
	older.SeeIn(recentDrafts, "// a startx")
	older.Audit("drafts-recent")
}

func TestBrowserAGuestsKeystrokeLeavesTheUsersDraft(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.User("ada")
	b := browsertest.Open(t, site.URL)
	b.Visit(sixesPage)
	// Release a90f118 left this in the browser.
	browsertest.Eval[bool](b, `localStorage.setItem("fore:draft:ada:count-sixes", '{"code": "// my long draft", "savedAt": 1}'), true`)
	b.Fill(editor, "x")
	b.Follow("Log in")
	enterAs(b, "ada")
	b.SeeIn(editor, "// my long draft")
	b.SeeIn(question, "before logging in")
	b.Press("Keep what I have")
	b.Reload()
	b.SeeIn(editor, "// my long draft")
	b.WaitFor(question, 0)
}

func TestBrowserRestoreAndResetLeaveRecentDrafts(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	ada := site.User("ada")
	ada.Solve(webtest.Slug, webtest.Solution)
	b := browsertest.Open(t, site.URL)
	b.SetCookies(ada.Cookies())
	b.Visit(sixesPage)

	b.Fill(editor, "// not submitted")
	b.Follow("Restore")
	b.SeeIn(editor, "total++")
	b.Focus(editor)
	b.Keys("x")
	b.Reload()
	b.SeeIn(editor, "total++")
	b.SeeIn(question, "// not submitted")
	b.Press("Use this version")

	b.Press("Reset")
	b.Reload()
	b.SeeIn(editor, "TODO")
	b.Press("Recent drafts")
	b.SeeIn(recentDrafts, "// not submitted")
	b.Press("Use this version")
	b.SeeIn(editor, "// not submitted")

	b.Fill(editor, "// pasted over it")
	b.Reload()
	b.Press("Recent drafts")
	b.SeeIn(recentDrafts, "// not submitted")
}

func TestBrowserDraftsFollowToAnotherDevice(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	ada := site.User("ada")
	laptop, phone := browsertest.Open(t, site.URL), browsertest.Open(t, site.URL)
	laptop.SetCookies(ada.Cookies())
	phone.SetCookies(ada.Cookies())

	laptop.Visit("/scratchpad")
	laptop.Fill(editor, "// my program")
	laptop.SeeIn("#editor", inAccount)
	laptop.Fill("#stdin", "its input")
	laptop.SeeIn("[data-draft]", inAccount)
	phone.Visit("/scratchpad")
	phone.SeeIn(editor, "// my program")
	holds(phone, "#stdin", "its input")

	laptop.Visit(sixesPage)
	laptop.Fill(editor, "// begun")
	laptop.See(inAccount)
	phone.Visit(sixesPage)
	phone.SeeIn(editor, "// begun")
	phone.Focus(editor)
	phone.Keys("//")
	phone.See(inAccount)
	laptop.Reload()
	laptop.SeeIn(editor, "//// begun")
	laptop.WaitFor(question, 0)

	ada.Solve(webtest.Slug, webtest.Solution)
	laptop.Reload()
	laptop.SeeIn(editor, "total++")
	laptop.SeeIn(".acceptance", "Accepted")
	laptop.SeeIn(question, "//// begun")
}

func TestBrowserKeepsTheDraftThatStorageWillNotTake(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	ada := site.User("ada")
	b := browsertest.Open(t, site.URL)
	b.SetCookies(ada.Cookies())
	b.Visit(sixesPage)
	browsertest.Eval[bool](b, `(() => {
		for (let size = 1 << 22, n = 0; size > 0; ) try { localStorage.setItem("filler" + n++, "x".repeat(size)) } catch { size >>= 1 }
		return true;
	})()`)
	b.Fill(editor, "// nowhere to go")
	b.See(inAccount)
	ada.Get(sixesPage).Is(http.StatusOK).Says("// nowhere to go")
}
