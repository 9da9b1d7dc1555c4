package web_test

import (
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/mailtest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// The provider is another site, so this holds the content security policy and the cookies to a real trip there and back.
func TestBrowserSignIn(t *testing.T) {
	t.Parallel()
	smtp := mailtest.Start(t, mailer.NoTLS)
	c := newCampus(t, withMail(smtp))
	post, teacher := mailSite{c.Site, smtp, t}, c.User("teacher")
	joinLink := teacher.Follow(teacher.Post("/classes", "name", "Dice", "time_zone", "UTC")).Find(`/classes/join/[\w-]+`)

	b := browsertest.Open(t, c.URL)
	b.Visit("/signup")
	b.Audit("signup-provider")
	b.Visit(joinLink)
	b.Follow("Sign in with Example University")
	b.Follow("Cancel")
	b.See("was cancelled")
	b.Audit("login-provider")
	b.Follow("Sign in with Example University")
	b.Follow("s1")
	b.Audit("newcomer")
	b.Follow("Create account")
	b.See("Welcome to Fore, student", "Dice")

	c.Advance(time.Hour)
	b.Visit("/settings")
	b.Audit("settings-without-password")
	b.Click("#change-password a.button")
	b.See("Example University login")
	b.Follow("s1")
	b.See("Set password")

	b.SetCookies(teacher.Cookies())
	b.DisableScripts()
	b.Visit("/settings")
	b.Fill("#provider-password", webtest.Password)
	b.Press("Link Example University")
	b.See("Example University login")
	b.Follow("s2")
	b.See("You can now sign in with")

	b.Fill("#new-address", "teacher@example.edu")
	b.Follow("Send a link to verify it")
	b.Visit(post.linkIn(post.deliver(0, 1)[0], "/verify/"))
	b.Follow("Verify")
	b.See("teacher@example.edu is verified")
}
