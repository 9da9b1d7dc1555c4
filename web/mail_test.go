package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/testing/mailtest"
	"github.com/fore-judge/fore/internal/testing/providertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

// A mailSite is a site with a mail server, which sends only when the test says so.
type mailSite struct {
	*webtest.Site
	smtp *mailtest.Server
	t    *testing.T
}

func withMail(server *mailtest.Server) webtest.Option {
	return func(config *web.Config) { config.Mail = server.Config() }
}

func newMailSite(t *testing.T, options ...webtest.Option) mailSite {
	server := mailtest.Start(t, mailer.NoTLS)
	return mailSite{webtest.New(t, append([]webtest.Option{withMail(server)}, options...)...), server, t}
}

// deliver lets time pass, and returns the mail that then arrives, which must be so many.
func (s mailSite) deliver(after time.Duration, want int) []mailtest.Message {
	s.t.Helper()
	s.Advance(after)
	must(0, s.Direct().Mail.Deliver(s.t.Context()))(s.t)
	got := s.smtp.Take()
	if len(got) != want {
		s.t.Fatalf("%d mails have arrived, want %d: %+v", len(got), want, got)
	}
	return got
}

// linkIn returns the path of a link to this site.
func (s mailSite) linkIn(m mailtest.Message, prefix string) string {
	s.t.Helper()
	path, ok := strings.CutPrefix(m.Link(prefix), s.URL)
	if !ok {
		s.t.Fatalf("no link to %s%s in %q", s.URL, prefix, m.Body)
	}
	return path
}

func (s mailSite) verifiedUser(name string) *webtest.Client {
	user := s.User(name)
	must(0, s.Store.SetVerifiedAddress(s.t.Context(), user.ID, name+"@example.edu"))(s.t)
	return user
}

func propose(user *webtest.Client, address string) webtest.Response {
	return user.Post("/settings/address", "address", address, "current", webtest.Password)
}

func TestAnAddressIsVerifiedByItsOwnAccount(t *testing.T) {
	t.Parallel()
	s := newMailSite(t)
	ada, bo := s.Guest(), s.User("bo")
	ada.Post("/signup", "name", "ada", "password", webtest.Password, "address", "ada@").Is(400).Says("one e-mail address").Find(`value="ada@"`)
	ada.Post("/signup", "name", "ada", "password", webtest.Password, "address", "Ada@example.edu").Is(303)
	link := s.linkIn(s.deliver(0, 1)[0], "/verify/")
	s.Guest().Get(link).Is(303)
	bo.Post(link).Is(404)
	page := ada.Get(link)
	ada.Get("/settings").Says("Not verified", "was sent")
	ada.Follow(ada.Send(page.Form("Verify"))).Says("Ada@example.edu is verified")
	ada.Post(link).Is(404)
	exportOf(ada).Says(`"address": "Ada@example.edu"`)

	bo.Post("/settings/address", "address", "ada@example.edu", "current", "a guess").Is(403).Find(`value="ada@example.edu"`)
	propose(bo, "ada@example.edu").Is(303)
	link = s.linkIn(s.deliver(0, 1)[0], "/verify/")
	bo.Post(link).Is(409).Says("Another account has this address")
	propose(bo, "bo@example.edu").Is(303)
	bo.Post(link).Is(404)
	link = s.linkIn(s.deliver(0, 1)[0], "/verify/")
	s.Advance(25 * time.Hour)
	bo.Post(link).Is(404)

	// The old address is told of a change, and its reset link stops working.
	s.Guest().Post("/forgot", "address", "ada@example.edu")
	reset := s.linkIn(s.deliver(0, 1)[0], "/reset/")
	propose(ada, "new@example.edu").Is(303)
	ada.Post(s.linkIn(s.deliver(0, 1)[0], "/verify/")).Is(303)
	if told := s.deliver(0, 1)[0]; told.To[0] != "Ada@example.edu" || !strings.Contains(told.Subject, "changed") {
		t.Errorf("the mail about the change is %+v", told)
	}
	s.Guest().Get(reset).Is(404)
}

func TestExportAndDeletionCoverIdentitiesAddressesAndMail(t *testing.T) {
	t.Parallel()
	server := mailtest.Start(t, mailer.NoTLS)
	c := newCampus(t, withMail(server))
	c.provider.Add(providertest.Person{Subject: "private-subject", Email: "private-old@example.edu", EmailVerified: true})
	s, ada := mailSite{c.Site, server, t}, c.User("ada")
	ada.Get(c.link(ada, "private-subject")).Is(303)
	propose(ada, "private-new@example.edu").Is(303)
	s.deliver(0, 1)
	server.Behave(mailtest.Down)
	s.Guest().Post("/forgot", "address", "private-old@example.edu").Is(200)
	s.deliver(0, 0)
	exportOf(ada).Says(`"subject": "private-subject"`, `"address": "private-old@example.edu"`,
		`"unverified_address": "private-new@example.edu"`, `"kind": "reset"`, `"state": "delayed"`)
	exportOf(c.User("bo")).Says(`"unsent": []`).Lacks("private-")

	ada.Post("/settings/delete", "confirm", webtest.Password).Is(303)
	for table, rows := range s.Tables() {
		if strings.Contains(fmt.Sprint(rows), "private-") {
			t.Errorf("%s still holds %s", table, rows)
		}
	}
	server.Behave(mailtest.Work)
	s.deliver(time.Hour, 0)
}

