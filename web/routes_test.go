package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// A row tries one request as each role. Its path and body may hold a world's {placeholders}.
type row struct {
	request string
	// body is JSON for the API, and otherwise a form.
	body string
	want statuses
}

// statuses are for a guest, a user who has not solved the problem, one who has, and a moderator who has not. The last
// two are for a co-teacher and an assistant of the solver's class. Only a row that is not about it may leave them out.
type statuses [6]int

// logIn stands for a redirect to the login page, as apart from any other 303.
const logIn = -http.StatusSeeOther

func everyone(status int) statuses { return statuses{status, status, status, status} }

// rows must cover every route. Each area keeps its own in a file beside this one.
func rows() []row {
	return slices.Concat(
		accountRows,
		apiRows,
		challengeRows,
		classAPIRows,
		classRows,
		communityRows,
		inboxRows,
		markingRows,
		peopleRows,
		reuseRows,
		signInRows,
		solvingRows,
	)
}

var roleNames = [6]string{"guest", "non-solver", "solver", "moderator", "co-teacher", "assistant"}

func (w *world) roles() [6]*webtest.Client {
	return [6]*webtest.Client{w.Guest(), w.newcomer, w.solver, w.moderator, w.coTeacher, w.assistant}
}

func (w *world) send(client *webtest.Client, r row) webtest.Response {
	method, path, _ := strings.Cut(w.fill(r.request), " ")
	if path, ok := strings.CutPrefix(path, apiv1.Prefix); ok {
		return client.API(method, path, w.fill(r.body))
	}
	if method == http.MethodGet {
		return client.Get(path)
	}
	return client.Do(client.Request(method, path, w.fill(r.body)+"&csrf="+client.CSRF()))
}

func TestEveryRoute(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	contract := loadContract(t, w.Site)
	unlisted := w.Server.Routes()
	site := w.Copy(t)
	for _, r := range rows() {
		for role, client := range w.roles() {
			if r.want[role] == 0 && !strings.Contains(r.request, "{class}") {
				continue
			}
			answer := w.send(client.At(site), r)
			unlisted = slices.DeleteFunc(unlisted, func(route string) bool { return route == w.Server.RouteOf(answer.Request) })
			if got := outcome(answer); got != r.want[role] {
				t.Errorf("%s as %s: status %d, want %d\n%.300s", r.request, roleNames[role], got, r.want[role], answer.Text())
			}
			checkSafe(t, answer, client == w.solver || client == w.coTeacher || client == w.assistant || client == w.moderator && strings.Contains(r.request, "/moderation/comments"))
			contract.check(t, answer)
			// Each request meets the world as it was made.
			if answer.Request.Method != http.MethodGet && outcome(answer) != logIn && answer.Status < http.StatusBadRequest {
				site.Close()
				site = w.Copy(t)
			}
		}
	}
	for _, route := range unlisted {
		t.Errorf("no row tries %s", route)
	}
}

func outcome(answer webtest.Response) int {
	if strings.HasPrefix(answer.Header.Get("Location"), "/login") {
		return -answer.Status
	}
	return answer.Status
}

// checkSafe checks what must hold for every answer.
func checkSafe(t *testing.T, answer webtest.Response, maySeeSpoilers bool) {
	t.Helper()
	if !maySeeSpoilers {
		answer.Lacks(spoiler)
	}
	if policy := answer.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("%s: the content security policy is %q", answer.Request.URL.Path, policy)
	}
	for _, danger := range []string{markup, `="javascript:`, ` style="`, "<style", "<script>"} {
		if answer.IsHTML() && strings.Contains(answer.Body, danger) {
			t.Errorf("%s: the page holds %s", answer.Request.URL.Path, danger)
		}
	}
}

func TestEveryChangeNeedsItsCSRFToken(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.Moderator("victim")
	for _, route := range site.Server.Routes() {
		method, path, _ := strings.Cut(route, " ")
		if method == http.MethodGet {
			continue
		}
		for _, body := range []string{"x=1", "csrf=", "csrf=" + site.Guest().CSRF()} {
			user.Do(user.Request(method, path, body)).Is(http.StatusForbidden).Says("form has expired")
		}
		forged := user.Request(method, path, "csrf="+user.CSRF())
		forged.Header.Set("Sec-Fetch-Site", "same-site")
		user.Do(forged).Is(http.StatusForbidden).Says("another site")
	}
}
