package classes_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/providertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

// A term is a site with a provider, and one browser that its people take turns at.
type term struct {
	*browsertest.Browser
	t    *testing.T
	site *webtest.Site
	// The staff have passwords, and the students sign in through the provider.
	teacher, assistant []*http.Cookie
	// year is that of the deadlines, which are all still ahead.
	year int
	// These are paths, noted as the pages reveal them.
	class, join, assignment string
}

func newTerm(t *testing.T) *term {
	provider := providertest.Start(t,
		providertest.Person{Subject: "ada", PreferredUsername: "ada", Email: "ada@example.edu", EmailVerified: true},
		providertest.Person{Subject: "kurt", PreferredUsername: "kurt", Email: "kurt@example.edu"})
	site := webtest.New(t, func(config *web.Config) { config.SignIn = provider.Config() })
	b := browsertest.Open(t, site.URL)
	b.SetZone("Europe/Berlin")
	return &term{
		Browser: b, t: t, site: site, year: site.Store.Now().Year() + 1,
		teacher: site.User("teacher").Cookies(), assistant: site.User("tutor").Cookies(),
	}
}

func (m *term) visitAs(who []*http.Cookie, path string) {
	m.t.Helper()
	m.SetCookies(who)
	m.Visit(path)
}

// signIn opens a path as a guest, and goes to the provider and back.
func (m *term) signIn(subject, path string) {
	m.t.Helper()
	m.visitAs(nil, path)
	m.Follow("Sign in with " + providertest.Name)
	m.Follow(subject)
}

// enrol takes a newcomer from the class's link to its first assignment.
func (m *term) enrol(subject string) {
	m.t.Helper()
	m.signIn(subject, m.join)
	m.Follow("Create account")
	m.Snapshot("term-05-join")
	m.Follow("Join the class")
	m.wantAll(".class-list h2", "Lab 1")
	m.Follow("Lab 1")
}

func (m *term) submit(code string) {
	m.t.Helper()
	m.Follow("1. Absolute")
	m.Fill(".cm-content", code)
	m.Press("Submit")
}

// followTab tells the page's tabs from the site's menu, which has some of the same words.
func (m *term) followTab(label string) {
	m.t.Helper()
	m.FollowIn(".tabs", label)
}

// pick chooses the option whose label starts with these words.
func (m *term) pick(selector, label string) {
	m.t.Helper()
	m.Choose(selector, browsertest.Eval[string](m.Browser, fmt.Sprintf(
		`[...document.querySelector(%s).options].find(o => o.text.startsWith(%s)).value`, webtest.JSON(selector), webtest.JSON(label))))
}

func (m *term) path() string { return browsertest.Eval[string](m.Browser, "location.pathname") }

// link returns the path of an address that the page shows as text.
func (m *term) link(selector string) string { return strings.TrimPrefix(m.Text(selector), m.site.URL) }

// dated puts the year in place of YEAR.
func (m *term) dated(text string) string { return strings.ReplaceAll(text, "YEAR", fmt.Sprint(m.year)) }

// wantAll checks the whole text of each element that matches a selector, or a field's value.
func (m *term) wantAll(selector string, want ...string) {
	m.t.Helper()
	got := browsertest.Eval[[]string](m.Browser, fmt.Sprintf(`[...document.querySelectorAll(%s)].map(e =>
		(e.matches("input, select, textarea") ? e.value : e.innerText).replace(/\s+/g, " ").trim())`, webtest.JSON(selector)))
	if !slices.Equal(got, want) {
		m.t.Errorf("%s at %s:\n got %q\nwant %q", selector, m.path(), got, want)
	}
}

func (m *term) wantFigures(want ...string) {
	m.t.Helper()
	m.wantAll(".stat-value", want...)
}

// wantPoints checks a student's page of an assignment.
func (m *term) wantPoints(total string, parts ...string) {
	m.t.Helper()
	m.wantAll(".stats > :first-child .stat-value, .class-points", append([]string{total}, parts...)...)
}

// wantNone searches the page's source, so that hidden text counts too.
func (m *term) wantNone(phrases ...string) {
	m.t.Helper()
	source := browsertest.Eval[string](m.Browser, "document.documentElement.outerHTML")
	for _, phrase := range phrases {
		if strings.Contains(source, phrase) {
			m.t.Errorf("%s has %q:\n%s", m.path(), phrase, m.Text("main"))
		}
	}
}

// wantTabsToFitAPhone leaves the window narrow.
func (m *term) wantTabsToFitAPhone() {
	m.t.Helper()
	m.AsPhone()
	m.WaitUntil(`(tabs => tabs.scrollWidth <= tabs.clientWidth && tabs.firstElementChild.offsetTop === tabs.lastElementChild.offsetTop)(document.querySelector(".tabs"))`)
}

func (m *term) wantCSV(label, name string, lines ...string) {
	m.t.Helper()
	if got, want := m.Download(label, name), m.dated("\ufeff"+strings.Join(lines, "\r\n")+"\r\n"); got != want {
		m.t.Errorf("%s:\n got %q\nwant %q", name, got, want)
	}
}
