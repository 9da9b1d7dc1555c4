package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web/templates"
)

func inboxOf(client *webtest.Client) apiv1.Notifications {
	return webtest.Decode[apiv1.Notifications](client.API(http.MethodGet, "/notifications", ""))
}

// wantNews checks the client's unread notifications and that each leads to a page, then reads them.
func wantNews(t *testing.T, client *webtest.Client, summaries ...string) {
	t.Helper()
	inbox := webtest.Decode[apiv1.Notifications](client.API(http.MethodGet, "/notifications?show=unread", ""))
	var got []string
	for _, n := range inbox.Notifications {
		got = append(got, n.Summary)
		client.Get("/inbox").Says(n.Summary).Find(fmt.Sprintf(`Inbox, %d unread`, inbox.Unread-len(got)+1))
		page := client.Follow(client.Get(fmt.Sprint("/inbox/", n.ID)).RedirectsTo(n.URL)).Is(http.StatusOK)
		if _, anchor, ok := strings.Cut(n.URL, "#"); ok {
			page.Find(`id="` + anchor + `"`)
		}
	}
	if !slices.Equal(got, summaries) || inboxOf(client).Unread != 0 {
		t.Errorf("%s is told\n%q\nwant\n%q", client.Name, got, summaries)
	}
}

// newQuietWorld is a world in which everyone has read their inbox.
func newQuietWorld(t *testing.T) *world {
	w := newWorld(t)
	for _, client := range []*webtest.Client{w.newcomer, w.solver, w.rival} {
		client.Post("/inbox/read", "through", "99999").Is(303)
	}
	return w
}

func TestTheInboxTellsOfTheCommunity(t *testing.T) {
	t.Parallel()
	w := newQuietWorld(t)
	w.rival.Post(w.fill("/solutions/{own-solution}"), "body", markup)
	w.rival.Post(w.fill("/solutions/{own-solution}/vote"))
	for i := range templates.CommentsPerPage {
		must(w.Store.AddComment(t.Context(), w.solver.ID, model.Thread{Problem: webtest.Slug}, fmt.Sprint(i)))(t)
	}
	w.rival.Post(w.fill("/problems/{slug}/discussion"), "body", "On the second page")
	for _, name := range []string{"ann", "bo", "cy", "di"} {
		must(0, w.Store.SetFollowing(t.Context(), w.Account(name, false).ID, w.solver.ID, true))(t)
	}
	checkSafe(t, w.solver.Get("/inbox").Says(markup), true)
	wantNews(t, w.solver,
		"di, cy and 2 others started following you.",
		"rival replied in the discussion of “Count the sixes”.",
		"Someone voted for your solution to “Count the sixes”.",
		"rival commented on your solution to “Count the sixes”.")

	w.Accept(&w.newcomer.User, webtest.Slug, 5)
	wantNews(t, w.rival, "newcomer took your golf record on “Count the sixes”, with a score of 5.", "solver replied in the discussion of “Count the sixes”.")

	for _, change := range []struct {
		result  model.Result
		summary string
	}{
		{model.Result{Verdict: model.WrongAnswer}, "Your solution to “Count the sixes” was judged again, and no longer passes."},
		{model.Result{Verdict: model.Accepted, Confirmed: true, Score: &model.Score{Golf: 50}}, "Your submission to “Count the sixes” was judged again, and now passes."},
	} {
		id := must(strconv.ParseInt(w.names["solution"], 10, 64))(t)
		problem, _ := w.Catalog.Get(webtest.Slug)
		must(w.Store.Record(t.Context(), id, store.Rejudge, model.Report{Result: change.result, Version: problem.Version}))(t)
		wantNews(t, w.rival, change.summary)
	}
}

func TestTheInboxFollowsAProblemThroughItsRevisions(t *testing.T) {
	t.Parallel()
	l := newLiveProblem(t)
	wantNews(t, l.author, "player commented on your problem “Count the sixes”.", "Your proposal “Count the sixes” was approved.")
	l.author.Post("/problems/sixes/discussion", "body", "Thank you.").Is(303)

	l.revise(l.author, "renamed", corrected)
	l.decide("Return to author", "reason", "Not yet.").Is(303)
	l.author.Get("/inbox").Says("Not yet.")
	wantNews(t, l.author, "A moderator asks for changes to “Count every six”. The approved version stays live.")
	l.revise(l.author, "renamed", corrected)
	l.decide("Approve this revision").Is(303)
	wantNews(t, l.author, "Your revision of “Count every six” was approved, and is live.")

	// The problem that takes the old slug takes none of its news.
	other := l.User("other")
	l.publish(other, "sixes")
	wantNews(t, other, "Your proposal “Count the sixes” was approved.")
	if n := inboxOf(l.player).Notifications[0]; n.Problem != "renamed" || !strings.HasPrefix(n.URL, "/problems/renamed/discussion") {
		t.Errorf("after the slug has changed, the player is told %+v", n)
	}

	l.decide("Take it down", "reason", "It has a flaw.").Is(303)
	l.author.Get("/inbox").Says("It has a flaw.").Lacks("A fine problem.")
	wantNews(t, l.author, "Your problem “Count every six” was taken down.")
	wantNews(t, l.player)
	l.decide("Put it back").Is(303)
	wantNews(t, l.author, "Your problem “Count every six” is live again.")
	wantNews(t, l.player, "author replied in the discussion of “Count every six”.")

	l.page = other.Post("/proposals/new", "slug", "again", "yaml", corrected, "action", "send").Is(303).Header.Get("Location")
	l.decide("Return to author", "reason", "We have that one.").Is(303)
	wantNews(t, other, "Your proposal “Count every six” was returned for changes.")
}

