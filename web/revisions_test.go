package web_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/store"
)

// furnishRevisions gives the solver a live problem whose revision awaits review, and one that is taken down.
func furnishRevisions(t *testing.T, w *world) {
	ctx := t.Context()
	publish := func(slug string) store.Proposal {
		p := store.Proposal{AuthorID: w.solver.ID, Slug: slug, Title: markup, YAML: proposal.Example, Status: store.ProposalPending}
		p = must(w.Store.SaveProposal(ctx, p))(t)
		w.name(slug+"-proposal", p.ID)
		return must(w.Store.DecideProposal(ctx, p.ID, p.Revision, store.ProposalApproved, ""))(t)
	}
	live, removed := publish("live"), publish("removed")
	live.YAML, live.Status = live.YAML+"# "+markup+"\n", store.ProposalPending
	must(w.Store.SaveProposalWithFiles(ctx, live, worldFiles))(t)
	must(w.Store.DecideProposal(ctx, removed.ID, removed.Revision, store.ProposalReturned, markup))(t)
	if err := proposal.Restore(ctx, w.Store, w.Catalog, w.Log); err != nil {
		t.Fatal(err)
	}
}

// A liveProblem is a site on which the author's problem "sixes" is live, and the player has solved, rated and discussed it.
type liveProblem struct {
	*webtest.Site
	author, moderator, player *webtest.Client
	// page is the proposal's, and standing the player's.
	page, standing string
	solution       int64
}

var corrected = strings.Replace(proposal.Example, "Count the sixes", "Count every six", 1)

func newLiveProblem(t *testing.T) liveProblem {
	s := webtest.New(t)
	l := liveProblem{Site: s, author: s.User("author"), moderator: s.Moderator("moderator"), player: s.User("player")}
	l.page = l.publish(l.author, "sixes")
	l.solution = l.player.Solve("sixes", webtest.Solution)
	l.player.Post("/problems/sixes/discussion", "body", "A fine problem.").Is(303)
	l.player.Post("/problems/sixes/rating", "quality", "4").Is(303)
	l.standing = l.player.API("GET", "/me", "").Find(`"standing":.*?}}`)
	return l
}

func (l liveProblem) publish(author *webtest.Client, slug string) (page string) {
	page = author.Post("/proposals/new", "slug", slug, "yaml", proposal.Example, "action", "send").Is(303).Header.Get("Location")
	l.moderator.Send(l.moderator.Get(page).Form("Approve and publish")).RedirectsTo("/problems/" + slug)
	return page
}

func (l liveProblem) revise(who *webtest.Client, slug, yaml string) {
	who.Send(who.Get(l.page).Form("Send for review").With("slug", slug, "yaml", yaml)).RedirectsTo(l.page)
}

func (l liveProblem) decide(button string, fields ...string) webtest.Response {
	return l.moderator.Send(l.moderator.Get(l.page).Form(button).With(fields...))
}

// wantWhole checks that the player has all that they had, with the problem at this slug.
func (l liveProblem) wantWhole(slug string) {
	l.player.API("GET", "/me", "").Says(l.standing)
	l.player.API("GET", "/problems/"+slug, "").Is(200).Says(`"solved":true`, `"solvers":1`)
	l.player.API("GET", "/problems/"+slug+"/comments", "").Says("A fine problem.")
	l.player.API("GET", "/problems/"+slug+"/rating", "").Says(`"quality":4`)
	l.player.API("GET", "/problems/"+slug+"/solutions", "").Says(fmt.Sprintf(`"id":%d,"problem":%q`, l.solution, slug))
}

// wantEmpty checks that the problem at this slug has nothing of the player's.
func (l liveProblem) wantEmpty(slug string, author *webtest.Client) {
	l.player.API("GET", "/problems/"+slug, "").Is(200).Says(`"solved":false`, `"solvers":0`)
	l.player.API("GET", "/problems/"+slug+"/submissions", "").Says(`"submissions":[]`)
	author.API("GET", "/problems/"+slug+"/comments", "").Says(`"comments":[]`)
	author.API("GET", "/problems/"+slug+"/rating", "").Says(`"quality_votes":0`)
}

