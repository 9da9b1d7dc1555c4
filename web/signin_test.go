package web_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/providertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

// A campus is a site with a provider.
type campus struct {
	*webtest.Site
	provider *providertest.Provider
}

var student = providertest.Person{Subject: "s1", PreferredUsername: "student", Email: "student@example.edu", EmailVerified: true}

func withProvider(p *providertest.Provider) webtest.Option {
	return func(config *web.Config) { config.SignIn = p.Config() }
}

func newCampus(t *testing.T, options ...webtest.Option) campus {
	provider := providertest.Start(t, student, providertest.Person{Subject: "s2"})
	return campus{webtest.New(t, append([]webtest.Option{withProvider(provider)}, options...)...), provider}
}

// leave returns the provider's address that a path of the site sends a browser to.
func leave(browser *webtest.Client, path string) string {
	return browser.Get(path).Is(303).Header.Get("Location")
}

func (c campus) signIn(browser *webtest.Client, subject, next string) webtest.Response {
	return browser.Get(c.provider.LogIn(leave(browser, "/signin?next="+url.QueryEscape(next)), subject))
}

func (c campus) enrol(subject, name string) *webtest.Client {
	browser := c.Guest()
	browser.Send(browser.Follow(c.signIn(browser, subject, "/")).Form("Create account").With("name", name)).RedirectsTo("/")
	return browser
}

// link returns the path that the provider sends a user back to.
func (c campus) link(user *webtest.Client, subject string) string {
	refresh := user.Post("/settings/provider", "current", webtest.Password).Is(200).Header.Get("Refresh")
	return c.provider.LogIn(strings.TrimPrefix(refresh, "0; url="), subject)
}

// arrive follows redirects within the site.
func arrive(browser *webtest.Client, answer webtest.Response) webtest.Response {
	for answer.Status == 303 {
		answer = browser.Follow(answer)
	}
	return answer
}

func exportOf(browser *webtest.Client) webtest.Response {
	return browser.Get("/api/v1/me/export").Is(200)
}

func TestAFirstSignInChoosesANameAndGoesOn(t *testing.T) {
	t.Parallel()
	c := newCampus(t)
	browser := c.Guest()
	c.Account("taken", false)
	sent := must(url.Parse(leave(browser, "/signin?next=/leaderboard?secret")))(t)
	if query := sent.Query(); query.Get("code_challenge_method") != "S256" || query.Get("nonce") == "" || strings.Contains(sent.RawQuery, "leaderboard") {
		t.Errorf("the provider is asked %s", sent)
	}
	form := browser.Follow(browser.Get(c.provider.LogIn(sent.String(), "s1"))).Says(student.Email).Form("Create account")
	if form.Fields.Get("name") != "student" {
		t.Errorf("the name proposed is %q", form.Fields.Get("name"))
	}
	c.Guest().Post("/signin/name", "name", "thief").RedirectsTo("/login")
	browser.Send(form.With("name", "Taken")).Is(409).Says("is taken")
	browser.Send(form.With("name", "a b")).Is(400)
	browser.Send(form.With("name", "ada")).RedirectsTo("/leaderboard?secret")
	exportOf(browser).Says(`"subject": "s1"`, `"address": "student@example.edu"`)

	again := c.Guest()
	c.signIn(again, "s1", "//elsewhere.example").RedirectsTo("/")
	again.Get("/api/v1/me").Says(`"name":"ada"`)
	c.Guest().Post("/login", "name", "ada", "password", "").Is(401)
	c.Guest().API("POST", "/login", `{"name": "ada", "password": "anything"}`).Is(401).Says("--token-stdin")
}

func TestAnAccountIsTiedToIssuerAndSubjectAlone(t *testing.T) {
	t.Parallel()
	issuer := providertest.Start(t, student)
	c := campus{webtest.New(t, func(config *web.Config) { config.SignIn = issuer.Config() }), issuer}
	namesake := c.Account("student", false)
	must(0, c.Store.SetVerifiedAddress(t.Context(), namesake.ID, student.Email))(t)
	c.signIn(c.Guest(), "s1", "/").RedirectsTo("/signin/name")
	exportOf(c.enrol("s1", "ada")).Lacks(student.Email)

	// The address follows the provider's, when that is verified.
	for address, verified := range map[string]bool{"new@example.edu": true, "claimed@example.edu": false} {
		c.provider.Add(providertest.Person{Subject: "s1", Email: address, EmailVerified: verified})
		c.signIn(c.Guest(), "s1", "/").RedirectsTo("/")
	}
	ada := must(c.Store.UserByNameKey(t.Context(), "ada"))(t)
	if got := must(c.Store.VerifiedAddress(t.Context(), ada.ID))(t); got.Address != "new@example.edu" {
		t.Errorf("the address is %q", got.Address)
	}

	issuer = providertest.Start(t, student)
	moved := campus{c.Copy(t), issuer}
	moved.signIn(moved.Guest(), "s1", "/").RedirectsTo("/signin/name")
}

