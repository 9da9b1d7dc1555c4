package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/api/client"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func wantMoved(t *testing.T, answer webtest.Response, to string) {
	t.Helper()
	if got := answer.Is(http.StatusMovedPermanently).Header.Get("Location"); got != to {
		t.Errorf("%s goes to %s, want %s", answer.Request.URL, got, to)
	}
}

func TestARenamedProblemKeepsAllAndLeavesNothing(t *testing.T) {
	t.Parallel()
	l := newLiveProblem(t)
	for _, slug := range []string{"second", "third"} {
		l.revise(l.author, slug, proposal.Example)
		l.player.Get("/problems/" + slug).Is(404)
		l.decide("Approve this revision").RedirectsTo("/problems/" + slug)
		l.wantWhole(slug)
	}
	l.player.API("GET", "/problems", "").Lacks(`"sixes"`, `"second"`)
	l.player.API("GET", "/users/author", "").Says(`"authored":["third"]`)
	for _, route := range l.Server.Routes() {
		if path, ok := strings.CutPrefix(route, "GET "); ok && strings.Contains(path, ":slug") {
			path += "?sort=votes"
			wantMoved(t, l.player.Get(strings.Replace(path, ":slug", "Sixes", 1)), strings.Replace(path, ":slug", "third", 1))
		}
	}
	wantMoved(t, l.Copy(t).Guest().Get("/problems/second"), "/problems/third")
	terminal := client.Client{Server: must(client.ParseServer(l.URL))(t), Token: l.player.Token}
	if got := must(terminal.Workspace(t.Context(), "sixes"))(t).Slug; got != "third" {
		t.Errorf("the terminal gets %s", got)
	}

	// What is sent to the old address arrives, and its steps are counted on the same inputs.
	solution := func(id int64) apiv1.Solution {
		return webtest.Decode[apiv1.Solution](l.player.API("GET", fmt.Sprint("/solutions/", id), ""))
	}
	if before, after := solution(l.solution), solution(l.player.Solve("sixes", webtest.Solution)); after.Problem != "third" || *after.Steps != *before.Steps {
		t.Errorf("it took %d steps, and takes %d on %s", *before.Steps, *after.Steps, after.Problem)
	}

	other := l.User("other")
	l.publish(other, "sixes")
	l.wantEmpty("sixes", other)
	l.author.Get("/problems/sixes/discussion").Is(403)
	l.wantWhole("third")
	// A feed reader has seen the renamed problem, and not the newcomer.
	feed := l.Guest().Get("/feed.atom")
	feed.Find(`/problems/sixes</id>(?s:.{0,200}?)/problems/third"`)
	feed.Find(`/problems/sixes~\w+</id>`)
}
