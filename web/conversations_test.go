package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/webtest"
)

const (
	shortest = "func CountSixes(d []int) (n int) { for _, v := range d { n += v / 6 }; return }"
	// laboured is worse than shortest by every score.
	laboured = "func CountSixes(d []int) (total int) { for _, v := range d { for range v / 6 { total++ } }; return total }"
)

func TestAThreadOutlastsItsSolution(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	author, reader, bystander := site.User("author"), site.User("reader"), site.User("bystander")
	page := fmt.Sprint("/solutions/", author.Solve(webtest.Slug, laboured))
	reader.Solve(webtest.Slug, rivalCode)
	bystander.Solve(webtest.Slug, rivalCode)
	reader.Post(page, "body", "Why a total?").Is(303)
	author.Solve(webtest.Slug, shortest)
	bystander.Get(page).Is(200).Says("total++", "Why a total?")
	bystander.Get("/problems/"+webtest.Slug+"/solutions").Says("total++", "1 comment")

	author.Post(page + "/withdraw").Is(303)
	reader.Post(page, "body", "A pity.").Is(303)
	reader.Get(page).Is(200).Says("not shared any more", "Why a total?", "A pity.").Lacks("total++")
	reader.API("GET", page+"/comments", "").Says("Why a total?")
	reader.API("GET", page, "").Is(404)
	reader.Post(page + "/vote").Is(404)
	bystander.Get(page).Is(404)

	author.Post(page+"/withdraw", "on", "false").Is(303)
	bystander.Get(page).Is(200)
	reader.API("DELETE", "/me", `{"password": "`+webtest.Password+`"}`).Is(204)
	bystander.Get(page).Is(404)
}

func TestWithdrawingTakesTwinsAndNamesASuccessor(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	author, reader := site.User("author"), site.User("reader")
	list := "/problems/" + webtest.Slug + "/solutions"
	older := author.Solve(webtest.Slug, laboured)
	page := fmt.Sprint("/solutions/", author.Solve(webtest.Slug, shortest))
	author.Solve(webtest.Slug, strings.NewReplacer("; ", "\n", "v", "face").Replace(shortest))
	reader.Solve(webtest.Slug, "func CountSixes(d []int) int { return len(slices.DeleteFunc(d, func(v int) bool { return v != 6 })) }")
	reader.Get(list).Says("n += v").Lacks("total++")

	author.Get(fmt.Sprint("/solutions/", older)).Says("If you comment on it, other solvers can too")
	author.Get(list).Find(page + "#withdraw")
	author.API("GET", page, "").Says(fmt.Sprintf(`"successors":[%d]`, older))
	reader.API("GET", page, "").Lacks("successors")
	author.Send(author.Get(page).Says("shown to other solvers in its place").Form("Withdraw this one")).Is(303)
	author.Get(page).Says("other solvers now see your next best")
	reader.Get(list).Says("total++").Lacks("n += v", "n += face")
	olderGolf := author.API("GET", fmt.Sprint("/solutions/", older), "").Find(`"golf":\d+`)
	if got := must(site.Store.Solves(t.Context(), author.ID))(t)[webtest.Slug].Best.Golf; fmt.Sprint(`"golf":`, got) != olderGolf {
		t.Errorf("the author's golf is %d, want %s", got, olderGolf)
	}

	author.API("DELETE", page+"/withdrawal", "").Is(204)
	if link := author.API("PUT", page+"/withdrawal", "").Is(204).Header.Get("Link"); !strings.Contains(link, fmt.Sprintf("/solutions/%d>", older)) {
		t.Errorf("the API names %q as the successor", link)
	}
	author.API("DELETE", page+"/withdrawal", "").Is(204)
	author.Send(author.Get(page).Form("Withdraw all of mine")).Is(303)
	reader.API("GET", list, "").Lacks(`"author"`)
}

func TestAModeratorFollowsACommentsLinkWithoutSolving(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	thread := must(w.Store.Comment(t.Context(), 2))(t).Thread
	for n := range 30 {
		must(w.Store.AddComment(t.Context(), w.solver.ID, thread, fmt.Sprintf("Reply %d.", n)))(t)
	}
	link := w.moderator.Get("/moderation/comments").Find(`/moderation/comments/\d+#comment-\d+`)
	page := w.moderator.Get(link).Is(200).Says("rival's solution", "Reply 28.", "Reply 29.", spoiler+" += d").Lacks("Reply 0.")
	w.moderator.Get(page.Find(`/moderation/comments/\d+\?page=1`)).Says("Reply 0.")

	w.rival.API("DELETE", "/me/sharing", "").Is(204)
	w.moderator.Get(link).Says("Reply 29.").Lacks("+= d")
	w.moderator.Get("/moderation/comments/9999").Is(404)
}

func TestASuspendedUsersCommentSaysWhyItIsHidden(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	page, discussion := w.fill("/moderation/comments/{comment}"), w.fill("/problems/{slug}/discussion")
	w.moderator.Post("/moderation/users/rival/suspend").Is(303)
	w.moderator.Get(page).Says("while rival is suspended").Lacks("Unhide")
	w.moderator.Post(page+"/hide", "on", "true").Is(303)
	w.moderator.Send(w.moderator.Get(page).Form("Unhide")).Is(303)
	w.moderator.Get(page).Says("will show again once rival's suspension is lifted").Lacks("Unhide")
	w.solver.Get(discussion).Lacks(spoiler, "suspended")
	w.moderator.Post("/moderation/users/rival/suspend", "on", "false").Is(303)
	w.solver.Get(discussion).Says(spoiler)
}
