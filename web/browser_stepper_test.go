package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const (
	story       = ".story"
	currentLine = ".cm-line.step-current"

	offByOne = `func CountSixes(dice []int) int {
	total := 0
	for i := 0; i <= len(dice); i++ {
		if dice[i] == 6 {
			total++
		}
	}
	return total
}`
	overwritingAppend = `package main

func main() {
	path := append(make([]int, 0, 4), 1, 2)
	left := append(path, 8)
	right := append(path, 9)
	fmt.Println("<b>", left, right)
}`
	recursionRoundARing = `package main

type Node struct {
	Load int
	Next *Node
}

func sum(at *Node, left int) int {
	if left == 0 {
		return 0
	}
	return at.Load + sum(at.Next, left-1)
}

func main() {
	ring := &Node{1, &Node{2, nil}}
	ring.Next.Next = ring
	totals := map[string]int{}
	totals["ring"] = sum(ring, 3)
}`
	branchesOnOneLine = `package main

func odd(n int) bool { return n%2 == 1 }

func main() {
	s := "ééé"; if s == "" { s = "a" } else if n := len(s); n > 5 { s = "b" }
	for i := 0; i < 1; i++ { if odd(i) { return } }
	if s == "b" {}
	if s != "" { return }
}`
	deadlockOverALock = `package main

func main() {
	var mu sync.Mutex
	jobs := make(chan int)
	mu.Lock()
	go func() {
		<-jobs
		mu.Lock()
	}()
	jobs <- 1
	jobs <- 2
}`
)

// stepThrough presses a button with the keyboard, and waits for the slider to take the focus.
func stepThrough(b *browsertest.Browser, button string) {
	b.Focus(button)
	b.Keys(kb.Enter)
	b.WaitUntil(`document.activeElement.matches(".transport input")`)
}

func stepThroughProgram(b *browsertest.Browser, program string) {
	b.Fill(editor, program)
	b.SeeIn(editor, "func main")
	stepThrough(b, ".editor .step-through")
}

// seeTogether waits until each of some elements is wholly in the window.
func seeTogether(b *browsertest.Browser, selectors ...string) {
	for _, selector := range selectors {
		b.WaitUntil(fmt.Sprintf(`(box => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight + 1)(document.querySelector(%q).getBoundingClientRect())`, selector))
	}
}

func TestBrowserStepsThroughByKeyboardOnAPhone(t *testing.T) {
	t.Parallel()
	b := browsertest.Open(t, webtest.New(t).URL)
	stepOffByOne(b)
	b.Visit("/scratchpad")
	for _, scene := range []func(*browsertest.Browser){stepAppend, stepRecursion, stepOneLiners, stepDeadlock} {
		b.AsPhone()
		scene(b)
		b.Focus(".transport input")
		b.Keys(kb.Escape)
		b.WaitFor("#stepper, .step-current, .step-failed", 0)
		b.WaitUntil(`document.activeElement.matches(".step-through")`)
	}
}

func stepOffByOne(b *browsertest.Browser) {
	const loaded = `performance.getEntriesByType("resource").some(({name}) => name.includes("stepper"))`
	b.AsPhone()
	b.Visit(sixesPage)
	b.Fill(editor, offByOne)
	b.SeeIn("#result", "index out of range")
	b.WaitUntil("!" + loaded)
	stepThrough(b, ".test.failed .step-through")
	b.WaitUntil(loaded)
	b.SeeIn(story, "CountSixes panics on line 4")
	b.SeeIn(".step-failed", "if dice[i] == 6")
	b.SeeIn(".cell.outside.danger", "i=3")
	b.SeeIn(".stepper-outcome", "want 2")
	seeTogether(b, ".step-failed", ".stepper-outcome", ".cell.outside", ".transport")
	b.Audit("stepper-off-by-one")

	b.Keys(kb.ArrowLeft)
	b.SeeIn(story, "i <= len(dice) was true")
	b.Keys(kb.ArrowLeft)
	b.SeeIn(story, "The loop set i to 3 (was 2)")
	b.Keys(kb.Home)
	b.SeeIn(story, "CountSixes is called")
	b.WaitUntil(`document.activeElement.ariaValueText.startsWith("Step 1 of ")`)
}

