package classes_test

import (
	"net/http"
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
)

func TestAStaleTabCannotOverwriteTerms(t *testing.T) {
	s := newSchool(t)
	page := s.assign("Why sixes?")
	older := browsertest.Open(t, s.URL)
	older.Tolerate("status of 40")
	older.SetCookies(s.teacher.Cookies())
	older.Visit(page + "/edit")
	newer := older.NewTab()
	newer.Visit(page + "/edit")
	newer.Fill("#instructions", "From the newer tab.")
	newer.Follow("Save terms")

	older.ComeBack()
	older.Fill("#title", "From the older tab")
	older.Fill("#zone", "Nowhere")
	older.Follow("Save terms")
	older.Fill("#zone", "UTC")
	older.Follow("Save terms")
	older.SeeIn(".class-refusal", "the instructions “From the newer tab.”")
	holds(older, "#title", "From the older tab")
	older.Audit("terms-stale")
	s.ann.Get(page).Says("From the newer tab.").Lacks("From the older tab")

	older.Follow("Save terms")
	s.ann.Get(page).Says("From the older tab").Lacks("From the newer tab.")
}

func TestAStaleTabCannotOverwriteAQuestionOrPublishOldTerms(t *testing.T) {
	s := newSchool(t)
	page := s.draft("Week 1", "Why sixes?")
	stale := s.teacher.Get(page + "/edit")
	question := partField(stale, "question")
	location(s.teacher.Send(s.teacher.Get(page+"/edit").Form("Save").With(question, "Why dice?")))
	refused := s.teacher.Send(stale.Form("Save").With(partField(stale, "points"), "3")).Is(http.StatusConflict).Says("the question “Why dice?”")
	location(s.teacher.Send(refused.Form("Save").With(question, "Why both?")))

	location(s.teacher.Send(s.teacher.Get(page+"/edit").Form("Save terms").With("due", "2199-03-14T15:09", "zone", "UTC")))
	s.teacher.Send(stale.Form("Publish to the class")).Is(http.StatusConflict).Says("It is not published", "the deadline 14 Mar 2199, 15:09")

	// Away from the terms, the button says which deadline it goes by.
	asked := s.teacher.Send(s.teacher.Get(page).Form("Publish to the class")).Is(http.StatusOK).Says("14 Mar 2199, 15:09")
	s.ann.Get(page).Is(http.StatusNotFound)
	location(s.teacher.Send(asked.Form("Publish it")))
	s.ann.Get(page).Says("Why both?", "0 / 3")
}

func TestTypedFeedbackOutlastsANewVersionOfItsAnswer(t *testing.T) {
	s := newSchool(t)
	page := s.answered()
	b := browsertest.Open(t, s.URL)
	b.SetCookies(s.teacher.Cookies())
	b.Visit(page + "/answers")
	b.Fill(item(1, "[name=feedback]"), "Say why, Ann.")
	b.Fill(item(2, "[name=feedback]"), "Well put, Ben.")
	location(s.ann.Send(s.ann.Get(page).Form("Hand in").With("answer", "On second thoughts.")))

	b.Reload()
	b.SeeIn(item(1, ".draft-question"), "Say why, Ann.")
	holds(b, item(1, "[name=feedback]"), "")
	holds(b, item(2, "[name=feedback]"), "Well put, Ben.")
	b.Press("Use this version")
	b.Follow("Save mark")
	s.ann.Get(page).Says("Say why, Ann.").Lacks("on your version of")
}
