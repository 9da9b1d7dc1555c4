package classes_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// withAndWithoutScripts runs a test in a browser of each kind.
func withAndWithoutScripts(t *testing.T, test func(s *school, b *browsertest.Browser, scripts bool)) {
	t.Parallel()
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts=", scripts), func(t *testing.T) {
			s := newSchool(t)
			b := browsertest.Open(t, s.URL)
			b.Tolerate("status of 40")
			if !scripts {
				b.DisableScripts()
			}
			test(s, b, scripts)
		})
	}
}

// item selects within the nth item, from 1, of the page's list.
func item(n int, selector string) string {
	return fmt.Sprintf(".class-list > li:nth-child(%d) %s", n, selector)
}

func holds(b *browsertest.Browser, selector, text string) {
	b.WaitUntil(fmt.Sprintf(`document.querySelector(%q)?.value === %q`, selector, text))
}

// send clicks a button, and waits for the next page.
func send(b *browsertest.Browser, selector string) {
	browsertest.Eval[bool](b, "window.left = true")
	b.Click(selector)
	b.WaitUntil(`!window.left && document.readyState === "complete"`)
}

func TestHandingInOneAnswerKeepsTheOthers(t *testing.T) {
	withAndWithoutScripts(t, func(s *school, b *browsertest.Browser, scripts bool) {
		page := s.assign("Why sixes?", "Why dice?")
		b.SetCookies(s.ann.Cookies())
		b.Visit(page)
		b.Fill(item(1, "textarea"), "Half a thought")
		if scripts {
			b.Reload()
			holds(b, item(1, "textarea"), "Half a thought")
		}
		send(b, item(2, "[formaction]"))
		b.SeeIn(item(2, ""), "cannot be empty")
		b.Fill(item(2, "textarea"), "They roll. ")
		send(b, item(2, "[formaction]"))
		b.See("Your answer is handed in")
		holds(b, item(1, "textarea"), "Half a thought")
		holds(b, item(2, "textarea"), "They roll.")
		b.WaitFor(".notice.warning", 0)
		if scripts {
			b.SeeIn(item(1, ""), "Draft saved to your account, but not sent")
		} else {
			b.SeeIn(item(1, ""), "It is not handed in")
		}
		b.Audit(fmt.Sprint("answers-drafted-", scripts))

		s.ann.Get(page).Says("Half a thought").Lacks("another version")
		s.teacher.Get(page + "/answers").Says("They roll.").Lacks("Half a thought")
		s.ben.Get(page).Lacks("Half a thought")
	})
}

func TestOnlyAnEnrolledStudentKeepsADraftOfAnAnswer(t *testing.T) {
	s := newSchool(t)
	page := s.assign("Why sixes?")
	part := s.ann.Get(page).Form("Hand in").Fields.Get("part")
	put := func(who *webtest.Client) webtest.Response {
		return who.API(http.MethodPut, "/me/drafts/a", `{"subject": "answer/`+part+`", "text": "Mine.", "revision": 1}`)
	}
	put(s.User("stranger")).Is(http.StatusNotFound)
	put(s.ann).Is(http.StatusNoContent)
	location(s.teacher.Post(page+"/delete", "confirmed", "yes"))
	s.ann.API(http.MethodGet, "/me/export", "").Lacks("Mine.")
}

// answered returns an assignment whose one question both students have answered.
func (s *school) answered() string {
	page := s.assign("Why sixes?")
	for _, student := range []*webtest.Client{s.ann, s.ben} {
		location(student.Send(student.Get(page).Form("Hand in").With("answer", student.Name+" thinks so.")))
	}
	return page
}