func TestAPasswordIsResetByMail(t *testing.T) {
	t.Parallel()
	s := newMailSite(t)
	ada, guest := s.verifiedUser("ada"), s.Guest()
	propose(s.User("bo"), "unverified@example.edu").Is(303)
	s.deliver(0, 1)
	ask := func(address string) string {
		request := guest.Request("POST", "/forgot", "address="+address+"&csrf="+guest.CSRF())
		request.Header.Set("X-Forwarded-Host", "elsewhere.example")
		request.Host = strings.Replace(request.Host, "127.0.0.1", "localhost", 1)
		request.AddCookie(&http.Cookie{Name: "fore_csrf", Value: guest.CSRF()})
		answer := guest.Do(request)
		return fmt.Sprint(answer.Status, strings.ReplaceAll(answer.Text(), address, ""))
	}
	unknown := ask("nobody@example.edu")
	if !strings.HasPrefix(unknown, "200") || ask("unverified@example.edu") != unknown || ask("ADA@example.edu") != unknown {
		t.Errorf("the answer tells addresses apart, or is not 200: %s", unknown)
	}
	expired := s.linkIn(s.deliver(0, 1)[0], "/reset/")
	s.Advance(61 * time.Minute)
	guest.Get(expired).Is(404).Says("has expired", "Mail me a link")

	var links []string
	for range 2 {
		ask("ada@example.edu")
		links = append(links, s.linkIn(s.deliver(0, 1)[0], "/reset/"))
	}
	if strings.Contains(fmt.Sprint(s.Tables()), strings.TrimPrefix(links[0], "/reset/")) {
		t.Error("the link's secret is stored")
	}
	s.Guest().Get(links[0]).Is(200)
	guest.Post(links[0], "password", "a new password").RedirectsTo("/")
	for _, link := range links {
		s.Guest().Post(link, "password", "another one").Is(404)
	}
	ada.Get("/api/v1/me").Is(401)
	s.Guest().Post("/login", "name", "ada", "password", "a new password").Is(303)
}

func TestNoMailboxCanBeFlooded(t *testing.T) {
	t.Parallel()
	s := newMailSite(t)
	ada := s.verifiedUser("ada")
	for _, address := range []string{"ada@example.edu", "nobody@example.edu"} {
		for range 5 {
			s.Guest().Post("/forgot", "address", address).Is(200)
		}
		s.Guest().Post("/forgot", "address", strings.ToUpper(address)).Is(429)
	}
	s.deliver(0, 1)
	for i := range 5 {
		propose(ada, fmt.Sprintf("stranger%d@example.edu", i)).Is(303)
	}
	ada.Post("/settings/address/resend").Is(429).Says("Too many links")
}

func TestMailGivesNoPasswordToAnAccountOfTheProviders(t *testing.T) {
	t.Parallel()
	server := mailtest.Start(t, mailer.NoTLS)
	c := newCampus(t, withMail(server))
	c.enrol("s1", "ada")
	c.Guest().Post("/forgot", "address", student.Email).Is(200)
	if got := (mailSite{c.Site, server, t}).deliver(0, 1)[0]; got.Link("/reset/") != "" || !strings.Contains(got.Body, "Sign in with Example University") {
		t.Errorf("the mail says %q", got.Body)
	}
}

func TestUnreadNotificationsAreMailedOnce(t *testing.T) {
	t.Parallel()
	s := newMailSite(t)
	ada := s.verifiedUser("ada")
	follow := func(name string, on bool) {
		follower, err := s.Store.UserByNameKey(t.Context(), name)
		if err != nil {
			follower = *s.Account(name, false)
		}
		must(0, s.Store.SetFollowing(t.Context(), follower.ID, ada.ID, on))(t)
	}
	follow("bo", true)
	s.deliver(time.Minute, 0)
	first := s.deliver(5*time.Minute, 1)[0]
	if first.Subject != "bo started following you." {
		t.Errorf("the subject is %q", first.Subject)
	}
	for i := range 30 {
		follow(fmt.Sprint("fan", i), true)
	}
	s.deliver(30*time.Minute, 0)
	s.deliver(31*time.Minute, 1)
	s.deliver(2*time.Hour, 0)

	follow("read", true)
	ada.Post("/inbox/read", "through", "99999").Is(303)
	s.deliver(2*time.Hour, 0)

	// What the inbox holds back is mailed once it shows.
	follow("fickle", true)
	follow("fickle", false)
	s.deliver(2*time.Hour, 0)
	follow("fickle", true)
	ada.Get(s.linkIn(s.deliver(2*time.Hour, 1)[0], "/inbox/")).RedirectsTo("/users/fickle")

	unsubscribe, program := s.linkIn(first, "/unsubscribe/"), s.Guest()
	program.Get(unsubscribe).Says("Stop mailing")
	exportOf(ada).Says(`"inbox_mail": true`)
	program.Do(program.Request("POST", strings.TrimPrefix(strings.Trim(first.Header.Get("List-Unsubscribe"), "<>"), s.URL), "List-Unsubscribe=One-Click")).Is(200)
	follow("late", true)
	s.deliver(2*time.Hour, 0)
	ada.Post("/settings/inbox-mail", "inbox_mail", "on").Is(303)
	s.deliver(0, 1)
	ada.Post("/settings/address/delete").Is(303)
	program.Post(unsubscribe).Is(404)
}
