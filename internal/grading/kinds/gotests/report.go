package gotests

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// report tells what the runs mean. Its rows have yet to be fitted.
func (j *solution) report(a kind.Attempt, all runs) model.Report {
	visible := all[0]
	result := model.Result{Verdict: visible.Verdict(), Engine: a.Engine, Confirmed: a.Engine == model.Native, Tests: visible.Rows()}
	report := model.Report{Fingerprint: j.programs[0].Fingerprint}
	if len(all) > 1 {
		result.HiddenCases = countLeaves(all[1])
	}
	switch {
	case all.passed():
		result.Score = j.programs[0].Scores()
		result.Message = "The code passes " + words.Count(len(result.Tests), "visible test")
		if result.HiddenCases > 0 {
			result.Message += " and " + words.Count(result.HiddenCases, "hidden test")
		}
		result.Message += "."
	case visible.Stop != nil:
		a.Blame(visible.Stop)
		result.Message, result.Diagnostics = kind.ExplainStop(visible.Stop)
	case result.Verdict == model.WrongAnswer:
		result.Message = fmt.Sprintf("The code fails %s of %s.", words.Number(testrun.CountFailing(result.Tests)), words.Count(len(result.Tests), "visible test"))
	default:
		a.Blame(all[1].Stop)
		explainHidden(all[1], &result)
	}
	result.Message += a.Advice(result.Verdict)
	report.Result = result
	return report
}

func countLeaves(run testrun.Run) int {
	parents := map[int]bool{-1: true}
	for _, test := range run.Tests {
		parents[test.Parent] = true
	}
	return len(run.Tests) - len(parents) + 1
}

// explainHidden names the Test function, and the solver's own line. Subtests' names,
// messages, output and the text of a panic could each spell out a hidden input.
func explainHidden(run testrun.Run, result *model.Result) {
	result.Verdict, result.Message = run.Verdict(), "The code passes the visible tests, but fails a hidden one."
	row := model.Test{Call: run.Culprit(), Hidden: true, Message: "What a hidden test checks, and what it says, stay hidden."}
	if run.Stop != nil {
		stop := *run.Stop
		stop.Message = cmp.Or(map[sandbox.Reason]string{
			sandbox.Crashed:       "The code crashed, or ended the program, during the hidden tests.",
			sandbox.Declined:      "the interpreter cannot run this code with the hidden tests",
			sandbox.CompileFailed: "the code does not compile with the hidden tests",
		}[stop.Reason], stop.Message)
		result.Message, result.Diagnostics = kind.ExplainStop(&stop)
		row.Message = result.Message
	}
	if row.Call != "" && (run.Stop == nil || kind.Ran(run.Stop)) {
		result.Tests = append(result.Tests, row)
	}
}

// addUnreached lists the subtests that a stop kept from beginning, as the page did before the run.
func (j *solution) addUnreached(ctx context.Context, result *model.Result) error {
	listed, err := j.listing(ctx)
	if err != nil {
		return err
	}
	shown := map[string]bool{}
	result.Tests = slices.DeleteFunc(result.Tests, func(row model.Test) bool { return row.NotRun && row.Output == "" && !strings.Contains(row.Call, "/") })
	for _, row := range result.Tests {
		shown[row.Call] = true
	}
	for _, row := range listed {
		if !shown[row.Call] {
			result.Tests = append(result.Tests, row)
		}
	}
	return nil
}