func TestSavingOneMarkLosesNoOther(t *testing.T) {
	withAndWithoutScripts(t, func(s *school, b *browsertest.Browser, scripts bool) {
		page := s.answered()
		b.SetCookies(s.teacher.Cookies())
		b.Visit(page + "/answers")
		b.Fill(item(1, "[name=mark]"), "7")
		b.Fill(item(2, "[name=mark]"), "seventy")
		b.Fill(item(2, "[name=feedback]"), "Well put, Ben.")
		send(b, item(1, "[formaction]"))
		s.ann.Get(page).Says("Marked 7 / 10")

		// Ben's comes first, as it still waits for a mark.
		b.WaitFor(item(1, ".class-refusal"), 1)
		holds(b, item(1, "[name=mark]"), "seventy")
		holds(b, item(1, "[name=feedback]"), "Well put, Ben.")
		b.Audit(fmt.Sprint("marking-refused-", scripts))
		b.Fill(item(1, "[name=mark]"), "9")
		b.Fill(item(2, "[name=feedback]"), "Say why, Ann.")
		send(b, item(2, "[formaction]"))
		b.See("2 marks are saved")
		b.WaitFor(".draft-question", 0)
		s.ann.Get(page).Says("Marked 7 / 10", "Say why, Ann.")
		s.ben.Get(page).Says("Marked 9 / 10", "Well put, Ben.")
	})
}

func TestAStaleMarkingPageOverwritesNoMark(t *testing.T) {
	s := newSchool(t)
	page := s.answered()
	mark := func(from webtest.Response, marks ...string) webtest.Response {
		form := from.Form("Save mark").With()
		form.Fields["mark"] = marks
		return s.teacher.Send(form)
	}
	fresh, stale, staler := s.teacher.Get(page+"/answers"), s.teacher.Get(page+"/answers"), s.teacher.Get(page+"/answers")
	location(mark(fresh, "7", ""))
	location(mark(stale, "", "9"))
	s.ann.Get(page).Says("Marked 7 / 10")

	refused := mark(staler, "3", "").Is(http.StatusConflict).Says("has saved the mark “7”")
	s.ann.Get(page).Says("Marked 7 / 10")
	location(s.teacher.Send(refused.Form("Save mark")))
	s.ann.Get(page).Says("Marked 3 / 10")
	s.ben.Get(page).Says("Marked 9 / 10")
}

func TestMarkingIsPaged(t *testing.T) {
	s := newSchool(t)
	page := s.assign(strings.Fields(strings.Repeat("Why? ", 34))...)
	cy := s.User("cy")
	location(cy.Post(s.join))
	for _, part := range s.ann.Get(page).Form("Hand in").Fields["part"] {
		s.Advance(time.Minute)
		for _, student := range []*webtest.Client{s.ann, s.ben, cy} {
			location(student.Post(page+"/parts/"+part+"/answer", "answer", "Because."))
		}
	}
	for query, want := range map[string]int{"": 100, "?page=2": 2} {
		if got := len(s.teacher.Get(page + "/answers" + query).Form("Save mark").Fields["mark"]); got != want {
			t.Errorf("%q has %d marks, want %d", query, got, want)
		}
	}
}

func TestPublishingTakesTheTermsAsTheyAreTyped(t *testing.T) {
	withAndWithoutScripts(t, func(s *school, b *browsertest.Browser, _ bool) {
		page := s.draft("Week 1", "Why sixes?")
		b.SetCookies(s.teacher.Cookies())
		b.Visit(page + "/edit")
		b.Fill("#title", "Week 2")
		b.Keys(kb.Enter)
		b.See("The terms are saved")
		s.ann.Get(page).Is(http.StatusNotFound)

		b.Choose("#due", s.Store.Now().AddDate(1, 0, 0).Format("2006")+"-03-14T15:09")
		b.Fill("#zone", "Nowhere")
		b.Follow("Publish to the class")
		b.See("It is not published")
		s.ann.Get(page).Is(http.StatusNotFound)

		b.Fill("#zone", "UTC")
		b.Follow("Publish to the class")
		b.See("The assignment is published")
		s.ann.Get(page).Says("Week 2", "14 Mar", "15:09")
		b.Follow("Edit")
		b.WaitFor(".draft-question", 0)
	})
}
