package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const (
	editor = ".cm-content"

	// wrongTwoPair takes a full house for two pair.
	wrongTwoPair = `func HasTwoPair(dice []int) bool {
	counts, pairs := map[int]int{}, 0
	for _, die := range dice {
		if counts[die]++; counts[die] == 2 {
			pairs++
		}
	}
	return pairs == 2
}`
	rightTwoPair = `func HasTwoPair(dice []int) bool {
	counts, pairs := map[int]int{}, 0
	for _, die := range dice {
		pairs += counts[die] // earlier dice that match this one
		counts[die]++
	}
	return pairs == 2
}`
	rivalTwoPair = `func HasTwoPair(dice []int) bool {
	matches := 0
	for _, left := range dice {
		for _, right := range dice {
			if left == right {
				matches++
			}
		}
	}
	return matches == 9
}`
)

// enterAs sends the sign-up or login form that is showing.
func enterAs(b *browsertest.Browser, name string) {
	b.Fill("[name=name]", name)
	b.Fill("[name=password]", webtest.Password)
	b.Keys(kb.Enter)
	b.SeeIn(".menu", name)
}

func TestBrowserSignsUpSolvesAndSeesOthers(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, webtest.BuiltInProblems)
	b := browsertest.Open(t, site.URL)
	site.User("rival").Solve("has-two-pair", rivalTwoPair)

	b.Visit("/")
	b.Audit("home-guest")
	b.Follow("Sign up")
	enterAs(b, "ada")

	b.Fill("#q", "HASTWOPAIR")
	b.WaitFor("#track-loot", 0)
	b.Follow("Two pair")
	b.Fill(editor, wrongTwoPair)
	b.Press("Submit")
	b.SeeIn("#history", "Wrong answer")
	b.SeeIn(".test.failed", "got true want false")
	b.Audit("problem-wrong")

	b.Fill(editor, rightTwoPair)
	b.Keys(kb.Enter, kb.ModifierCtrl, kb.ModifierShift)
	b.SeeIn(".acceptance", "New on the board")
	b.WaitFor("[data-await]", 0)
	b.SeeIn("#scorecard", "Your rank #1")
	b.WaitFor("#history li", 2)
	b.Audit("problem-accepted")

	b.Follow("See how others did it")
	b.See("rival", "return matches == 9")
	b.Follow("Leaderboard")
	b.SeeIn("tr.mine", "ada")
	b.SeeIn("table", "rival")
	b.Follow("Problems")
	b.WaitFor(".hole.solved", 1)
	b.Audit("home-user")
}

func TestBrowserTestsAsYouType(t *testing.T) {
	t.Parallel()
	b := browsertest.Open(t, webtest.New(t).URL)
	b.Visit("/problems/" + webtest.Slug)
	b.WaitFor(".test.passed", 0)

	b.Fill(editor, "func CountSixes(dice []int) int { return len(\"né\") + missing }")
	b.SeeIn("#result", "undefined: missing")
	if got := b.Text(".cm-lintRange-error"); got != "missing" {
		t.Errorf("the underline is under %q", got)
	}
	b.Audit("problem-error")

	b.Fill(editor, "func CountSixes(dice []int) (sixes int) {for _, die := range dice {if die==6 {sixes++}}\nreturn}")
	b.See("Visible tests pass", "Provisional")
	b.SeeIn("#golf", "Golf 32")
	b.WaitFor(".test.failed, .test.pending, .cm-lintRange-error", 0)

	b.Keys("s", kb.ModifierCtrl)
	b.SeeIn(editor, "if die == 6 {")
	b.Keys(kb.Escape + kb.Tab)
	b.WaitUntil(`document.activeElement.value === "run"`)
}