func TestARevisionIsReviewedWhileTheLiveOneIsServed(t *testing.T) {
	t.Parallel()
	l := newLiveProblem(t)
	link := `href="` + l.page + `"`
	l.author.Get("/problems/sixes").Find(link)
	l.moderator.Get("/problems/sixes").Find(link)
	l.moderator.Get("/moderation/published").Find(link)
	l.player.Get("/problems/sixes").Lacks(link)

	l.author.Post(l.page, "slug", "sixes", "yaml", "title: a private thought").RedirectsTo(l.page)
	l.moderator.Get(l.page).Is(200).Says("Count the sixes").Lacks("a private thought")
	l.moderator.API("GET", l.page, "").Is(200).Lacks("a private thought")
	l.decide("Return to author", "reason", "Mend the title.").Is(303)
	l.moderator.Get(l.page).Lacks("a private thought")
	l.author.Get(l.page).Says("Mend the title.", "a private thought")

	l.revise(l.author, "sixes", corrected)
	l.moderator.Get("/moderation").Says("Revision awaiting review")
	l.moderator.Get(l.page).Says("−title: Count the sixes", "+title: Count every six", "no verdict will change")
	l.moderator.API("GET", l.page, "").Says(`-title: Count the sixes\n+title: Count every six`, `"live":true`)
	l.Copy(t).Guest().Get("/problems/sixes").Says("Count the sixes")
	l.moderator.API("POST", "/moderation"+l.page+"/return", `{"revision": 3, "reason": "Not yet."}`).Is(200)
	l.player.Get("/problems/sixes").Says("Count the sixes")
	l.wantWhole("sixes")

	l.revise(l.author, "sixes", corrected)
	l.decide("Approve this revision").RedirectsTo("/problems/sixes")
	l.player.Get("/problems/sixes").Says("Count every six")
	l.decide("Return to author", "reason", "One more thing.").Is(303)
	l.wantWhole("sixes")
}

func TestARevisionsFilesAreItsOwn(t *testing.T) {
	t.Parallel()
	l := newLiveProblem(t)
	upload := func(revision int, notes string) {
		p := must(l.Store.Proposal(t.Context(), 1))(t)
		p.Status = store.ProposalPending
		must(l.Store.SaveProposalWithFiles(t.Context(), p, []spec.File{{Name: "notes.txt", Data: []byte(notes)}, {Name: fmt.Sprint(revision)}}))(t)
	}
	upload(2, "first notes\n")
	l.decide("Approve this revision").Is(303)
	upload(3, "second notes\n")
	l.moderator.Get(l.page).Says("2 Removed", "3 Added", "notes.txt Changed", "−first notes", "+second notes")
	firstNotes := base64.StdEncoding.EncodeToString([]byte("first notes\n"))
	l.author.API("GET", "/me/export", "").Says(firstNotes, base64.StdEncoding.EncodeToString([]byte("second notes\n")))
	l.player.API("GET", "/me/export", "").Lacks(firstNotes)

	l.author.Send(l.author.Get(l.page).Form("Withdraw from review")).Is(303)
	l.moderator.Get(l.page + "/file?name=notes.txt").Says("first notes")
	l.author.Get(l.page + "/file?name=notes.txt").Says("second notes")
	l.author.Send(l.author.Get(l.page).Form("Discard the changes")).RedirectsTo(l.page)
	l.author.Get(l.page + "/file?name=notes.txt").Says("first notes")
	l.author.Send(l.author.Get(l.page).Form("Send for review")).Is(303)
	l.author.Get(l.page).Says("nothing to review")
	l.author.API("GET", l.page, "").Says(`"status":"approved"`)
}

