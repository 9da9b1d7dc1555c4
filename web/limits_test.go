package web_test

import (
	"fmt"
	"io"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

const runPath = "/problems/" + webtest.Slug + "/run"

func oneRunAMinute(config *web.Config) { config.RunsPerMinute = 1 }

func behindProxy(config *web.Config) {
	config.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("10.0.0.0/8")}
}

func retryAfter(t *testing.T, answer webtest.Response) time.Duration {
	t.Helper()
	return time.Duration(must(strconv.Atoi(answer.Is(429).Header.Get("Retry-After")))(t)) * time.Second
}

func TestRunsAreLimitedForEachClient(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, oneRunAMinute)
	user, guest := site.User("gopher"), site.Guest()
	guest.API("POST", runPath, `{"code": ""}`).Is(200)
	wait := retryAfter(t, guest.API("POST", runPath, `{"code": ""}`).Says(`"code":"rate_limited"`))
	guest.API("POST", "/score", `{"code": "1"}`).Is(200)

	user.API("POST", runPath, `{"code": ""}`).Is(200)
	user.API("POST", "/problems/"+webtest.Slug+"/submit", `{"code": ""}`).Is(429)
	user.API("POST", "/eval", `{"code": ""}`).Is(429)
	site.Advance(wait)
	guest.API("POST", runPath, `{"code": ""}`).Is(200)
}

func TestForwardedAddressesCountOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	direct, proxied := webtest.New(t, oneRunAMinute), webtest.New(t, oneRunAMinute, behindProxy)
	for _, step := range []struct {
		site      *webtest.Site
		forwarded string
		want      int
	}{
		{direct, "192.0.2.1", 200},
		{direct, "192.0.2.2", 429},
		{proxied, "192.0.2.1", 200},
		{proxied, "192.0.2.2:4711", 200},
		{proxied, "192.0.2.3, 192.0.2.1", 429},
		{proxied, "192.0.2.2, 10.1.1.1", 429},
		{proxied, "::ffff:192.0.2.1", 429},
		{proxied, "2001:db8::1", 200},
		{proxied, "2001:db8::2", 429},
		{proxied, "nonsense", 200},
		{proxied, "other nonsense", 429},
	} {
		guest := step.site.Guest()
		guest.Header.Set("X-Forwarded-For", step.forwarded)
		if got := guest.API("POST", runPath, `{"code": ""}`).Status; got != step.want {
			t.Errorf("from %q: status %d, want %d", step.forwarded, got, step.want)
		}
	}
}

func TestCookiesAreSecureBehindHTTPS(t *testing.T) {
	t.Parallel()
	public := func(config *web.Config) { config.PublicURL = &url.URL{Scheme: "https", Host: "fore.example"} }
	for cookie, sites := range map[string][]*webtest.Site{
		"fore_csrf":        {webtest.New(t)},
		"__Host-fore_csrf": {webtest.New(t, behindProxy), webtest.New(t, public)},
	} {
		for _, site := range sites {
			guest := site.Guest()
			guest.Header.Set("X-Forwarded-Proto", "https")
			page, want := guest.Get("/login"), cookie != "fore_csrf"
			if page.Cookie(cookie).Secure != want || (page.Header.Get("Strict-Transport-Security") != "") != want {
				t.Errorf("secure should be %v, and the headers are %v", want, page.Header)
			}
		}
	}
}

func TestGuessingIsLimitedWithoutLockingTheOwnerOut(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, behindProxy)
	site.User("gopher")
	guesser, owner := site.Guest(), site.Guest()
	guesser.Header.Set("X-Forwarded-For", "192.0.2.1")
	for i := range 10 {
		guesser.Post("/login", "name", "gopher", "password", fmt.Sprint("guess ", i)).Is(401)
	}
	wait := retryAfter(t, guesser.Post("/login", "name", "GOPHER", "password", webtest.Password).Says("Too many wrong passwords"))
	guesser.API("POST", "/login", `{"name": "gopher", "password": "`+webtest.Password+`"}`).Is(429)
	owner.Post("/login", "name", "gopher", "password", webtest.Password).Is(303)
	site.Advance(wait)
	guesser.Post("/login", "name", "gopher", "password", webtest.Password).Is(303)
}

func TestOversizedBodies(t *testing.T) {
	t.Parallel()
	guest := webtest.New(t).Guest()
	huge := strings.Repeat("x", 1<<20+1)
	guest.API("POST", runPath, webtest.CodeJSON(huge[:64<<10+1])).Is(413).Says("64 KiB")
	guest.API("POST", runPath, webtest.CodeJSON("//"+strings.Repeat("<", 64<<10-2))).Is(200)
	for _, path := range []string{"/api/v1" + runPath, "/login"} {
		guest.Do(guest.Request("POST", path, huge)).Is(413).Says("1 MiB")
		chunked := guest.Request("POST", path, "x")
		chunked.Body, chunked.ContentLength = io.NopCloser(strings.NewReader(huge)), -1
		guest.Do(chunked).Is(413).Says("1 MiB")
	}
}
