package templates

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/templates/ui"
)

// tests returns the result's tests, or the examples as tests that have not run.
func (w *Workbench) tests() []model.Test {
	if len(w.Result.Tests) > 0 {
		return w.Result.Tests
	}
	tests := make([]model.Test, len(w.Examples))
	for i, example := range w.Examples {
		tests[i] = model.Test{Name: example.Name, Call: example.Call, Want: example.Want, Blocks: example.Blocks, NotRun: true}
	}
	return tests
}

// headline names the result. Only a submission is ever called accepted.
func (w *Workbench) headline() string {
	switch verdict := w.Result.Verdict; {
	case verdict == "" && w.Outcome != nil:
		return "Waiting to be judged"
	case verdict == "" && len(w.tests()) == 0:
		return "No visible tests"
	case verdict == "":
		return "Visible tests"
	case verdict == model.Accepted && w.Outcome == nil && len(w.Result.Tests) == 0:
		return "It compiles"
	case verdict == model.Accepted && w.Outcome == nil:
		return "Visible tests pass"
	case verdict == model.Unsupported && w.Result.Provisional:
		return "No live tests for this code"
	default:
		return w.Result.Title()
	}
}

func (w *Workbench) tally() string {
	var passed, visible int
	for _, test := range w.Result.Tests {
		if !test.Hidden {
			visible += max(test.Count, 1)
			if test.Passed {
				passed += max(test.Count, 1)
			}
		}
	}
	if visible == 0 {
		return ""
	}
	if slices.ContainsFunc(w.Result.Tests, func(test model.Test) bool { return test.Hidden }) {
		return fmt.Sprintf("%d of %s passed", passed, ui.Count(visible, "visible test"))
	}
	return fmt.Sprintf("%d of %d passed", passed, visible)
}

// messageIsRepeated reports whether the lines below the result's message already say all that it does.
func (w *Workbench) messageIsRepeated() bool {
	r := w.Result
	rejected := r.Verdict == model.CompileError || r.Verdict == model.Forbidden
	return rejected && len(r.Diagnostics) > 0 || r.Verdict == model.WrongAnswer && w.Outcome == nil ||
		repeats(r.Message, r.Diagnostics) || slices.ContainsFunc(r.Tests, func(test model.Test) bool { return test.Message == r.Message })
}

// messageBeyondTests is the result's message, less a start that the test which was stopped repeats.
func (w *Workbench) messageBeyondTests() string {
	for _, test := range w.Result.Tests {
		for _, gap := range []string{" ", ". "} {
			if rest, repeated := strings.CutPrefix(w.Result.Message, test.Message+gap); repeated && len(w.Result.Diagnostics) > 0 {
				return rest
			}
		}
	}
	return w.Result.Message
}

// resultState is verdictState, but "pending" for code that has only passed so far, or whose rejection is being checked.
func resultState(r model.Result) string {
	if r.Pending != "" || r.Checking {
		return "pending"
	}
	return verdictState(r.Verdict)
}

// verdictState is "passed", "failed", or "pending" where the code itself has not been judged.
func verdictState(v model.Verdict) string {
	switch v {
	case model.Accepted:
		return "passed"
	case "", model.Unsupported, model.JudgeError:
		return "pending"
	}
	return "failed"
}

func testState(test model.Test) string {
	switch {
	case test.Passed:
		return "passed"
	case test.Unjudged:
		return "unjudged"
	case test.NotRun:
		return "pending"
	}
	return "failed"
}

func observedBars(chart *model.Chart) ui.Bars {
	bars := ui.Bars{Title: chart.Title, Value: "Observed", Expected: "Expected", Marked: "◆"}
	for _, bar := range chart.Bars {
		bars.Bars = append(bars.Bars, ui.Bar{Label: bar.Label, Value: float64(bar.Observed), Expected: bar.Expected, Marked: bar.Failed})
	}
	return bars
}