func TestAProblemWhoseAuthorHasLeftCanComeBack(t *testing.T) {
	t.Parallel()
	l := newLiveProblem(t)
	l.decide("Take it down", "reason", "For now.").Is(303)
	l.player.Get("/problems/sixes").Is(404)
	l.author.Post(l.page, "slug", "sixes", "yaml", "title: a private thought").Is(303)
	l.author.API("DELETE", "/me", `{"password": "`+webtest.Password+`"}`).Is(204)
	l.moderator.Get("/moderation/published").Says("Has left", "Taken down")
	l.moderator.Get(l.page).Lacks("a private thought")
	l.decide("Put it back").RedirectsTo("/problems/sixes")
	l.wantWhole("sixes")

	l.decide("Take it down", "reason", "Again.").Is(303)
	other := l.User("other")
	l.publish(other, "sixes")
	l.wantEmpty("sixes", other)
	l.decide("Put it back").Is(409)
	l.revise(l.moderator, "more-sixes", corrected)
	l.moderator.Get("/moderation").Says("Count every six")
	l.decide("Approve and publish").RedirectsTo("/problems/more-sixes")
	l.wantWhole("more-sixes")
	l.wantEmpty("sixes", other)
	l.player.API("GET", "/problems/more-sixes", "").Lacks(`"author"`)
}

func TestAnAuthorReadsTheDiscussionAndEarnsNothing(t *testing.T) {
	t.Parallel()
	l := newLiveProblem(t)
	l.author.Get("/problems/sixes/discussion").Is(200).Says("A fine problem.")
	l.author.Post("/problems/sixes/discussion", "body", "Thank you.").Is(303)
	l.author.Get(fmt.Sprint("/solutions/", l.solution)).Is(200)
	l.author.Get("/problems/" + webtest.Slug + "/discussion").Is(403)

	l.author.Solve("sixes", rivalCode)
	l.author.API("GET", "/problems/sixes", "").Says(`"solved":true`)
	for _, board := range []string{"overall", "solved", "golf"} {
		l.player.API("GET", "/leaderboard?board="+board, "").Says(`"player"`).Lacks(`"author"`)
	}
	l.wantWhole("sixes")
}

func TestSavingNeverSilentlyLeavesTheQueue(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	page := w.fill("/proposals/{own-proposal}")
	press := func(button, yaml string) webtest.Response {
		w.solver.Send(w.solver.Get(page).Form(button).With("yaml", yaml)).RedirectsTo(page)
		return w.solver.Get(page)
	}
	press("Save and check", corrected).Says("still in the review queue")
	w.solver.API("PUT", page, webtest.JSON(apiv1.Draft{Slug: "proposed", YAML: &corrected})).Says(`"status":"pending"`)
	w.moderator.Get("/moderation").Says("Count every six")
	press("Save and check", corrected+"titel: x\n").Says("has left the review queue, because it does not pass")
	w.solver.Get(page).Says("is not in the review queue")
	press("Send for review", corrected).Says("Awaiting review")
	press("Withdraw from review", corrected).Says("has left the review queue")
	w.moderator.Get("/moderation").Lacks("Count every six")
}

func TestAStaleTabCannotOverwriteAProposal(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	page := w.fill("/proposals/{own-proposal}")
	open := func() webtest.Form { return w.solver.Get(page).Form("Save and check") }
	older, newer := open(), open()
	w.solver.Send(newer.With("yaml", "title: From the newer tab")).Is(303)
	choice := w.solver.Send(older.With("yaml", "title: From the older tab")).Is(409).Says("−title: From the newer tab", "+title: From the older tab")
	w.solver.Get(page).Says("From the newer tab").Lacks("From the older tab")
	w.solver.Send(choice.Form("Save and check")).Is(303)
	w.solver.Get(page).Says("From the older tab")

	w.solver.API("PUT", page, `{"slug": "a", "yaml": "title: x", "revision": 2}`).Is(409)
	w.solver.API("PUT", page, `{"slug": "a", "yaml": "title: x", "revision": 3}`).Is(200)
	// Sending the same again loses nothing, and a client that names no revision means the latest.
	w.solver.API("PUT", page, `{"slug": "a", "yaml": "title: x", "revision": 3}`).Is(200)
	w.solver.API("PUT", page, `{"slug": "a", "yaml": "title: y"}`).Is(200)
	w.solver.Post(page, "slug", "a", "yaml", "title: z").Is(303)
}
