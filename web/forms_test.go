package web_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/site/forms"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const tokenPattern = `fore_[A-Z0-9]{26}`

func wantRows(t *testing.T, site *webtest.Site, table string, want int) {
	t.Helper()
	if rows := site.Tables()[table]; len(rows) != want {
		t.Errorf("table %s has %d rows, want %d: %.300q", table, len(rows), want, rows)
	}
}

func TestClicksAtOnceMakeOneClass(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("gopher")
	form := user.Get("/classes").Form("Create class").With("name", "Go 101")
	var clicks sync.WaitGroup
	for range 8 {
		clicks.Go(func() { user.Send(form).RedirectsTo("/classes/1") })
	}
	clicks.Wait()
	wantRows(t, site, "classes", 1)

	restarted := site.Copy(t)
	user.At(restarted).Send(form).RedirectsTo("/classes")
	wantRows(t, restarted, "classes", 1)

	// Going back and changing the form makes a new one, and so does a program that sends no key.
	user.Send(form.With("name", "Go 102")).RedirectsTo("/classes/2")
	user.Post("/classes", "name", "Go 103").RedirectsTo("/classes/3")
	user.Post("/classes", "name", "Go 103").RedirectsTo("/classes/4")
}

// hangingUp is the body of a request whose browser leaves as soon as it has been read.
type hangingUp struct {
	io.ReadCloser
	hangUp func()
}

func (h hangingUp) Read(data []byte) (int, error) {
	defer h.hangUp()
	return h.ReadCloser.Read(data)
}

func TestAFormThatIsBrokenOffStillFinishes(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("gopher")
	form := user.Get("/settings").Form("Create token")
	ctx, hangUp := context.WithCancel(t.Context())
	request := user.Request("POST", form.Action, form.Fields.Encode()).WithContext(ctx)
	request.Body = hangingUp{request.Body, hangUp}
	for _, cookie := range user.Cookies() {
		request.AddCookie(cookie)
	}
	site.Server.ServeHTTP(httptest.NewRecorder(), request)
	wantRows(t, site, "tokens", 2)
	user.Send(form).Is(200).Find(tokenPattern)
	wantRows(t, site, "tokens", 2)
}

func TestAReloadKeepsASecret(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	moderator, user := site.Moderator("moderator"), site.User("gopher")
	issue := moderator.Get("/moderation/users?name=gopher").Form("Issue reset link")
	link := moderator.Send(issue).Find(`/reset/\w+`)
	site.Advance(5 * time.Minute)
	moderator.Send(issue).Is(200).Find(link)
	site.Advance(time.Hour)
	moderator.Follow(moderator.Send(issue)).Says("already sent").Lacks(link)
	site.Guest().Get(link).Is(200)

	create := user.Get("/settings").Form("Create token")
	shown := user.Send(create)
	token := shown.Find(tokenPattern)
	user.Send(create).Find(token)
	for table, rows := range site.Tables() {
		if text := strings.Join(rows, ""); strings.Contains(text, token) || strings.Contains(text, link[len("/reset/"):]) {
			t.Errorf("table %s holds a secret", table)
		}
	}
	user.WithSession(moderator.Session()).Send(create).Lacks(token)
	// A form on the page that showed the token leads back to an address that can be opened.
	again := shown.Form("Save")
	user.Send(again).RedirectsTo("/settings")
	site.Advance(time.Minute)
	user.Send(again).RedirectsTo("/settings")
	user.Send(create).RedirectsTo("/settings")

	create = user.Get("/settings").Form("Create token")
	token = user.Send(create).Find(tokenPattern)
	user.At(site).Post("/logout")
	user.Send(create).Lacks(token)
	wantRows(t, site, "tokens", 4)
}

func TestWhatHadNoEffectOrWasUndoneCanBeSentAgain(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("gopher")
	site.User("rival")
	run := user.Get("/problems/"+webtest.Slug).Form("Run").With("code", webtest.Solution)
	user.Send(run).Is(200)
	site.Advance(time.Hour)
	user.Send(run).Is(200).Says("total++")

	follow := user.Get("/users/rival").Form("Follow")
	user.Send(user.Follow(user.Send(follow)).Form("Unfollow"))
	user.Follow(user.Send(follow)).Says("Unfollow")

	user.Post("/classes", "name", "A")
	rename := user.Get("/classes/1/settings").Form("Save")
	for _, name := range []string{"Algebra", "Biology", "Algebra"} {
		user.Follow(user.Send(rename.With("name", name))).Says(name).Lacks("already sent")
	}
}

func TestLoggingInAndOutCanBeRepeated(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("gopher")
	logOut := user.Get("/settings").Form("Log out")
	user.Follow(user.Send(logOut)).Says("logged out")
	form := user.Get("/login").Form("Log in").With("name", "gopher", "password", webtest.Password)
	for range 2 {
		user.Send(form).RedirectsTo("/")
		user.Get("/settings").Is(200)
		user.Send(logOut).RedirectsTo("/")
		wantRows(t, site, "sessions", 0)
	}
	user.Send(logOut).RedirectsTo("/")
}

