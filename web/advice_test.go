package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// countsByHand gets a note without a fix, and two with one.
const countsByHand = `func CountSixes(dice []int) int {
	var total interface{} = 0 // ` + markup + `
	for i := 0; i < len(dice); i++ {
		total = total.(int) + dice[i]/6
	}
	fmt.Sprint(total)
	return total.(int)
}
`

func TestAdviceOverTheAPIAndForms(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	ada, path := site.User("ada"), "/problems/"+webtest.Slug+"/advice"
	ada.Post(sixesPage, "action", "advise", "code", countsByHand).Is(http.StatusForbidden).Says("once you have solved", "fmt.Sprint(total)")
	ada.Post(sixesPage, "action", "submit", "code", countsByHand).Says("Accepted").Lacks("Count with")

	notes := webtest.Decode[apiv1.Advice](ada.API(http.MethodPost, path, webtest.CodeJSON(strings.ReplaceAll(countsByHand, "\n", "\r\n")))).Notes
	if len(notes) != 3 || notes[0].Fix != nil || notes[0].Tool != "go vet" || notes[1].Check != "rangeint" {
		t.Fatalf("got %+v", notes)
	}
	fix := notes[1].Fix
	if fix.Code != strings.Replace(countsByHand, "0; i < len(dice); i++", "range dice", 1) || !strings.Contains(fix.Diff, "\n+\tfor i := range dice {\n") || fix.GolfChange >= 0 {
		t.Errorf("got %+v", fix)
	}
	ada.API(http.MethodPost, path, webtest.CodeJSON(webtest.Solution)).Is(http.StatusOK).Says(`{"notes":[]}`)
	ada.API(http.MethodPost, path, webtest.CodeJSON(nope)).Is(http.StatusBadRequest).Says("would refuse")
	ada.API(http.MethodPost, path, webtest.CodeJSON(strings.Repeat(" ", 65<<10))).Is(http.StatusRequestEntityTooLarge)

	page := ada.Post(sixesPage, "action", "advise", "code", countsByHand).Says("Accepted", "Count with range")
	checkSafe(t, page, true)
	stamp := strings.Split(page.Find(`name="advised" value="\w+"`), `"`)[3]
	edited := countsByHand + "// my edit"
	ada.Post(sixesPage, "action", "fix", "check", "rangeint", "advised", stamp, "code", edited).Is(http.StatusConflict).Says("was not applied", "my edit", "i++")
	ada.Post(sixesPage, "action", "unfix", "earlier", nope, "advised", stamp, "code", edited).Is(http.StatusConflict).Says("would lose your edits", "my edit")
	for _, check := range []string{"unusedresult", "minmax", ""} {
		ada.Post(sixesPage, "action", "fix", "check", check, "advised", stamp, "code", countsByHand).Is(http.StatusConflict).Says("no longer offered")
	}
	site.Guest().Post(sixesPage, "action", "fix", "check", "rangeint", "advised", stamp, "code", countsByHand).Lacks("range dice")
}

func TestBrowserAdvice(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	b := browsertest.Open(t, site.URL)
	b.SetCookies(site.User("ada").Cookies())
	b.Visit(sixesPage)
	b.Fill(editor, countsByHand)
	b.Press("Submit")
	b.SeeIn("#advice", "A result is thrown away")
	b.SeeIn(".acceptance", "Confirmed by the compiler")
	b.WaitFor("#advice button", 2)
	b.WaitFor(".cm-lintRange", 0)
	b.Audit("advice")

	b.Focus("#advice button")
	b.Keys(kb.Enter)
	b.SeeIn(editor, "for i := range dice {")
	b.SeeIn("#result", "Visible tests pass")
	b.WaitUntil(`document.activeElement.textContent === "Undo"`)
	b.Audit("advice-applied")
	b.Press("Apply")
	b.SeeIn(editor, "var total any")
	b.SeeIn("#advice", "Applied: any")
	b.Press("Undo")
	b.SeeIn(editor, "var total interface{}")
	b.SeeIn("#advice", "Applied: Count with range")

	b.Focus(editor)
	b.Keys("x")
	b.WaitFor("#advice", 0)
	b.Keys(kb.Backspace)
	b.Press("Undo")
	b.SeeIn(editor, "i++")
	b.WaitFor(".acceptance + #advice", 1)
	b.Press("Apply")
	b.SeeIn(editor, "range dice")
	b.Focus(editor)
	b.Keys("z", kb.ModifierCtrl)
	b.SeeIn(editor, "i++")

	b.Fill(editor, webtest.Solution)
	b.Press("Submit")
	b.WaitFor("#history li", 2)
	b.WaitFor("#advice", 0)

	b.DisableScripts()
	b.Visit(sixesPage)
	b.Fill("#code", countsByHand)
	b.Follow("Submit")
	b.Follow("Look for advice")
	b.Follow("Apply")
	b.SeeIn("#advice", "Applied: Count with range")
	b.WaitUntil(`document.getElementById("code").value.includes("for i := range dice {")`)
	b.Follow("Undo")
	b.WaitUntil(`document.getElementById("code").value.includes("i++")`)
	b.WaitFor(".acceptance + #advice", 1)
}
