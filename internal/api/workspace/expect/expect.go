// Package expect compares results in a test the way the judge does. judge get
// copies it beside each problem, with the packages that it imports.
package expect

import (
	"runtime/debug"
	"strings"
	"testing"
)

// NeedsReference is what a checker panics with when it asks for an answer that only the server has.
const NeedsReference = "This needs the author's solution, so only the server can check it: use judge submit."

// Case is one visible test.
type Case struct {
	t    *testing.T
	call string
}

// Run runs a case as a subtest. A panic fails it, and not the cases after it.
func Run(t *testing.T, name, call string, test func(*Case)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		t.Helper()
		defer func() {
			if cause := recover(); cause == NeedsReference {
				t.Skipf("%s\n%s", call, NeedsReference)
			} else if cause != nil {
				t.Errorf("%s\npanic: %v%s", call, cause, panicPlace())
			}
		}()
		test(&Case{t, call})
	})
}

// panicPlace finds the solver's innermost line on the stack.
func panicPlace() string {
	for _, word := range strings.Fields(string(debug.Stack())) {
		if name := word[strings.LastIndex(word, "/")+1:]; strings.HasPrefix(name, "solution.go:") || strings.HasPrefix(name, "solution.txt:") {
			return " (at " + name + ")"
		}
	}
	return ""
}

// Equal fails the case unless the results are the wanted ones.
func (c *Case) Equal(rules Rules, results ...Result) {
	c.t.Helper()
	if rules.Match(results...) {
		return
	}
	var got, want []string
	for _, r := range results {
		got, want = append(got, show(r.got)), append(want, show(r.want))
	}
	c.t.Fatalf("%s\n got: %s\nwant: %s", c.call, strings.Join(got, ", "), strings.Join(want, ", "))
}

// Checked fails the case if the problem's checker found fault with the results.
func (c *Case) Checked(fault error, results ...any) {
	c.t.Helper()
	if fault != nil {
		c.t.Fatalf("%s\ngot: %s\n%v", c.call, showAll(results), fault)
	}
}

// Undecided skips a case that only the server can judge.
func (c *Case) Undecided(results ...any) {
	c.t.Helper()
	c.t.Skipf("%s\ngot: %s\nMany answers are right, and only the server can check this one: use judge submit.", c.call, showAll(results))
}
