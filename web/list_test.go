package web_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

var unfoldedHeading = regexp.MustCompile(`<details [^>]*\bopen><summary><h[23]>([^<]*)`)

// wantUnfolded checks the courses and tracks that a page unfolds, in order.
func wantUnfolded(t *testing.T, page, want string) {
	t.Helper()
	var got []string
	for _, match := range unfoldedHeading.FindAllStringSubmatch(page, -1) {
		got = append(got, match[1])
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("%q are unfolded, want %s", got, want)
	}
}

func TestTheListUnfoldsWhereTheVisitorIs(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, threeTracks(t))
	ada := site.User("ada")
	wantUnfolded(t, site.Guest().Get("/").Says("Start here", "par 20").Body, "Front, One, Back")
	wantUnfolded(t, ada.Get("/?track=Three").Body, "Front, Back, Three")
	wantUnfolded(t, ada.Get("/?track=gone").Body, "Front, One, Back")
	wantUnfolded(t, ada.Get("/?q=first").Body, "Front, One, Two, Back, Three")

	site.Accept(&ada.User, "one-first", 17)
	site.Accept(&ada.User, "one-second", 21)
	page := ada.Get("/").Says("Now playing: Two", "golf 17 · par 20−3", "golf 21 · par 20+1", "One−2 2 / 2", "Front 2 / 4")
	wantUnfolded(t, page.Body, "Front, Two, Back")
	ada.Get("/?q=second").Says("One−2 2 / 2", "Now playing: Two")

	site.Accept(&ada.User, "two-first", 29)
	site.Accept(&ada.User, "two-second", 20)
	wantUnfolded(t, ada.Get("/").Says("All 4 solved").Body, "Back, Three")
	wantUnfolded(t, ada.Get("/?track=one").Body, "Front, One, Back")

	site.Accept(&ada.User, "three-first", 20)
	site.Accept(&ada.User, "three-second", 22)
	wantUnfolded(t, ada.Get("/").Says("Try for par: two-first").Lacks("Up next").Body, "Front, Two, Back")
	ada.Get("/?q=three").Says("Try for par: two-first")
}

func TestBrowserFindsItsWayThroughTheList(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, webtest.BuiltInProblems)
	ada, tracks := site.User("ada"), site.Catalog.Tracks()
	b := browsertest.Open(t, site.URL)
	b.SetCookies(ada.Cookies())
	inView := func(track string) {
		b.WaitUntil(fmt.Sprintf(`(list => {
			const title = list.previousElementSibling.getBoundingClientRect();
			return list.checkVisibility() && title.top >= 0 && title.bottom < innerHeight;
		})(document.getElementById("track-%s"))`, track))
	}

	var finished string
	for _, track := range tracks {
		if track.Course != tracks[0].Course {
			site.Accept(&ada.User, track.Problems[0].Slug, 40)
			break
		}
		for i, p := range track.Problems {
			site.Accept(&ada.User, p.Slug, 30+5*i)
		}
		finished = track.Slug
	}
	b.Visit("/")
	b.WaitFor(".track[open]", 1)
	b.SeeIn(".track[open] .hole.next", "Up next")
	b.Audit("home-halfway")

	b.Focus(".course[open] .track:not([open]) > summary")
	b.Enter()
	b.WaitFor(".track[open]", 2)

	b.Visit("/problems/has-two-pair")
	b.Click(".eyebrow a")
	inView("dice")

	b.DisableScripts()
	b.Visit("/#track-" + finished)
	inView(finished)
}

// threeTracks serves two courses. Each track has two problems, of par 20.
func threeTracks(t *testing.T) webtest.Option {
	tracks := []spec.Track{
		{Slug: "one", Title: "One", Course: "Front", Order: 1},
		{Slug: "two", Title: "Two", Course: "Front", Order: 2},
		{Slug: "three", Title: "Three", Course: "Back", Order: 3},
	}
	var problems []*spec.Problem
	for _, track := range tracks {
		for _, place := range []string{"first", "second"} {
			slug := track.Slug + "-" + place
			text := fmt.Sprintf("{title: %s, track: %s, par: 20, difficulty: easy, statement: S, signature: func F() int, tests: [{want: 1}]}", slug, track.Slug)
			problems = append(problems, must(kinds.Format().Parse(slug+".yaml", []byte(text)))(t))
		}
	}
	return func(config *web.Config) { config.Catalog = catalog.OfTracks(tracks, problems...) }
}
