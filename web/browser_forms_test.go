package web_test

import (
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestBrowserAnActionHappensOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	b := browsertest.Open(t, w.URL)
	b.SetCookies(w.solver.Cookies())

	b.Visit(w.fill("/problems/{slug}/discussion"))
	b.Fill("#body", "Said just once.")
	// Each click starts a request, and the second breaks off the first.
	browsertest.Eval[bool](b, `(form => (form.requestSubmit(), setTimeout(() => form.requestSubmit(), 2), true))(document.querySelector("#body").form)`)
	b.SeeIn(".comment:target", "Said just once.")
	if n := strings.Count(strings.Join(w.Tables()["comments"], ""), "Said just once."); n != 1 {
		t.Errorf("the comment is there %d times", n)
	}
	b.Click(".comment:target button")
	b.See("Delete this comment?")
	b.Audit("question")
	b.Follow("Delete the comment")
	b.See("Your comment is deleted.")

	b.DisableScripts()
	b.Visit("/settings")
	b.Follow("Create token")
	shown := func() string { return browsertest.Eval[string](b, `document.querySelector("#new-token").value`) }
	token := shown()
	b.Reload()
	if again := shown(); again != token {
		t.Errorf("a reload turns token %s into %s", token, again)
	}
	b.Follow("Revoke")
	b.See("“unnamed” is logged out at once")
	b.Follow("Cancel")
	b.WaitFor("#tokens li", 3)
}

func TestBrowserAFormOutlivesItsLogin(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	b := browsertest.Open(t, w.URL)
	b.Tolerate("status of 409")
	b.SetCookies(w.solver.Cookies())
	logIn := func() {
		b.Fill("#name", "solver")
		b.Fill("#password", webtest.Password)
		browsertest.Eval[bool](b, `(document.querySelector("#password").form.requestSubmit(), true)`)
		b.See("Not sent yet")
	}

	b.Visit(w.fill("/problems/{slug}/discussion"))
	b.Fill("#body", "A long thought.\nIt took a while.")
	w.Advance(31 * 24 * time.Hour)
	b.Follow("Post comment")
	b.See("What you sent is kept")
	b.Audit("login-ended")
	logIn()
	b.Audit("unsent")
	b.WaitFor(".typed-text", 1)
	b.Follow("Send it now")
	b.SeeIn(".comment:target", "A long thought. It took a while.")

	logInElsewhere := func(name string) {
		browsertest.Eval[int](b, `fetch("/login", {method: "POST", body: new URLSearchParams({name: "`+name+`", password: "`+webtest.Password+
			`", csrf: document.querySelector("[name=csrf]").value})}).then(answer => answer.status)`)
	}
	b.Fill("#body", "Not in the rival's name.")
	logInElsewhere("rival")
	b.Follow("Post comment")
	b.See("opened by solver, but rival has logged in since")
	b.Audit("someone-else")
	logIn()
	b.Follow("Send it now")
	b.SeeIn(".comment:target", "solver")

	submissions := len(w.Tables()["submissions"])
	b.Visit(w.fill("/problems/{slug}"))
	logInElsewhere("rival")
	b.Press("Submit")
	b.See("opened by solver, but rival has logged in since")
	wantRows(t, w.Site, "submissions", submissions)
}
