package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/webtest"
)

// codeOn returns what a page's editor holds.
func codeOn(page webtest.Response) string {
	return page.Is(http.StatusOK).Form("Run").Fields.Get("code")
}

func wantCode(t *testing.T, page webtest.Response, want string) {
	t.Helper()
	if got := codeOn(page); got != want {
		t.Errorf("%s: the editor holds %q, want %q", page.Request.URL, got, want)
	}
}

func TestDraftsWorkWithoutJavaScript(t *testing.T) {
	t.Parallel()
	ada := webtest.New(t).User("ada")
	for _, path := range []string{sixesPage, "/scratchpad"} {
		one, other := ada.Get(path), ada.Get(path)
		one = ada.Send(one.Form("Run").With("code", "// first"))
		ada.Send(one.Form("Format").With("code", "// second\n")).Lacks("another version")
		wantCode(t, ada.Get(path), "// second\n")

		ada.Send(other.Form("Run").With("code", "// in the other tab")).Says("another version", "// second")
		page := ada.Get(path).Says("another version", "// first")
		wantCode(t, page, "// in the other tab")
		page = ada.Get(page.Find(`/[\w/-]+\?version=\w+`))
		wantCode(t, page, "// second\n")
		ada.Send(page.Form("Run")).Says("// in the other tab").Lacks("another version")
		wantCode(t, ada.Get(path), "// second\n")
	}

	ada.Solve(webtest.Slug, webtest.Solution)
	wantCode(t, ada.Get(sixesPage).Says("Accepted", "another version", "// second"), webtest.Solution)
}

func TestPagingAndFormattingWithoutJavaScriptKeepCodeAndVerdict(t *testing.T) {
	t.Parallel()
	ada := webtest.New(t).User("ada")
	for i := range 10 {
		ada.Post(sixesPage, "action", "submit", "code", fmt.Sprint("// attempt ", i)).Is(http.StatusOK)
	}
	ada.Solve(webtest.Slug, untidy)
	wantCode(t, ada.Get(sixesPage+"?page=2"), untidy)
	page := ada.Get(sixesPage)
	ada.Send(page.Form("Format")).Says("die == 6", "Confirmed by the compiler")
	wantCode(t, ada.Send(page.Form("Next").With("code", "// just typed")).Says("Page 2").Lacks("Confirmed by the compiler"), "// just typed")
}

func TestCodeGetsASubmissionsVerdictOnlyIfItIsTheSameProgram(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	ada, bob := site.User("ada"), site.User("bob")
	ada.Solve(webtest.Slug, untidy)
	const tooFew = "func CountSixes(dice []int) int { if len(dice)==3 { return 2 }; return 0 }"
	ada.Post(sixesPage, "action", "submit", "code", tooFew).Says("Hidden case")
	live := func(who *webtest.Client, code string) webtest.Response {
		return who.Post(sixesPage, "action", "live", "code", code).Is(http.StatusOK)
	}
	live(ada, untidy).Says("Confirmed by the compiler").Lacks("Provisional")
	live(ada, tooFew).Says("Hidden case").Lacks("Submit it to meet")
	live(ada, strings.Replace(untidy, "==", "!=", 1)).Says("Provisional").Lacks("Confirmed by the compiler")
	live(bob, untidy).Says("Provisional", "Submit it to meet")
}

func TestAReceiptIsGivenOnlyForAnAcceptedForm(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, c := range []struct {
		who         *webtest.Client
		body, token string
		want        bool
	}{
		{w.solver, "Accepted.", "a-1", true},
		{w.solver, "", "a-1", false},
		{w.Guest(), "Sent to the login page.", "a-1", false},
		{w.solver, "A token that is no cookie's name.", "a; Path=/x", false},
	} {
		answer := c.who.Post(w.fill("/problems/{slug}/discussion"), "body", c.body, "draft_receipt", c.token)
		got := false
		for _, line := range answer.Header.Values("Set-Cookie") {
			got = got || strings.HasPrefix(line, "fore_receipt_")
		}
		if got != c.want {
			t.Errorf("%q: a receipt is given: %v", c.body, got)
		}
	}
}
