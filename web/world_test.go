package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/mailtest"
	"github.com/fore-judge/fore/internal/testing/providertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/store"
)

const (
	// spoiler is in the rival's solution and comments, and must reach only solvers.
	spoiler = "rivalSpoiler"
	// markup is in every text that a user wrote, and must never reach a page as it is.
	markup = `<img src=x onerror=alert(1)>`

	rivalCode = "func CountSixes(dice []int) (" + spoiler + " int) { // " + markup + "\n" +
		"for _, d := range dice { " + spoiler + " += d / 6 }; return }"
)

// worldFiles lie beside the world's proposal and its private problem, both of which show the image.
var worldFiles = []spec.File{{Name: "a.gif", Data: []byte("GIF89a")}, {Name: markup, Data: []byte("<html>" + markup)}}

// world is a site on which something of every kind exists.
type world struct {
	*webtest.Site
	// The solver and the rival have solved webtest.Slug; the newcomer and the moderator have not.
	newcomer, solver, rival, moderator *webtest.Client
	// The co-teacher and the assistant are on the staff of the solver's class.
	coTeacher, assistant *webtest.Client
	// names fills the {placeholders} in a route's path and body.
	names map[string]string
}

// furnishings each add one area's things to a world.
var furnishings = []func(*testing.T, *world){
	furnishAddresses,
	furnishCommunity,
	furnishClasses,
	furnishPeople,
	furnishMarking,
	furnishInbox,
	furnishRevisions,
	furnishChallenges,
}

func TestMain(m *testing.M) { webtest.Main(m) }

func newWorld(t *testing.T) *world {
	site := webtest.New(t, withProvider(providertest.Start(t)), withMail(mailtest.Start(t, mailer.NoTLS)))
	w := &world{
		Site:     site,
		newcomer: site.User("newcomer"), solver: site.User("solver"), rival: site.User("rival"), moderator: site.Moderator("moderator"),
		names: map[string]string{"slug": webtest.Slug, "password": webtest.Password},
	}
	w.name("own-solution", w.solver.Solve(webtest.Slug, webtest.Solution))
	w.name("solution", w.rival.Solve(webtest.Slug, rivalCode))
	for _, furnish := range furnishings {
		furnish(t, w)
	}
	return w
}

func (w *world) name(placeholder string, id int64) { w.names[placeholder] = fmt.Sprint(id) }

func (w *world) fill(text string) string {
	for placeholder, value := range w.names {
		text = strings.ReplaceAll(text, "{"+placeholder+"}", value)
	}
	return text
}

func furnishCommunity(t *testing.T, w *world) {
	comment := func(who *webtest.Client, path, text string) int64 {
		return webtest.Decode[apiv1.Comment](who.API(http.MethodPost, w.fill(path), webtest.JSON(apiv1.NewComment{Body: &text}))).ID
	}
	w.name("comment", comment(w.rival, "/problems/{slug}/comments", spoiler+markup))
	comment(w.rival, "/solutions/{solution}/comments", spoiler+markup)
	w.name("own-comment", comment(w.solver, "/problems/{slug}/comments", "[link](javascript:alert(1))"))

	accounts := account.New(w.Store)
	w.name("own-token", must(accounts.IssueToken(t.Context(), w.solver.ID, markup))(t).ID)
	w.names["reset-path"] = must(accounts.IssueResetPath(t.Context(), w.rival.ID))(t)

	yaml := strings.NewReplacer("Count the sixes", markup, "Return how many", markup+" ![](a.gif)", "A `range` loop", markup).Replace(proposal.Example)
	w.name("own-proposal", must(w.Store.SaveProposalWithFiles(t.Context(), store.Proposal{
		AuthorID: w.solver.ID, Slug: "proposed", Title: markup, YAML: yaml, Status: store.ProposalPending,
		Findings: []store.Finding{{Message: markup}},
	}, worldFiles))(t).ID)

	err := w.Store.AddDisagreement(t.Context(), store.Disagreement{
		Problem: webtest.Slug, Code: markup,
		Disagreement: model.Disagreement{Interp: model.Accepted, Native: model.WrongAnswer, Detail: markup},
	})
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
