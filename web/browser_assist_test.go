package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const (
	suggestions   = ".cm-tooltip-autocomplete"
	suggestion    = suggestions + " [aria-selected] .cm-completionLabel"
	documentation = ".assist-card"
	callHelp      = ".assist-signature"
)

// awaitSuggestion also lets the moment pass in which a new list ignores keys.
func awaitSuggestion(b *browsertest.Browser, label string) {
	b.WaitUntil(fmt.Sprintf(`document.querySelector(%q)?.textContent === %q && !document.querySelector(%q)`, suggestion, label, suggestions+"-disabled"))
	browsertest.Eval[bool](b, "new Promise(done => setTimeout(done, 100, true))")
}

func TestBrowserEditorKnowsGo(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, webtest.BuiltInProblems)
	b := browsertest.Open(t, site.URL)

	b.Visit("/scratchpad")
	b.Fill(editor, "func main() {\n\tgröße, words := \"🎲\", []string{}\n\t\n}")
	b.Keys(kb.ArrowUp + kb.End + "strings.Re")
	awaitSuggestion(b, "Reader")
	b.Keys(kb.ArrowDown)
	b.SeeIn(suggestions, "Repeat returns a new string")
	b.Audit("assist-members")
	b.Enter()
	b.Keys("(")
	b.SeeIn(callHelp+" mark", "s string")
	b.Keys(" ", kb.ModifierCtrl)
	awaitSuggestion(b, "größe")
	b.Audit("assist-argument")
	b.Keys(kb.Tab + ", ")
	b.SeeIn(callHelp+" mark", "count int")
	b.Keys("2)")
	b.WaitFor(callHelp, 0)
	b.SeeIn(editor, "strings.Repeat(größe, 2)")

	// Enter after a whole name starts a line.
	b.Enter()
	b.Keys("_ = words")
	awaitSuggestion(b, "words")
	b.Enter()
	b.Keys("slices.SortFunc(words, fu")
	awaitSuggestion(b, "func(a string, b string) int {}")
	b.Enter()
	b.Keys("return 0")
	b.SeeIn(editor, "_ = words slices.SortFunc(words, func(a string, b string) int { return 0 })")

	b.Keys(kb.ArrowUp)
	b.Keys("i", kb.ModifierCtrl)
	b.SeeIn(documentation, "SortFunc sorts the slice x")
	b.Keys(kb.Escape + kb.Tab)
	b.WaitFor(documentation, 0)
	b.WaitUntil(`!document.activeElement.closest(".cm-editor")`)

	// A blank knows the function around it.
	b.Visit("/problems/last-in-line")
	b.Fill(editor, "len(qu")
	awaitSuggestion(b, "queue")
	// The list is gone before the button comes up, so this is no click.
	browsertest.Eval[bool](b, fmt.Sprintf(`document.querySelector(%q).dispatchEvent(new MouseEvent("mousedown", {bubbles: true}))`, suggestion))
	b.SeeIn(editor, "len(queue")
	browsertest.Eval[bool](b, `(line => (({left, top}) => line.dispatchEvent(new MouseEvent("mousemove", {bubbles: true, clientX: left + 16, clientY: top + 10})))(line.getBoundingClientRect()))(document.querySelector(".cm-line"))`)
	b.SeeIn(documentation, "The len built-in function")

	b.AsPhone()
	b.Keys(kb.ArrowLeft)
	b.Press("Look up")
	b.SeeIn(documentation, "var queue []string")
	b.Keys(kb.Home)
	b.Press("Look up")
	b.SeeIn(documentation+" li", "String: the number of bytes")
	b.Audit("assist-documentation")
	b.Fill(editor, "1")
	b.Press("Look up")
	b.SeeIn("#activity", "Put the cursor on a name")
}