func TestAnAnswerCountsOnlyForItsOwnAttempt(t *testing.T) {
	t.Parallel()
	c := newCampus(t)
	c.enrol("s1", "ada")
	refused := func(browser *webtest.Client, path, message string) {
		t.Helper()
		arrive(browser, browser.Get(path)).Says(message)
		browser.Get("/api/v1/me").Is(401)
	}
	changed := func(address, key, value string) string {
		parsed := must(url.Parse(address))(t)
		query := parsed.Query()
		query.Set(key, value)
		parsed.RawQuery = query.Encode()
		return parsed.String()
	}
	browser := c.Guest()
	first, second := c.provider.LogIn(leave(browser, "/signin"), "s1"), c.provider.LogIn(leave(browser, "/signin"), "s1")
	refused(c.Guest(), first, "did not begin in this browser")
	refused(browser, changed(first, "state", "made-up"), "did not begin in this browser")
	refused(browser, changed(first, "code", must(url.Parse(second))(t).Query().Get("code")), "refused the sign-in")
	refused(browser, c.provider.LogIn(changed(leave(browser, "/signin"), "nonce", "another"), "s1"), "could not be verified")

	restarted := browser.At(c.Copy(t))
	restarted.Get(first).RedirectsTo("/")
	restarted.Get("/api/v1/me").Is(200)
	refused(browser, first, "refused the sign-in")
	late := c.provider.LogIn(leave(browser, "/signin"), "s1")
	c.Advance(time.Hour)
	refused(browser, late, "took too long")
}

func TestLinkingAndUnlinking(t *testing.T) {
	t.Parallel()
	c := newCampus(t)
	ada, bo := c.User("ada"), c.User("bo")
	ada.Post("/settings/provider", "current", "a guess").Is(403)
	switched := ada.WithSession(bo.Session())
	arrive(switched, switched.Get(c.link(ada, "s1"))).Says("Your login changed")
	arrive(ada, ada.Get(c.link(ada, "s1"))).Says("You can now sign in with", student.Email)
	arrive(bo, bo.Get(c.link(bo, "s1"))).Says("already linked to another account here")
	arrive(ada, ada.Get(c.link(ada, "s2"))).Says("Unlink that one first")

	// Someone who has forgotten their password would be left with no way in.
	ada.Post("/settings/provider/delete").Is(403)
	ada.Post("/settings/provider/delete", "current", webtest.Password).Is(303)

	browser := c.Guest()
	form := browser.Follow(c.signIn(browser, "s1", "/leaderboard")).Form("Log in and link")
	browser.Send(form.With("name", "bo", "password", "a guess")).Is(401)
	browser.Send(form.With("name", "bo", "password", webtest.Password)).RedirectsTo("/leaderboard")
	exportOf(bo).Says(`"subject": "s1"`)

	c.Moderator("moderator").API("PUT", "/moderation/users/bo/suspension", "").Is(204)
	browser = c.Guest()
	arrive(browser, c.signIn(browser, "s1", "/")).Says("suspended")
}

func TestSigningInAgainStandsInForAPassword(t *testing.T) {
	t.Parallel()
	c := newCampus(t)
	ada, bo := c.enrol("s1", "ada"), c.enrol("s2", "bo")
	ada.Token = ada.Post("/settings/tokens").Is(200).Find(`fore_[A-Z0-9]{20,}`)
	ada.API("DELETE", "/me", `{"password": ""}`).Is(403).Says("settings page")
	c.Advance(time.Hour)
	confirm := func(browser *webtest.Client, subject string) webtest.Response {
		return arrive(browser, browser.Get(c.provider.LogIn(leave(browser, "/signin/confirm?next=/settings"), subject)))
	}
	confirm(ada, "s2").Says("not the Example University account", "Confirm with")
	for _, path := range []string{"/settings/delete", "/settings/password", "/settings/provider/delete"} {
		ada.Post(path, "password", webtest.Password).Is(403)
	}
	webtest.Want(t, "unlinking the only way in", c.Direct().SignIn.Unlink(t.Context(), must(c.Store.UserByNameKey(t.Context(), "ada"))(t).ID), "conflict")

	arrive(ada, ada.Send(confirm(ada, "s1").Form("Set password").With("password", webtest.Password))).Says("Your password is set")
	c.Guest().Post("/login", "name", "ada", "password", webtest.Password).Is(303)
	arrive(bo, bo.Send(confirm(bo, "s2").Form("Delete my account"))).Says("Your account is deleted")
	c.signIn(c.Guest(), "s2", "/").RedirectsTo("/signin/name")
}

func TestPasswordSignUpCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	c := newCampus(t, func(config *web.Config) { config.SignIn.NoPasswordSignUp = true })
	c.Guest().Get("/signup").Says("Sign in with Example University").Lacks(`type="password"`)
	c.Guest().Post("/signup", "name", "ada", "password", webtest.Password).Is(403).Says("turned off")
	c.Guest().API("POST", "/signup", `{"name": "ada", "password": "long enough"}`).Is(403).Says("turned off")
	c.enrol("s1", "ada")
	c.Guest().Post("/login", "name", c.User("teacher").Name, "password", webtest.Password).Is(303)
}

func TestASiteWithNeitherProviderNorMailShowsNeither(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("ada")
	for _, page := range []webtest.Response{site.Guest().Get("/login"), site.Guest().Get("/signup"), user.Get("/settings")} {
		page.Is(200).Lacks("mail", "/signin", "Sign in with")
	}
	for _, path := range []string{"/signin", "/signin/callback", "/forgot", "/verify/x", "/unsubscribe/x"} {
		user.Get(path).Is(404)
	}
	user.Post("/settings/address", "address", "ada@example.edu", "current", webtest.Password).Is(404)
}
