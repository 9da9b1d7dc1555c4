package calls

import (
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/literal"
	"github.com/fore-judge/fore/internal/lang/value"
)

const (
	typedKey = "typed"
	// typedSeed is that of every typed case, so that the same text gives the same run.
	typedSeed = 1
)

func (e *Suite) callable() kind.Callable {
	switch {
	case e.plan.Streams != nil:
		return kind.Callable{Name: "main", Signature: e.Target}
	case e.callsTarget():
		return kind.Callable{Name: e.Problem.Target, Signature: e.Target}
	}
	return kind.Callable{}
}

// TypedCase reads one call that a solver typed, or that a test's Args gives. It runs nothing, and
// fails with a fault error.
func (e *Suite) TypedCase(args string) (Case, error) {
	if err := e.callable().Check(args); err != nil {
		return Case{}, err
	}
	calls, _ := e.callable().Read(args) // Check has read them.
	if len(calls) != 1 {
		return Case{}, fault.Newf(fault.Invalid, "The arguments must be one call, and not %d.", len(calls))
	}
	return typedCase(calls[0]), nil
}

// typedCase is decided by the typed results, if there are any.
func typedCase(call literal.Call) Case {
	return Case{
		Visible: true, Args: call.Args, Want: call.Want, Seed: typedSeed, Repeat: 1,
		key: typedKey, pinned: true, unanswered: call.Want == nil,
	}
}

// argsText writes a case as TypedCase reads it. It is empty unless a result shows the whole input, so it gives nothing more away.
func (e *Suite) argsText(c Case) string {
	if c.Expr != "" || c.large || c.Rule == ByStatistics {
		return ""
	}
	text := e.CallText(c)
	if e.plan.Streams != nil {
		input := c.Args[0].Text
		if len(input) > maxText || lengthOfLines(input, blockLines) < len(input) {
			return ""
		}
		text = fmt.Sprintf("main(%q)", input)
	} else if !strings.HasSuffix(text, ")") || len(text) >= maxText {
		return ""
	}
	if c.Rule != ByAnswer || c.unanswered {
		return text
	}
	results := make([]string, len(c.Want))
	for i, want := range c.Want {
		if want.Kind == value.String && lengthOfLines(want.Text, blockLines) < len(want.Text) {
			return text
		}
		results[i] = value.Format(want, e.Target.Results[i].Type)
	}
	if want := strings.Join(results, ", "); len(want) < maxText {
		text += " == " + want
	}
	return text
}
