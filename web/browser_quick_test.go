//go:build linux

package web_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// reportLayout is where each part of the result and of the history stands.
const reportLayout = `JSON.stringify([...document.querySelectorAll("#result :is(.notice, header, h2, .check, .test, button), #history li")]
	.map((part) => [part.offsetLeft, part.offsetTop, part.offsetWidth, part.offsetHeight]))`

func TestBrowserCorrectsAQuickRejection(t *testing.T) {
	t.Parallel()
	site, turns := siteWithHeldChecks(t)
	user := site.User("ada")
	b := browsertest.Open(t, site.URL)
	b.Visit("/problems/" + webtest.Slug)
	send := func(button, code string) {
		b.Fill(editor, code)
		b.Press(button)
		b.SeeIn("#confirmation", "The compiler is checking.")
	}
	agreeCalmly := func() {
		t.Helper()
		browsertest.Eval[bool](b, `document.querySelector("#result .test").kept = true`)
		before := browsertest.Eval[string](b, reportLayout)
		turns <- struct{}{}
		b.SeeIn("#confirmation", "Confirmed by the compiler.")
		if after := browsertest.Eval[string](b, reportLayout); after != before {
			t.Errorf("the parts moved from\n%s to\n%s", before, after)
		}
		if !browsertest.Eval[bool](b, `"kept" in document.querySelector("#result .test")`) {
			t.Error("the result was drawn again")
		}
	}

	send("Submit", "func CountSixes(d []int) int { return d[9] }")
	agreeCalmly()
	if text := b.Text("#result"); strings.Count(text, "index out of range") != 1 {
		t.Errorf("the panic is not told just once in\n%s", text)
	}
	b.WaitFor(".cm-lintRange-error", 1)
	b.Audit("problem-panic")

	send("Submit", rightIfCompiled)
	b.SeeIn("#result h2", "Wrong answer")
	turns <- struct{}{}
	b.See("Visible tests pass", "The interpreter said “Wrong answer”", "Log in to submit.")

	b.SetCookies(user.Cookies())
	b.Reload()
	send("Run", "func CountSixes(d []int) int { return 70 + oneIfCompiled() }"+webtest.OneIfCompiled)
	b.SeeIn("#result .got", "70")
	// A second press drops the first one's check, which is nothing to tell of.
	browsertest.Eval[bool](b, `window.told = "", document.querySelector("#result").old = true,
		new MutationObserver(() => told += document.querySelector("#confirmation").textContent)
			.observe(document.querySelector("#result"), {childList: true, subtree: true}), true`)
	b.Press("Run")
	b.WaitUntil(`!document.querySelector("#result").old`)
	if told := browsertest.Eval[string](b, "told"); told != "" {
		t.Errorf("between two runs, the page said %q", told)
	}
	turns <- struct{}{}
	b.SeeIn("#result .got", "71")

	send("Run", "func CountSixes(d []int) int { return 8 }")
	tab := b.NewTab()
	tab.Visit("/problems/" + webtest.Slug)
	tab.Fill(editor, "func")
	tab.Press("Run")
	tab.SeeIn("#result h2", "Compile error")
	tab.Visit("/help")
	b.ComeBack()
	b.SeeIn("#confirmation", "Not checked by the compiler")

	send("Submit", wrongOnHidden)
	b.Reload()
	b.SeeIn("#confirmation", "The compiler is checking.")
	b.SeeIn("#history", "Being checked")
	b.Audit("problem-checking")
	b.AsPhone()
	agreeCalmly()
	b.WaitFor("#history .failed", 1)
	turns <- struct{}{}
	b.WaitFor(".searching", 0)

	send("Submit", strings.ReplaceAll(rightIfCompiled, "total", "sixes"))
	turns <- struct{}{}
	b.SeeIn(".acceptance", "Confirmed by the compiler.")
	b.SeeIn("#solved", "Solved")
	b.Audit("problem-corrected")
}
