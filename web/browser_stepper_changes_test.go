package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestBrowserAStepperFollowsItsCodeAndItsServer(t *testing.T) {
	link, b := openOverFlakyLink(t)
	b.Tolerate("net::ERR_")
	b.Fill(editor, webtest.Solution)
	b.See("Visible tests pass")

	// First the script cannot be loaded, and then the recording.
	link.down.Store(true)
	b.Press("Step through")
	b.SeeIn("#failure", "cannot be reached")
	link.down.Store(false)
	b.Press("Step through")
	b.SeeIn(story, "CountSixes is called")
	b.WaitFor("#failure", 0)
	link.down.Store(true)
	b.Press("Step through")
	b.SeeIn("#stepper", "cannot be reached")
	link.down.Store(false)
	b.Press("Try again")
	b.SeeIn(story, "CountSixes is called")

	const lineFive = ".cm-line:nth-child(5)"
	for _, total := range []string{"0", "1", "0"} {
		b.Click(lineFive)
		b.SeeIn(currentLine, "total++")
		b.SeeIn(".variables", "total int "+total)
	}
	b.Click(".cm-line:nth-child(6)")
	b.SeeIn(story, "Nothing on line 6 runs")

	b.Keys(kb.End + "x")
	b.SeeIn("#stepper", "from before your last edit")
	b.WaitFor(currentLine, 0)
	b.Keys("z", kb.ModifierCtrl)
	b.SeeIn(currentLine, "total++")
	b.Fill(editor, nope)
	b.Press("Record again")
	b.SeeIn("#stepper", "undefined: nope")

	b.Fill(editor, strings.Replace(webtest.Solution, "total := 0", "total := 0\n\tfor range 5000 {\n\t\ttotal += 0\n\t}", 1))
	b.Press("Try again")
	b.SeeIn("#stepper", "too long to keep whole")
	b.WaitUntil(`document.querySelector(".slider-mark.gap")`)
	b.Press("Last step")
	b.SeeIn(story, "CountSixes returns 2")
	b.SeeIn(".transport-position", "of 10,0")

	link.held.Store("trace")
	b.Press("Step through")
	b.SeeIn("#stepper", "Recording")
	b.Click("#stepper .notice button")
	b.WaitFor("#stepper", 0)
}

func TestBrowserStepsThroughHiddenShrunkAndOwnTests(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	b := browsertest.Open(t, site.URL)
	b.SetCookies(site.User("ada").Cookies())
	b.Visit(sixesPage)
	b.Fill(editor, strings.Replace(webtest.Solution, "range dice", "range min(len(dice), 3)", 1))
	b.Press("Submit")
	b.SeeIn(".test.failed", "Hidden case")
	b.WaitFor(".searching, #shrink", 0)
	call := b.Text(".test.failed .test-call code")
	stepThrough(b, ".test.failed .step-through")
	b.SeeIn(".stepper-subject", call)
	b.SeeIn(".stepper-outcome", "got 0 want 1")
	b.SeeIn(".variables", "len 4")

	b.Press("Your own tests")
	b.Fill("[name=args]", "CountSixes([]int{6, 6, 6, 6, 6}) == 5")
	b.SeeIn("#own-results", "got 3")
	stepThrough(b, "#own-results .step-through")
	b.SeeIn(".stepper-outcome", "got 3 want 5")
	b.SeeIn(story, "dice = [6 6 6 6 6]")
}
