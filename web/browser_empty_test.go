package web_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestBrowserShowsAnEmptySite(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	b := browsertest.Open(t, site.URL)
	b.Tolerate("status of 404")
	b.Visit("/login")
	b.Audit("empty-login")

	b.SetCookies(site.Moderator("ada").Cookies())
	for name, path := range map[string]string{
		"search": "/?q=nothing", "leaderboard": "/leaderboard", "profile": "/users/ada", "proposals": "/propose",
		"moderation": "/moderation", "disagreements": "/moderation/disagreements", "missing": "/problems/none",
	} {
		b.Visit(path)
		b.WaitFor("h1", 1)
		b.Audit("empty-" + name)
	}
}