func TestAProfileNamesItsFollowers(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	star := site.User("star")
	for i := range 32 {
		name := fmt.Sprintf("fan%02d", i)
		fan := must(site.Store.CreateUser(t.Context(), store.NewUser{Name: name, NameKey: name}))(t)
		must(0, site.Store.SetFollowing(t.Context(), fan.ID, star.ID, true))(t)
		must(0, site.Store.SetSuspended(t.Context(), fan.ID, i == 31))(t)
	}
	guest := site.Guest()
	guest.Get("/users/star").Says("Followed by", "fan30", "fan01", "All 31 followers").Lacks("fan31", "fan00")
	guest.Get("/users/star/followers").Says("fan30", "fan00").Lacks("fan31")
	guest.API("GET", "/users/star/followers?per_page=2&page=2", "").Says(`["fan28","fan27"]`, `"more":true`)
	wantNews(t, star, "fan30, fan29 and 29 others started following you.")
}

func TestTheInboxTellsOfAClass(t *testing.T) {
	t.Parallel()
	w := newQuietWorld(t)
	title, mark := "“"+markup+"”", w.fill(assignmentPath+"/answers/{answer}")
	w.solver.Post(w.fill(assignmentPath + "/publish")).Is(303)
	w.solver.Post(mark, "mark", "1", "feedback", "Good").Is(303)
	wantNews(t, w.rival, "Your answer in "+title+" was marked.")
	w.solver.Post(mark, "mark", "1", "feedback", "Good").Is(303)
	wantNews(t, w.rival)
	wantNews(t, w.newcomer)

	// A private problem's news stays in its class.
	w.Accept(&w.rival.User, w.names["private"], 9)
	w.Accept(&w.newcomer.User, w.names["private"], 5)
	w.rival.Post(w.fill("/problems/{private}/discussion"), "body", "First").Is(303)
	w.newcomer.Post(w.fill("/problems/{private}/discussion"), "body", "Second").Is(303)
	wantNews(t, w.solver, "newcomer and rival commented on your problem "+title+".")
	w.rival.Get("/inbox").Says("Second", "You have a new assignment, "+title)
	id := inboxOf(w.rival).Notifications[0].ID
	w.solver.Post(w.fill("/classes/{class}/students/{student}/remove")).Is(303)
	w.rival.Get("/inbox").Lacks("Second", "assignment,", "marked")
	w.rival.Get("/api/v1/me/export").Lacks("Second")
	for _, client := range []*webtest.Client{w.rival, w.moderator} {
		client.Get(fmt.Sprint("/inbox/", id)).RedirectsTo("/inbox")
	}
}

func TestMutingReadingExportingAndDeletingAnInbox(t *testing.T) {
	t.Parallel()
	w := newQuietWorld(t)
	w.rival.Post("/users/solver/follow")
	readAll := w.solver.Get("/inbox").Form("Mark all as read")
	w.rival.Post(w.fill("/solutions/{own-solution}/vote"))
	w.solver.Send(readAll).RedirectsTo("/inbox")
	if inbox := inboxOf(w.solver); inbox.Unread != 1 || inbox.Notifications[0].Read || len(inbox.Notifications[0].Actors) > 0 {
		t.Errorf("a vote that came after the page was shown must be unread and anonymous: %+v", inbox)
	}

	w.solver.API("POST", fmt.Sprint("/notifications/", inboxOf(w.solver).Notifications[0].ID, "/read"), "").Is(204)
	w.solver.API("GET", "/notifications?per_page=1", "").Says(`"read":true`, `"unread":0`, `"more":true`)

	w.solver.API("PUT", "/notifications/muted/follower", "").Is(204)
	w.newcomer.Post("/users/solver/follow")
	w.solver.Post(w.fill("/inbox/kinds"), "kind", "follower").Is(303)
	w.solver.Get("/inbox").Says("rival started following you").Lacks("newcomer", "voted", "Unread:")
	w.solver.Get("/api/v1/me/export").Says("rival started following you", "Someone voted", `"muted_notifications": [`+"\n    \"assignment\"")

	w.solver.Post("/users/rival/follow")
	w.rival.Get("/inbox").Says("solver started following you")
	w.solver.Post("/settings/delete", "confirm", webtest.Password).Is(303)
	wantRows(t, w.Site, "muted_events", 0)
	for _, row := range w.Tables()["events"] {
		if fields, id := strings.Split(row, "|"), fmt.Sprint(w.solver.ID); fields[1] == id || fields[4] == id {
			t.Errorf("event %s outlives its user", row)
		}
	}
}