func TestBrowserNeverLosesADraft(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	b := browsertest.Open(t, site.URL)
	page := "/problems/" + webtest.Slug

	b.Visit(page)
	b.Fill(editor, webtest.Solution+"// as a guest")
	b.Reload()
	b.SeeIn(editor, "// as a guest")

	b.Press("Submit")
	b.Follow("Create an account")
	enterAs(b, "ada")
	b.SeeIn(editor, "// as a guest")
	b.Press("Submit")
	b.SeeIn(".acceptance", "Accepted")
	b.WaitFor("[data-await]", 0)

	b.Tolerate("status of 401") // if the draft is sent only after the login has ended
	b.Fill(editor, webtest.Solution+"// before the login expired")
	b.DeleteCookie("fore_session")
	b.Press("Submit")
	b.See("Log in to submit")
	b.Reload()
	b.SeeIn(editor, "TODO")
	b.Follow("Log in")
	enterAs(b, "ada")
	b.SeeIn(editor, "// before the login expired")

	b.Follow("Restore")
	b.SeeIn(editor, "// as a guest")
	b.Reload()
	b.SeeIn(editor, "// before the login expired")
	b.Follow("Restore")
	b.SeeIn(editor, "// as a guest")
	b.Focus(editor)
	b.Keys("z", kb.ModifierCtrl)
	b.SeeIn(editor, "// before the login expired")

	b.Click(".menu summary")
	b.Follow("Log out")
	b.Visit(page)
	b.SeeIn(editor, "TODO")
}

func TestBrowserSolvesWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := browsertest.Open(t, webtest.New(t).URL)
	b.DisableScripts()
	b.Visit("/problems/" + webtest.Slug)
	b.WaitFor(".cm-editor", 0)

	b.Fill("#code", "func CountSixes(dice []int) int { fmt.Println(\"<b>hello</b>\"); return -1 }")
	b.Follow("Run")
	b.SeeIn(".test.failed", "got -1")
	b.SeeIn(".test-output", "<b>hello</b>")
	b.WaitFor(".step-through", 0)
	b.Audit("problem-plain")

	b.Fill("#code", webtest.Solution)
	b.Follow("Submit")
	b.Follow("Create an account")
	enterAs(b, "ada")
	b.Follow("Submit")
	b.SeeIn(".acceptance", "Accepted")
}

func TestBrowserShowsEveryKindOfProblem(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, webtest.BuiltInProblems)
	b := browsertest.Open(t, site.URL)
	b.SetCookies(site.User("ada").Cookies())

	b.Visit("/problems/roll-five-dice")
	b.Fill(editor, "func RollFiveDice() (dice []int) {\n\tfor range 5 {\n\t\tdice = append(dice, 1+rand.IntN(5))\n\t}\n\treturn\n}")
	b.Press("Submit")
	b.SeeIn(".test.failed .chart", "Expected")
	b.Audit("problem-random")

	b.Visit("/problems/loot-exactly")
	b.WaitUntil(`document.querySelector(".math math") && !document.querySelector(".math:not(:has(math))")`)
	b.WaitFor(".hints .prose", 0)
	b.Press("Hint 1")
	b.WaitFor(".hints .prose", 1)
	b.Press("Hint 2")
	b.WaitFor(".hints .prose", 2)
	b.See("Explore: Loot calculator")
	b.Audit("problem-math")

	b.Visit("/?tag=blanks")
	b.Follow(b.Text(".hole a"))
	b.See("Your expression for the blank")
	b.Audit("problem-blank")
}

func TestBrowserRunsTheScratchpad(t *testing.T) {
	t.Parallel()
	b := browsertest.Open(t, webtest.New(t).URL)
	b.Visit("/scratchpad")
	b.Press("Run")
	b.SeeIn("#result", "7 ####")
	b.Audit("scratchpad")

	b.Fill(editor, "func main() {\n\tfmt.Println(6 * 7)\n\tpanic(\"sliced it\")\n}")
	b.Keys(kb.Enter, kb.ModifierCtrl)
	for _, phrase := range []string{"Runtime error", "42", "sliced it"} {
		b.SeeIn("#result", phrase)
	}
	if text := b.Text("#result"); strings.Count(text, "sliced it") != 1 {
		t.Errorf("the panic is not told just once in\n%s", text)
	}

	b.Fill(editor, "func main() { var n int; fmt.Scan(&n); fmt.Println(n * n) }")
	b.Fill("textarea[name=stdin]", "111")
	b.Visit("/scratchpad")
	b.Press("Run")
	b.SeeIn("#result", "12321")
}