func stepAppend(b *browsertest.Browser) {
	stepThroughProgram(b, overwritingAppend)
	b.Keys(strings.Repeat(kb.ArrowRight, 4))
	b.SeeIn(currentLine, "fmt.Println")
	b.SeeIn(story, "Line 6 set left[2] to 9 (was 8)")
	b.WaitFor(".shared-array", 1)
	b.SeeIn(".shared-array", "path len 2 cap 4")
	b.SeeIn(".shared-array", "left, right len 3 cap 4")
	b.WaitFor(".shared-array .changed", 1)
	b.SeeIn(".shared-array .changed", "9")
	b.SeeIn(".stepper-output", "Nothing yet")
	b.Audit("stepper-append")

	b.Keys(kb.End)
	b.SeeIn(".stepper-output", "<b> [1 2 9] [1 2 9]")
	b.Keys(kb.ArrowLeft + kb.ArrowLeft)
	b.SeeIn(".shared-array .changed", "8")
	b.SeeIn(".stepper-output", "Nothing yet")
}

func stepRecursion(b *browsertest.Browser) {
	stepThroughProgram(b, recursionRoundARing)
	b.Keys(strings.Repeat(kb.ArrowRight, 4))
	b.SeeIn(currentLine, "sum(ring, 3)")
	b.Keys(kb.ArrowRight, kb.ModifierShift)
	b.SeeIn(".value-map .changed", "4")
	b.Keys(strings.Repeat(kb.ArrowLeft, 4))
	b.SeeIn(story, "sum returns 0 to line 12")
	b.WaitFor(".frame", 5)
	b.SeeIn(".frame-summary", "at = Node #2, left = 2")
	b.WaitFor(".box", 2)
	b.WaitFor(".arrows path", 2)
	seeTogether(b, currentLine, story, ".transport")
	b.Audit("stepper-recursion")

	b.Focus(".frame:last-child button")
	b.Keys(kb.Enter)
	b.SeeIn(".frame:last-child", "empty map")
	b.Keys(kb.ArrowRight)
	b.SeeIn(story, "sum returns 1")
}

func stepOneLiners(b *browsertest.Browser) {
	stepThroughProgram(b, branchesOnOneLine)
	for _, want := range []string{
		"Line 6 runs next.",
		`Line 6 goes on with if s == "". Line 6 set s to "ééé".`,
		`Line 6 goes on with if n := len(s); n > 5. s == "" was false.`,
		"Line 6 goes on with n > 5. Line 6 set n to 6.",
		`Line 6 goes on with s = "b". n > 5 was true.`,
		"Line 7 runs next.",
		"Line 7 goes on with if odd(i). i < 1 was true.",
		"odd is called",
		"Line 3 runs next.",
		"odd returns false",
		"Line 7 goes on with i < 1. odd(i) was false.",
		"Line 8 runs next. i < 1 was false.",
		"Line 9 runs next.",
		`main returns. s != "" was true.`,
	} {
		b.Keys(kb.ArrowRight)
		b.SeeIn(story, want)
		b.WaitUntil(fmt.Sprintf(`/was (true|false)/.test(document.querySelector(%q).textContent) === %t`, story, strings.Contains(want, " was ")))
	}
}

func stepDeadlock(b *browsertest.Browser) {
	stepThroughProgram(b, deadlockOverALock)
	b.SeeIn(story, "Goroutine 1, on line 12, waits to send 2 on jobs, but nothing receives")
	b.SeeIn(story, "Goroutine 2, on line 9, waits to lock mu, which goroutine 1 holds")
	b.WaitFor(".step-failed", 2)
	b.WaitFor(".lane-name.stuck", 2)
	b.WaitFor(".lane-chart .message", 1)
	b.Audit("stepper-deadlock")

	b.Focus(".lane-name:last-child")
	b.Keys(kb.Enter)
	b.See("Calls and variables of goroutine 2")
	b.Keys(kb.Home)
	b.SeeIn(".lane-name:last-child", "not started")
}

func TestBrowserSaysWhenItIsTheTestThatWaits(t *testing.T) {
	t.Parallel()
	b := browsertest.Open(t, webtest.New(t, webtest.BuiltInProblems).URL)
	b.Visit("/problems/running-total")
	b.Fill(editor, "func Totals(in <-chan int) <-chan int { return make(chan int) }")
	b.SeeIn(editor, "make(chan int)")
	b.Press("Step through")
	b.SeeIn(story, "All of your code has returned, but the test is still waiting")
}
