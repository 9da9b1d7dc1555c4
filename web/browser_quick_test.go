//go:build linux

package web_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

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
		b.SeeIn("#result h2", "Wrong answer")
	}

	send("Submit", rightIfCompiled)
	turns <- struct{}{}
	b.See("Visible tests pass", "The interpreter said “Wrong answer”", "Log in to submit.")

	b.SetCookies(user.Cookies())
	b.Reload()
	send("Run", "func CountSixes(d []int) int { return 7 }")
	browsertest.Eval[bool](b, `document.querySelector("#result .test").kept = true`)
	turns <- struct{}{}
	b.SeeIn("#confirmation", "Confirmed by the compiler.")
	b.WaitUntil(`document.querySelector("#result .test").kept`)

	send("Run", "func CountSixes(d []int) int { return 70 + oneIfCompiled() }"+webtest.OneIfCompiled)
	b.SeeIn("#result .got", "70")
	turns <- struct{}{}
	b.SeeIn("#result .got", "71")

	send("Run", "func CountSixes(d []int) int { return 8 }")
	quickly(t, user, "run", "func", model.CompileError, false)
	b.SeeIn("#confirmation", "Not checked by the compiler")
	b.Audit("problem-check-dropped")

	send("Submit", wrongOnHidden)
	b.SeeIn("#history", "Being checked")
	b.Audit("problem-checking")
	turns <- struct{}{}
	b.SeeIn("#confirmation", "Confirmed by the compiler.")
	b.WaitFor("#history .failed", 1)

	send("Submit", strings.ReplaceAll(rightIfCompiled, "total", "sixes"))
	turns <- struct{}{}
	b.SeeIn(".acceptance", "Confirmed by the compiler.")
	b.SeeIn("#solved", "Solved")
	b.Audit("problem-corrected")
}
