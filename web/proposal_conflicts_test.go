package web_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestGoingBackMakesNoSecondProposal(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	author, other := site.User("author"), site.User("other")
	form := author.Get("/proposals/new").Form("Send for review").With("slug", "sixes")
	first := author.Send(form).Is(303).Header.Get("Location")

	refused := author.Send(form.With("slug", " Sixes", "yaml", proposal.Example+"# A second thought\n")).Is(409)
	refused.Says("already have a proposal", "A second thought").Find(`href="` + first + `"`)
	second := author.Follow(author.Send(refused.Form("Save and check").With("slug", "more-sixes"))).Says("A second thought")
	author.Send(second.Form("Save and check").With("slug", "sixes")).Is(409).Says("already have a proposal")
	other.Send(other.Get("/proposals/new").Form("Save and check").With("slug", "sixes", "yaml", "title: x")).Is(303)
}

func TestAModeratorWhoComesTooLateIsToldWhyAndKeepsTheirNote(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	page := w.fill("/proposals/{own-proposal}")
	opened := w.moderator.Get(page)
	note := opened.Form("Return to author").With("reason", "Mend the title.")

	decided := w.Copy(t)
	w.moderator.At(decided).Post(page+"/return", "revision", "1", "reason", "Too easy.").Is(303)
	w.moderator.At(decided).Send(note).Is(409).Says("decided on", "Mend the title.")

	w.solver.Send(w.solver.Get(page).Form("Withdraw from review").With("yaml", "title: Private")).Is(303)
	w.moderator.Send(note).Is(404).Says("withdrawn", "Mend the title.").Lacks("Private")
	w.moderator.Send(opened.Form("Approve and publish")).Is(404).Says("withdrawn")
}
