package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

// withReference is the example problem with another reference.
func withReference(reference string) string {
	head, _, _ := strings.Cut(proposal.Example, "reference:")
	return head + "reference: " + reference + "\n"
}

func TestFaultyProposalsAreKeptButNotSent(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	author, moderator := site.User("author"), site.Moderator("moderator")
	for _, test := range []struct{ slug, yaml, words string }{
		{"typo", proposal.Example + "titel: x\n", "unknown key"},
		{webtest.Slug, proposal.Example, "another problem has the slug"},
		{"native", withReference("dice.HasTwoPair"), "outside the jail"},
		{"imports", withReference(`'import "os"; func CountSixes([]int) int { os.Remove("x"); return 0 }'`), "os"},
		{"wrong", withReference(`'func CountSixes([]int) int { return 7 }'`), "7"},
	} {
		p := webtest.Decode[apiv1.Proposal](author.API("POST", "/proposals", webtest.JSON(apiv1.Draft{Slug: test.slug, YAML: &test.yaml, Send: true})))
		if p.Status != "draft" || p.YAML != test.yaml || !p.Findings[0].Blocking || !strings.Contains(p.Findings[0].Message, test.words) {
			t.Errorf("%s: %s with findings %+v", test.slug, p.Status, p.Findings)
		}
		page := fmt.Sprint("/proposals/", p.ID)
		author.Get(page).Is(200).Says("Your draft is saved", test.words)
		moderator.Post(page+"/approve", "revision", "1").Is(404)
	}
	author.Post("/proposals/new", "slug", "../etc", "yaml", "my long text").Is(400).Says("slug", "my long text")
	author.Post("/proposals/new", "slug", "big", "yaml", strings.Repeat("x", spec.MaxBytes+1)).Is(413)
}

func TestOnlyTheRevisionThatWasReadIsApproved(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	page := w.fill("/proposals/{own-proposal}")
	w.moderator.Post(page+"/return", "revision", "1", "reason", " ").Is(400)
	w.moderator.Post(page+"/return", "revision", "1", "reason", "Mend the title.").Is(303)
	w.solver.Get(page).Says("Returned", "Mend the title.")
	w.moderator.Post(page+"/approve", "revision", "1").Is(409)

	yaml := "\ufeff" + strings.ReplaceAll(proposal.Example+"author: someone else\ntrack: basics\n", "\n", "\r\n")
	w.solver.Post(page, "slug", " Mended ", "yaml", yaml, "action", "send").RedirectsTo(page)
	w.solver.Get(page).Says("Awaiting review", "CountSixes([]int{6, 1, 6})")
	w.moderator.Post(page+"/approve", "revision", "1").Is(409)
	w.Guest().API("GET", "/problems/mended", "").Is(404)
	w.moderator.Post(page+"/approve", "revision", "2").RedirectsTo("/problems/mended")
	w.Guest().API("GET", "/problems/mended", "").Says(`"author":"solver"`, `"track":"community"`)
	w.solver.Post(page, "slug", "mended", "yaml", "title: x").RedirectsTo(page)
	w.Guest().API("GET", "/problems/mended", "").Is(200)
}

func TestAnApprovedProblemOutlivesARestartAndItsAuthor(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	page := w.fill("/proposals/{own-proposal}")
	w.moderator.Post(page+"/approve", "revision", "1").Is(303)
	exported := must(kinds.Format().Parse("proposed.yaml", []byte(w.moderator.Get(page+"/yaml").Body)))(t)
	if exported.Author != "solver" {
		t.Errorf("the exported file credits %q", exported.Author)
	}
	w.solver.Solve("proposed", webtest.Solution)
	w.solver.Post("/problems/proposed/rating", "quality", "5").Is(403).Says("your own problem")

	restarted := w.Copy(t)
	rival := w.rival.At(restarted)
	rival.Solve("proposed", webtest.Solution)
	w.solver.At(restarted).API("DELETE", "/me", w.fill(`{"password": "{password}"}`)).Is(204)
	rival.API("GET", "/problems/proposed", "").Is(200).Lacks(`"author"`)
	rival.API("GET", "/me", "").Says(`"solved":{"rank":1,"score":2}`)

	w.moderator.At(restarted).Post(page+"/return", "revision", "1", "reason", "Withdrawn.").Is(303)
	rival.API("GET", "/problems/proposed", "").Is(404)
	rival.API("GET", "/me", "").Says(`"solved":{"rank":1,"score":1}`)
}

func TestAnApprovedProblemOutlivesAnUpgradeThatBringsItsSlug(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	page := w.fill("/proposals/{own-proposal}")
	w.moderator.Post(page+"/approve", "revision", "1").Is(303)
	w.rival.Solve("proposed", webtest.Solution)

	upgraded := w.Copy(t, func(config *web.Config) {
		newcomer := must(kinds.Format().Parse("proposed.yaml", []byte(
			"title: Newly built in\ndifficulty: easy\nstatement: One.\nsignature: func One() int\ntests: [{want: 1}]\n")))(t)
		config.Catalog = catalog.Of(append(config.Catalog.All(), newcomer)...)
	})
	rival := w.rival.At(upgraded)
	rival.API("GET", "/problems/proposed", "").Is(200).Says(`"author":"solver"`)
	rival.API("GET", "/me", "").Says(`"solved":{"rank":1,"score":2}`)

	w.moderator.At(upgraded).Post(page+"/return", "revision", "1", "reason", "Withdrawn.").Is(303)
	rival.API("GET", "/problems/proposed", "").Is(200).Says("Newly built in")
	rival.API("GET", "/me", "").Says(`"solved":{"rank":1,"score":1}`)
}
