package web_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestSearchFindsTracksAndDifficulties(t *testing.T) {
	t.Parallel()
	guest := webtest.New(t, webtest.BuiltInProblems).Guest()
	guest.Get("/?q=Concurrency").Says("The shared purse").Lacks("Triage")
	guest.Get("/?q=easy+collections").Says("Two queues, one door").Lacks("Lift-off")
}

func TestBrowserShowsWholeFiltersOnAPhone(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	b := browsertest.Open(t, site.URL)
	b.SetCookies(site.User("ada").Cookies())
	b.Visit("/?status=unsolved&difficulty=medium")
	b.AsPhone()
	b.WaitUntil(`[...document.querySelectorAll(".filters select")].every(select => {
		const whole = select.cloneNode(true);
		whole.replaceChildren(select.selectedOptions[0].cloneNode(true));
		whole.style.width = "max-content";
		select.after(whole);
		const needed = whole.offsetWidth;
		whole.remove();
		return select.offsetWidth >= needed;
	})`)
	b.Audit("filters")
}
