package web_test

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestSignUpLogOutAndLogIn(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	person := site.Guest()
	person.Get("/settings?x=1").RedirectsTo("/login?next=" + url.QueryEscape("/settings?x=1"))
	person.Post("/signup", "name", markup, "password", webtest.Password).Is(400).Says("only letters").Find(`value="&lt;img`)

	session := person.Post("/signup", "name", " Émile ", "password", webtest.Password, "next", "/settings").
		RedirectsTo("/settings").Cookie("fore_session")
	if !session.HttpOnly || session.SameSite != http.SameSiteLaxMode || session.MaxAge < 14*24*3600 {
		t.Errorf("the session cookie is %v", session)
	}
	person.Get("/settings").Is(200).Says("Welcome to Fore, Émile.")
	person.Get("/settings").Lacks("Welcome to Fore")
	person.Get("/users/%c3%a9MILE").Is(200).Says("Émile")
	site.Guest().Post("/signup", "name", "émile", "password", webtest.Password).Is(409).Says("is taken")

	person.Get("/nope").Is(404).Says("Log out")
	stolen := person.At(site)
	person.Post("/logout").RedirectsTo("/")
	stolen.Get("/settings").Is(303)
	person.Post("/login", "name", "ÉMILE", "password", "not the password").Is(401).Says("do not match")
	person.Post("/login", "name", "ÉMILE", "password", webtest.Password).RedirectsTo("/")
	person.At(site.Copy(t)).Get("/settings").Is(200)
}

func TestNextStaysOnTheSite(t *testing.T) {
	t.Parallel()
	user := webtest.New(t).User("gopher")
	user.Get("/login?next=" + url.QueryEscape("/problems/a?b=c#d")).RedirectsTo("/problems/a?b=c#d")
	for _, next := range []string{"https://other.example", "//other.example", `/\other.example`, "/\t/other.example", "/\n/other.example", "javascript:alert(1)", "other.example"} {
		user.Get("/login?next=" + url.QueryEscape(next)).RedirectsTo("/")
	}
}

func TestAPageLeftOpenOutlivesItsLogin(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("gopher")
	token := user.CSRF()
	site.Advance(31 * 24 * time.Hour)
	user.Header.Set("Referer", site.URL+"/users/gopher")
	user.Post("/settings/sharing").RedirectsTo("/login?next=%2Fusers%2Fgopher")
	user.Post("/login", "name", "gopher", "password", webtest.Password).Is(303)
	user.Do(user.Request("POST", "/settings/sharing", "csrf="+token)).RedirectsTo("/settings")
}

func TestChangingThePasswordEndsOtherSessions(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("gopher")
	elsewhere := user.At(site)
	user.Post("/settings/password", "current", "a bad guess", "password", "another one").Is(403).Says("not your current password")
	user.Post("/settings/password", "current", webtest.Password, "password", "short").Is(400).Says("at least 8")
	user.Post("/settings/password", "current", webtest.Password, "password", "another one").RedirectsTo("/settings")
	user.Get("/settings").Is(200)
	elsewhere.Get("/settings").Is(303)
	elsewhere.Post("/login", "name", "gopher", "password", webtest.Password).Is(401)
	elsewhere.Post("/login", "name", "gopher", "password", "another one").Is(303)
}

func TestTokens(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user, script := site.User("gopher"), site.Guest()
	script.Token = user.Post("/settings/tokens", "label", "laptop").Find(`fore_[A-Z0-9]{26}`)
	page := user.Get("/settings").Says("laptop").Lacks(script.Token)
	script.API("GET", "/me", "").Is(200).Says(`"gopher"`)
	user.Post(page.Find(`/settings/tokens/\d+/revoke`)).Is(303)
	script.API("GET", "/problems", "").Is(401).Says("revoked")

	script.Token = ""
	script.Token = webtest.Decode[apiv1.Login](script.API("POST", "/login", `{"name": "GOPHER", "password": "`+webtest.Password+`"}`)).Token
	script.API("DELETE", "/token", "").Is(204)
	script.API("GET", "/me", "").Is(401)
	user.API("GET", "/me", "").Is(200)
}

func TestExportAndDelete(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.solver.API("PUT", "/users/rival/follow", "").Is(204)
	w.solver.API("PUT", w.fill("/solutions/{solution}/vote"), "").Is(204)
	w.solver.API("PUT", w.fill("/problems/{slug}/rating"), `{"quality": 5}`).Is(200)
	w.solver.API("POST", w.fill("/problems/{slug}/submit"), `{"code": "broken"}`).Is(200)

	data := webtest.Decode[struct {
		Following   []string
		Votes       []int64 `json:"solution_votes"`
		Ratings     []apiv1.Rating
		Comments    []apiv1.Comment
		Proposals   []apiv1.Proposal
		Submissions []apiv1.Submission
	}](w.solver.Get("/api/v1/me/export").Lacks("argon2", spoiler, w.solver.Token))
	got := [...]int{len(data.Following), len(data.Votes), len(data.Ratings), len(data.Comments), len(data.Proposals), len(data.Submissions)}
	if got != [...]int{1, 1, 1, 1, 3, 2} || data.Submissions[0].Code != webtest.Solution {
		t.Errorf("exported %+v", data)
	}

	w.solver.Post("/settings/delete", "confirm", "a bad guess").Is(403)
	w.solver.Post("/settings/delete", "confirm", webtest.Password).RedirectsTo("/")
	w.solver.API("GET", "/me", "").Is(401)
	w.rival.Get("/users/solver").Is(404)
	for _, path := range []string{"/leaderboard", "/problems/{slug}/solutions", "/problems/{slug}/comments"} {
		w.rival.API("GET", w.fill(path), "").Is(200).Lacks(`"solver"`, `"votes":1`)
	}
	w.moderator.Get(w.fill("/proposals/{own-proposal}")).Is(404)
	// Of a live problem, only what was approved stays.
	w.moderator.API("GET", w.fill("/proposals/{live-proposal}"), "").Says(`"status":"approved"`, `"diff":""`).Lacks(`"solver"`, "a.gif")
	w.User("solver").Get(w.fill("/problems/{slug}/solutions")).Is(403)
}
