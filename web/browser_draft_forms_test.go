package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// typedFields lists the IDs of the fields in which a page's posted forms take text, but for forms with a password.
const typedFields = `[...document.querySelectorAll("form[method=post]:not(:has([type=password])) :is(textarea, [type=text]):not([readonly], [hidden])")].map(e => e.id)`

// TestEveryRoute sees to it that rows leaves out no page, so a new form is tried here too.
func TestBrowserEveryFormKeepsWhatIsTyped(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	b := browsertest.Open(t, w.URL)
	tried := map[string]bool{}
	for _, r := range rows() {
		path, isPage := strings.CutPrefix(w.fill(r.request), "GET ")
		for role, who := range w.roles() {
			if !isPage || role == 0 || r.want[role] != http.StatusOK || strings.HasPrefix(path, apiv1.Prefix) {
				continue
			}
			page := who.Get(path)
			if !page.IsHTML() || !hasNewField(page, tried) {
				continue
			}
			b.SetCookies(who.Cookies())
			b.Visit(path)
			ids := browsertest.Eval[[]string](b, typedFields)
			for _, id := range ids {
				browsertest.Eval[bool](b, fmt.Sprintf(`(e => (e.value = "typed in " + e.id, e.dispatchEvent(new Event("input"))))(document.getElementById(%q))`, id))
			}
			b.Visit("/explore")
			b.Visit(path)
			for _, id := range ids {
				holds(b, "#"+id, "typed in "+id)
			}
		}
	}
	for _, field := range []string{"body", "yaml", "answer", "feedback", "instructions"} {
		if !strings.Contains(fmt.Sprint(tried), " "+field+":") {
			t.Errorf("no page had the field %q", field)
		}
	}
}

// hasNewField reports whether a page has a text field that is not among those tried, and adds its fields to them.
func hasNewField(page webtest.Response, tried map[string]bool) (found bool) {
	for _, form := range page.Forms() {
		for name, kind := range form.Types {
			if key := form.Action + " " + name; (kind == "text" || kind == "textarea") && name != "code" && !tried[key] {
				tried[key], found = true, true
			}
		}
	}
	return found
}

func TestBrowserADraftLastsUntilItsFormIsAccepted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	b := browsertest.Open(t, w.URL)
	b.Tolerate("status of 4")
	b.SetCookies(w.solver.Cookies())
	discussion := w.fill("/problems/{slug}/discussion")

	b.Visit(discussion)
	tooLong := strings.TrimSpace(strings.Repeat("Too long. ", 2000))
	b.Fill("#body", tooLong)
	b.Follow("Post comment")
	b.WaitFor(".field-error", 1)
	b.Visit(discussion)
	holds(b, "#body", tooLong)

	b.Fill("#body", "A long thought.")
	w.Advance(31 * 24 * time.Hour)
	b.Follow("Post comment")
	enterAs(b, "solver")
	b.Visit(discussion)
	holds(b, "#body", "A long thought.")
	b.Audit("drafts-comment")

	b.Follow("Post comment")
	b.SeeIn(".comment", "A long thought.")
	b.Visit(discussion)
	b.WaitFor(question, 0)
	holds(b, "#body", "")
	wantRows(t, w.Site, "unsent_forms", 0) // or "Send it now" would post it again

	b.Fill("#body", "Second thoughts.")
	b.Press("Discard draft")
	b.Reload()
	holds(b, "#body", "")
	b.Press("Recent drafts")
	b.SeeIn(recentDrafts, "Second thoughts.")
}

func TestBrowserAStaleProposalIsOfferedBesideTheSavedOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	stale := browsertest.Open(t, w.URL)
	stale.SetCookies(w.solver.Cookies())
	page := w.fill("/proposals/{own-proposal}")
	stale.Visit(page)

	fresh := stale.NewTab()
	fresh.Visit(page)
	fresh.Fill("#yaml", "title: Saved from the fresh tab")
	fresh.Click("form:has(#yaml) > .row button")
	fresh.WaitUntil(`document.querySelector("#yaml")?.defaultValue.includes("fresh tab")`)

	stale.ComeBack()
	stale.Fill("#yaml", "title: Typed in the stale tab")
	stale.Reload()
	holds(stale, "#yaml", "title: Saved from the fresh tab")
	stale.SeeIn(question, "Typed in the stale tab")
	stale.Audit("drafts-proposal")
}
