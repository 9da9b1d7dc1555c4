package web_test

import (
	"fmt"
	"maps"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/ratelimit"
	"github.com/fore-judge/fore/internal/site/limits"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

func limitedTo(name limits.Name, perHour int) webtest.Option {
	return func(config *web.Config) {
		config.Limits.Rates = map[limits.Name]ratelimit.Rate{name: {N: perHour, Period: time.Hour}}
	}
}

// allAtOnce has n new browsers each send a request, and counts the statuses.
func allAtOnce(site *webtest.Site, n int, send func(seat int, browser *webtest.Client) webtest.Response) map[int]int {
	var room sync.WaitGroup
	statuses := make([]int, n)
	for seat := range n {
		room.Go(func() { statuses[seat] = send(seat, site.Guest()).Status })
	}
	room.Wait()
	counts := map[int]int{}
	for _, status := range statuses {
		counts[status]++
	}
	return counts
}

func TestOnlyAccountsThatAreMadeCountAsSignUps(t *testing.T) {
	t.Parallel()
	guest := webtest.New(t, limitedTo(limits.SignUps, 2)).Guest()
	guest.Post("/signup", "name", "first", "password", webtest.Password).Is(303)
	for range 3 {
		guest.Post("/signup", "name", "second", "password", "short").Is(400)
		guest.Post("/signup", "name", "FIRST", "password", webtest.Password).Is(409)
		guest.API("POST", "/signup", `{"name": "!", "password": "long enough"}`).Is(400)
	}
	guest.Post("/signup", "name", "second", "password", webtest.Password).Is(303)
	retryAfter(t, guest.Post("/signup", "name", "third", "password", webtest.Password).Says("Too many sign-ups"))
}

func TestRightPasswordsAreFreeAndSprayedGuessesAreNot(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, limitedTo(limits.FailedLogins, 3))
	site.User("gopher")
	logIn := func(_ int, browser *webtest.Client) webtest.Response {
		return browser.Post("/login", "name", "gopher", "password", webtest.Password)
	}
	if got := allAtOnce(site, 12, logIn); got[303] != 12 {
		t.Errorf("right passwords at once get %v", got)
	}
	// A right password between guesses buys no more of them.
	site.Guest().Post("/login", "name", "someone", "password", "a guess").Is(401)
	logIn(0, site.Guest()).Is(303)
	got := allAtOnce(site, 12, func(seat int, browser *webtest.Client) webtest.Response {
		return browser.Post("/login", "name", fmt.Sprint("student", seat), "password", "a guess")
	})
	if !maps.Equal(got, map[int]int{401: 2, 429: 10}) {
		t.Errorf("guesses at once get %v", got)
	}
	logIn(0, site.Guest()).Is(429).Says("Too many failed logins")
}

func TestGuestsHaveAnAllowanceEachAndOneTogether(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, oneRunAMinute, func(config *web.Config) { config.Limits.GuestsPerAddress = 2 })
	run := func(browser *webtest.Client) webtest.Response {
		return browser.Post(sixesPage, "action", "run", "code", "")
	}
	eager := site.Guest()
	run(eager).Is(200)
	for range 3 {
		run(eager).Is(429).Lacks("on your network")
	}
	run(site.Guest()).Is(200)
	run(site.Guest()).Is(429).Says("by guests on your network")
	run(site.User("gopher")).Is(200)
}

// BenchmarkFirstLab has 300 browsers behind one address do each thing at the same moment, under the default limits.
func BenchmarkFirstLab(b *testing.B) {
	const seats = 300
	for b.Loop() {
		site := webtest.New(b, func(config *web.Config) { config.RunsPerMinute = 60 })
		step := func(name string, want int, send func(int, *webtest.Client) webtest.Response) {
			start := time.Now()
			if got := allAtOnce(site, seats, send); got[want] != seats {
				b.Fatalf("%s: the statuses are %v", name, got)
			}
			b.ReportMetric(time.Since(start).Seconds(), "s/"+name)
		}
		step("runs", http.StatusOK, func(seat int, browser *webtest.Client) webtest.Response {
			return browser.Post(sixesPage, "action", "run", "code", fmt.Sprint(webtest.Solution, "// ", seat))
		})
		for _, form := range []string{"signup", "login"} {
			step(form+"s", http.StatusSeeOther, func(seat int, browser *webtest.Client) webtest.Response {
				return browser.Post("/"+form, "name", fmt.Sprint("student", seat), "password", webtest.Password)
			})
		}
	}
}
