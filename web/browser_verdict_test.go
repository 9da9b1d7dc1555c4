package web_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const (
	nope      = "func CountSixes(dice []int) int { return nope }"
	untidy    = "func CountSixes(dice []int) (sixes int) {for _, die := range dice {if die==6 {sixes++}}\nreturn}"
	greenness = "#result :is(.passed, .acceptance)"
)

// A flakyLink stands between a browser and a site.
type flakyLink struct {
	down atomic.Bool
	// held is the action, such as "run", or the end of the path, such as "trace", whose requests wait for a value from release.
	held    atomic.Value
	release chan struct{}
}

// openOverFlakyLink shows the problem to a user who is logged in.
func openOverFlakyLink(t *testing.T) (*flakyLink, *browsertest.Browser) {
	t.Parallel()
	site, link := webtest.New(t), &flakyLink{release: make(chan struct{})}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if link.down.Load() {
			panic(http.ErrAbortHandler)
		}
		body, _ := io.ReadAll(r.Body) // one that is cut short is the site's to refuse
		r.Body = io.NopCloser(bytes.NewReader(body))
		if bytes.HasPrefix(body, fmt.Append(nil, "action=", link.held.Load(), "&")) || link.held.Load() == path.Base(r.URL.Path) {
			select {
			case <-link.release:
			case <-r.Context().Done():
				return
			}
		}
		site.Server.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	b := browsertest.Open(t, server.URL)
	b.SetCookies(site.User("ada").Cookies())
	b.Visit(sixesPage)
	return link, b
}

func TestBrowserAVerdictStaysWithItsCode(t *testing.T) {
	link, b := openOverFlakyLink(t)
	b.Fill(editor, webtest.Solution)
	b.See("Visible tests pass")

	link.held.Store("run")
	b.Press("Run")
	b.Fill(editor, nope)
	b.SeeIn("#result", "Not tested yet")
	b.Audit("verdict-outdated")
	browsertest.Eval[bool](b, fmt.Sprintf(`new MutationObserver(() => window.lied ||= !!document.querySelector(%q)).observe(document.body, {childList: true, subtree: true}), true`, greenness))
	link.release <- struct{}{}
	b.SeeIn("#result", "undefined: nope")
	if browsertest.Eval[bool](b, "!!window.lied") {
		t.Error("passing tests were shown under code that does not compile")
	}

	b.Press("Run")
	b.Fill(editor, webtest.Solution+"// during a Run")
	b.Press("Submit")
	b.SeeIn(".acceptance", "Accepted")

	link.held.Store("submit")
	b.Fill(editor, nope)
	b.Press("Submit")
	b.Press("Submit")
	b.Fill(editor, webtest.Solution+"// during a Submit")
	b.Press("Submit")
	b.See("Your next Submit will follow")
	link.release <- struct{}{}
	b.WaitFor("#history li", 2)
	b.SeeIn("#result", "Not tested yet")
	link.release <- struct{}{}
	b.SeeIn(".acceptance", "Accepted")
	b.WaitFor("#history li", 3)
	b.Reload()
	b.SeeIn(editor, "// during a Submit")
	b.WaitFor(question, 0)
}

func TestBrowserTellsTheTruthWhileTheServerIsDown(t *testing.T) {
	link, b := openOverFlakyLink(t)
	b.Tolerate("net::ERR_")
	b.Fill(editor, webtest.Solution)
	b.See("Visible tests pass")

	link.down.Store(true)
	b.Fill(editor, nope)
	b.SeeIn("#failure", "cannot be reached")
	b.WaitFor(greenness, 0)
	b.Press("Run")
	b.SeeIn("#failure", "cannot be reached")
	b.See("Draft saved in this browser only")
	b.Audit("verdict-server-down")

	link.down.Store(false)
	b.WaitFor("#failure", 0)
	b.SeeIn("#result", "undefined: nope")

	link.held.Store("run")
	b.Press("Run")
	b.Press("Cancel")
	b.SeeIn("#activity", "Cancelled")
	b.WaitFor("#cancel", 0)
	link.held.Store("")
	b.Fill(editor, webtest.Solution)
	b.Press("Run")
	b.See("Visible tests pass")
}

func TestBrowserAnAcceptanceOutlastsFormatReloadAndPaging(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	ada := site.User("ada")
	for i := range 10 {
		ada.Post(sixesPage, "action", "submit", "code", fmt.Sprint("// attempt ", i)).Is(http.StatusOK)
	}
	b := browsertest.Open(t, site.URL)
	b.SetCookies(ada.Cookies())
	b.Visit(sixesPage)
	b.Fill(editor, untidy)
	b.Press("Submit")
	b.SeeIn(".acceptance", "Confirmed by the compiler")
	stillAccepted := func(code string) {
		t.Helper()
		b.SeeIn(editor, code)
		b.WaitFor(".acceptance", 1)
		lacks(t, b, "Submit it to meet")
	}

	b.Reload()
	stillAccepted("die==6")
	b.Click("#history .pagination button")
	b.SeeIn("#history", "Page 2")
	stillAccepted("die==6")
	b.Press("Format")
	stillAccepted("die == 6")
	b.Reload()
	stillAccepted("die == 6")

	b.Focus(editor)
	b.Keys("x")
	b.WaitFor(".acceptance", 0)
	b.SeeIn("#result", "Line 1")
	b.Keys(kb.Backspace)
	stillAccepted("die == 6")
	b.Press("Run")
	b.See("You have submitted this code: Accepted")
}

func TestBrowserTheScratchpadsOutputStaysWithItsInput(t *testing.T) {
	t.Parallel()
	b := browsertest.Open(t, webtest.New(t).URL)
	b.Visit("/scratchpad")
	b.Press("Run")
	b.SeeIn("#result", "Finished")
	b.Fill("#stdin", "7")
	b.SeeIn("#result", "Not run yet")
	b.Fill("#stdin", "")
	b.SeeIn("#result", "Finished")
}