func TestALoginEndsAfterThirtyIdleDaysAndLosesNothing(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("gopher")
	site.User("other")
	site.Advance(30*24*time.Hour - time.Minute)
	form := user.Get("/classes").Form("Create class").With("name", "Go "+markup)
	site.Advance(30*24*time.Hour - time.Minute)
	user.At(site.Copy(t)).Get("/settings").Is(200)
	site.Advance(time.Minute)

	login := user.Follow(user.Send(form)).Says("Your login had ended", "log in as gopher").Lacks("Go &lt;").Form("Log in")
	user.Send(login.With("name", "other", "password", webtest.Password)).RedirectsTo("/classes")
	user.Get("/api/v1/me/export").Lacks("onerror")
	user.Post("/classes", "unsent", "1").Is(404)
	user.Post("/unsent/1/discard").Is(404)

	// The tab still shows gopher's name.
	login = user.Send(form).Is(409).Says("opened by gopher, but other has logged in since").Form("Log in")
	page := user.Follow(user.Send(login.With("password", webtest.Password))).Says("Go " + markup)
	checkSafe(t, page, false)
	user.Follow(user.Send(page.Form("Send it now"))).Says("Go " + markup)
	user.Get("/unsent").RedirectsTo("/")
	wantRows(t, site, "classes", 1)
}

func TestAnUnsentFormKeepsItsFileAndOutlivesClearedCookies(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("gopher")
	fields := user.Get("/settings").Form("Save").Fields
	cleared := site.Guest()
	cleared.Upload("/proposals/new", "mine.yaml", proposal.Example, "csrf", fields.Get("csrf"), "form_key", "k", "slug", "mine").Is(303)
	user.Get("/unsent").RedirectsTo("/") // in another browser

	restarted := site.Copy(t)
	cleared = cleared.At(restarted)
	page := cleared.Follow(cleared.Post("/login", "name", "gopher", "password", webtest.Password)).Says("mine.yaml")
	cleared.Follow(cleared.Send(page.Form("Send it now"))).Says("Count the sixes")
}

func TestUnsentFormsAreBoundedAndGoWithTheAccount(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user, other := site.User("gopher"), site.User("other")
	form, ended := user.Get("/classes").Form("Create class"), user.WithSession("")
	forged := form.With("csrf", strings.Replace(form.Fields.Get("csrf"), ".1.", ".2.", 1))
	user.WithSession(other.Session()).Send(forged).Is(403)
	for i := range forms.MaxUnsent + 2 {
		ended.Send(form.With("name", strings.Repeat("x", i+1)))
	}
	wantRows(t, site, "unsent_forms", forms.MaxUnsent)
	user.Send(user.Send(user.Get("/unsent").Form("Discard")).Says("goes for good").Form("Discard it")).Is(303)
	wantRows(t, site, "unsent_forms", forms.MaxUnsent-1)
	loadContract(t, site).check(t, user.API("GET", "/me/export", "").Says(`"action": "/classes"`, strings.Repeat("x", forms.MaxUnsent+2)))

	later := site.Copy(t)
	later.Advance(account.SessionLifetime + time.Hour)
	ended.At(later).Post("/login", "name", "gopher", "password", webtest.Password).RedirectsTo("/")

	user.Post("/settings/delete", "confirm", webtest.Password).Is(303)
	user.Send(form).RedirectsTo("/login?next=%2Fclasses")
	wantRows(t, site, "unsent_forms", 0)
}

func TestAScriptIsToldThatItsLoginWentWithTheCookies(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	submit := site.User("gopher").Get("/problems/"+webtest.Slug).Form("Submit").With("code", webtest.Solution)
	cleared := site.Guest()
	cleared.Header = http.Header{"Accept": {"text/html, application/json"}, "Fore-Fragment": {"1"}}
	cleared.Send(submit).Is(403).Says("Your login has ended")
	wantRows(t, site, "submissions", 0)
}

func TestAScriptCannotActAsWhoeverLoggedInSince(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user, other := site.User("gopher"), site.User("other")
	submit := user.Get("/problems/"+webtest.Slug).Form("Submit").With("code", webtest.Solution)
	tab := user.WithSession(other.Session())
	tab.Header = http.Header{"Accept": {"text/html, application/json"}, "Fore-Fragment": {"1"}}
	tab.Send(submit).Is(409).Says("opened by gopher, but other has logged in since")
	tab.Header.Set("X-CSRF-Token", submit.Fields.Get("csrf"))
	for _, method := range []string{"PUT /api/v1/users/gopher/follow", "GET /api/v1/me"} {
		method, path, _ := strings.Cut(method, " ")
		tab.Do(tab.Request(method, path, "")).Is(409)
	}
	wantRows(t, site, "submissions", 0)
	wantRows(t, site, "follows", 0)
}
