package writetests

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

const (
	maxShown = 4 << 10
	flaky    = "The tests do not give the same outcome on every run. "
)

// report has a row for each implementation. Messages and output are shown only
// for a correct one: from a bug, they would let it be known by something other than its fault.
func (j *solution) report(a kind.Attempt, trials []trial) model.Report {
	result := model.Result{Verdict: model.Accepted, Engine: a.Engine, Confirmed: a.Engine == model.Native}
	decisive, failed := decisiveTrial(trials)
	// Tests that fail on correct code say nothing by failing on a bug.
	unsound := failed && (!decisive.buggy || decisive.last.Stop != nil && !kind.Ran(decisive.last.Stop))
	groups := kind.NewGroups(j.problem, model.Accepted)
	var escaped []string
	for _, t := range trials {
		if t.buggy && unsound {
			t.runs = 0
		}
		if t.buggy && t.verdict() == model.WrongAnswer {
			escaped = append(escaped, strings.TrimRight(t.words, "."))
		}
		if t.buggy && t.verdict() != model.Accepted {
			groups.Fail(j.problem.GroupsOf(t.words, t.group), cmp.Or(t.verdict(), decisive.verdict()))
		}
		result.Tests = append(result.Tests, t.row())
	}
	bugs := len(trials) - len(j.correct)
	switch {
	case !failed:
		result.Score = j.programs[0].Scores()
		result.Message = "The tests pass on correct code, and catch " + words.Count(bugs, "bug") + "."
	case decisive.last.Stop != nil:
		a.Blame(decisive.last.Stop)
		result.Message, result.Diagnostics = decisive.explainStop()
	case unsound:
		result.Message = decisive.last.Culprit() + " fails on " + decisive.label + "."
	default:
		result.Message = fmt.Sprintf("The tests miss %d of %s: %s.", len(escaped), words.Count(bugs, "bug"), strings.Join(escaped, "; "))
	}
	if failed {
		result.Verdict = decisive.verdict()
		result.Message += a.Advice(result.Verdict)
	}
	if j.Hidden {
		result.HiddenCases = len(j.hidden)
		result.SetGroups(groups)
	}
	return model.Report{Result: result, Fingerprint: j.programs[0].Fingerprint}
}

// decisiveTrial is the first that could not be run, or else the first that went wrong.
func decisiveTrial(trials []trial) (decisive trial, failed bool) {
	i := slices.IndexFunc(trials, func(t trial) bool { return t.last.Stop != nil && !kind.Ran(t.last.Stop) })
	if i < 0 {
		i = slices.IndexFunc(trials, trial.wentWrong)
	}
	return trials[max(i, 0)], i >= 0
}

func (t trial) row() model.Test {
	row := model.Test{Call: t.label, Name: t.words, Passed: t.verdict() == model.Accepted, Hidden: strings.HasPrefix(t.key, "hidden")}
	switch {
	case t.runs == 0 || t.last.Stop != nil && !kind.Ran(t.last.Stop):
		row.Name, row.NotRun = t.demand(), true
	case row.Passed && t.buggy:
		row.Message = "Caught by " + cmp.Or(t.last.Culprit(), "a panic") + "."
	case !t.buggy:
		row.Message, row.Output = describeRun(t.last)
	case t.last.Stop != nil:
		row.Message, _ = t.explainStop()
	default:
		row.Message = "It escaped: every test passed."
	}
	if t.wentWrong() && t.runs > 1 {
		row.Message = flaky + row.Message
	}
	return row
}

// describeRun lists the tests that failed, and all that was printed.
func describeRun(run testrun.Run) (failures, output string) {
	var lines, printed []string
	for _, row := range run.Rows() {
		if printed = append(printed, row.Output); testrun.Failing(row) {
			if row.Got != "" {
				row.Message = "printed " + row.Got + ", want " + row.Want
			}
			lines = append(lines, row.Call+": "+cmp.Or(row.Message, "failed"))
		}
	}
	return plaintext.Shorten(strings.Join(lines, "\n"), maxShown), plaintext.Shorten(strings.Join(printed, ""), maxShown)
}

// explainStop never gives the compiler's or the interpreter's words about the author's code.
func (t trial) explainStop() (string, []model.Diagnostic) {
	stop := *t.last.Stop
	switch {
	case !kind.Ran(&stop) && stop.Line == 0:
		stop.Message = "this engine cannot run these tests with " + t.label
	case t.buggy && stop.Reason == sandbox.Crashed:
		stop.Message = "The program exited."
	}
	message, diagnostics := kind.ExplainStop(&stop)
	if t.buggy && kind.Ran(&stop) {
		message += " That does not catch " + t.label + ": a test must fail, with a timeout of its own if the code may hang."
	}
	return message, diagnostics
}
