package web_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/providertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

func TestAProviderThatRefusesFailsOrHangsCostsNothing(t *testing.T) {
	t.Parallel()
	const down, back = "Example University is not answering", "/login?next=%2Fleaderboard"
	for name, fault := range map[string]struct {
		endpoint providertest.Endpoint
		handler  http.HandlerFunc
		message  string
	}{
		"discovery refused": {providertest.Discovery, providertest.Refuse, down},
		"keys hang":         {providertest.Keys, providertest.Hang, down},
		"discovery fails":   {providertest.Discovery, providertest.Fail, down},
		"discovery hangs":   {providertest.Discovery, providertest.Hang, down},
		"token refused":     {providertest.Token, providertest.Refuse, "refused the sign-in"},
		"token fails":       {providertest.Token, providertest.Fail, down},
		"token hangs":       {providertest.Token, providertest.Hang, down},
		"keys fail":         {providertest.Keys, providertest.Fail, "could not be verified"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Only the provider that hangs is given little time, so that a loaded machine fails no test.
			timeout := time.Minute
			if strings.Contains(name, "hang") {
				timeout = 3 * time.Second
			}
			c := newCampus(t, func(config *web.Config) { config.SignIn.Provider.Timeout = timeout })
			c.provider.Break(fault.endpoint, fault.handler)
			browser := c.Guest()
			answer := browser.Get("/signin?next=/leaderboard")
			if fault.endpoint != providertest.Discovery {
				answer = browser.Get(c.provider.LogIn(answer.Header.Get("Location"), "s1"))
			}
			browser.Follow(answer.RedirectsTo(back)).Says(fault.message, "Nothing was changed").Find(`/signin\?next=%2Fleaderboard`)

			c.provider.Break(fault.endpoint, nil)
			if timeout < time.Minute {
				timeout = time.Minute
				browser = browser.At(c.Copy(t))
			}
			browser.Send(browser.Follow(c.signIn(browser, "s1", "/leaderboard")).Form("Create account")).RedirectsTo("/leaderboard")
		})
	}
}

func TestAKeptFormOutlastsACancelledSignIn(t *testing.T) {
	t.Parallel()
	c := newCampus(t)
	ada := c.enrol("s1", "ada")
	form := ada.Get("/settings").Form("Create token").With("label", "my laptop")
	ada = ada.WithSession("")
	ada.Send(form).RedirectsTo("/login?next=%2Fsettings")
	ada.Follow(c.signIn(ada, "nobody", "/settings").RedirectsTo("/login?next=%2Fsettings")).Says("was cancelled")
	ada.Follow(c.signIn(ada, "s1", "/settings")).Says("Not sent yet", "my laptop")
}

func TestASiteStartsWhileItsProviderIsDown(t *testing.T) {
	t.Parallel()
	provider := providertest.Start(t)
	provider.Break(providertest.Discovery, providertest.Fail)
	site := webtest.New(t, withProvider(provider))
	site.User("ada").Post("/settings/provider", "current", webtest.Password).Is(503).Says("is not answering")
	site.Guest().Post("/login", "name", "ada", "password", webtest.Password).RedirectsTo("/")
}
