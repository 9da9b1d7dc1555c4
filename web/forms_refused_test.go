package web_test

import (
	"net/http"
	"testing"

	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestAFormWhosePageHasGoneHandsBackItsText(t *testing.T) {
	t.Parallel()
	l := newLiveProblem(t)
	comment := l.player.Get("/problems/sixes/discussion").Form("Post comment").With("body", "Late "+markup)
	code := l.player.Get("/problems/sixes").Form("Submit").With("code", "// an hour's work")
	l.decide("Take it down", "reason", "For now.").Is(http.StatusSeeOther)

	checkSafe(t, l.player.Send(comment).Is(http.StatusNotFound).Says("What you typed", "Late "+markup), false)
	l.player.Send(code).Is(http.StatusNotFound).Says("// an hour's work")
	l.player.Send(comment.With("csrf", "another site's")).Is(http.StatusForbidden).Lacks("Late")
	l.player.Send(comment.With("password", webtest.Password)).Is(http.StatusNotFound).Lacks(webtest.Password)
}

func TestAKeptFormGoesOnlyWhenTheSameIsSentAfresh(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user := site.User("gopher")
	named := func(name string) webtest.Form { return user.Get("/classes").Form("Create class").With("name", name) }
	for _, name := range []string{"Algebra", "Biology"} {
		user.WithSession("").Send(named(name)).Is(http.StatusSeeOther)
	}
	user.Send(named("Algebra")).RedirectsTo("/classes/1")
	user.Get("/unsent").Says("Biology").Lacks("Algebra")
}
