package calls

import (
	"fmt"

	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
)

// evident is the length of text up to which a difference needs no mark.
const evident = 20

// report tells what a run means.
func (j *solution) report(a kind.Attempt, s run) model.Report {
	result := model.Result{Verdict: s.verdict(), Engine: a.Engine, Confirmed: a.Engine == model.Native, Tests: j.visibleTests(s)}
	visible := len(result.Tests)
	result.HiddenCases = max(0, len(s.Calls)-visible)
	index, failed := s.failure()
	if !failed {
		j.accept(&result, s)
		return model.Report{Result: result, Fingerprint: j.program.Fingerprint}
	}
	report := model.Report{Failed: j.failedCase(s, index), Fingerprint: j.program.Fingerprint}
	if j.Behaviour {
		report.Behaviour = j.behaviour(s)
	}
	if index >= visible && report.Failed != nil {
		test := j.test(s, index)
		if c := s.set.Cases[index]; c.key == generateKey && a.Inspection == 0 {
			test.Case = j.CaseID(c, nil)
		}
		result.Tests = append(result.Tests, test)
	}
	if result.Verdict == model.WrongAnswer {
		result.Message = wrongMessage(result.Tests, s.set.Cases[index])
	} else {
		a.Blame(s.Stop)
		result.Message, result.Diagnostics = kind.ExplainStop(s.Stop)
		result.Message += a.Advice(result.Verdict)
		if index < len(s.set.Cases) && s.set.Cases[index].large && result.Verdict != model.RuntimeError {
			result.Message += " That was on one large case, after it had passed the smaller ones."
		}
	}
	report.Result = result
	return report
}

func (j *solution) accept(result *model.Result, s run) {
	result.Score = j.program.Scores()
	result.Message = "The code passes " + words.Count(len(result.Tests), "visible test")
	switch {
	case len(result.Tests)+result.HiddenCases == 0:
		result.Message = "The code compiles. This problem has no visible tests"
	case len(result.Tests) == 0:
		result.Message = "The code passes " + words.Count(result.HiddenCases, "hidden case")
	case result.HiddenCases > 0:
		result.Message += " and " + words.Count(result.HiddenCases, "hidden case")
	}
	result.Message += "."
	for i, c := range s.set.Cases {
		if c.Rule == ByStatistics {
			result.Tests = append(result.Tests, j.test(s, i))
		}
	}
}

// failedCase is nil if no case is to blame.
func (j *solution) failedCase(s run, index int) *model.FailedCase {
	if index < len(s.decisions) {
		c := s.set.Cases[index]
		return &model.FailedCase{Call: j.CallText(c), Data: j.CaseID(c, &s.decisions[index])}
	}
	if index == len(s.set.Cases) || !kind.Ran(s.Stop) {
		return nil
	}
	c := s.set.Cases[index]
	failed := &model.FailedCase{Call: j.CallText(c)}
	// Replaying a whole sample set would earn slow or noisy code a larger limit.
	if c.Rule != ByStatistics || s.verdict() == model.RuntimeError {
		failed.Data = j.CaseID(c, nil)
	}
	return failed
}

func (e *Suite) visibleTests(s run) (tests []model.Test) {
	for i := 0; i < len(s.set.Cases) && s.set.Cases[i].Visible; i++ {
		tests = append(tests, e.test(s, i))
	}
	kind.FitTests(tests)
	return tests
}

// test describes one case. The sandbox keeps no output of a hidden one.
func (e *Suite) test(s run, index int) model.Test {
	c := s.set.Cases[index]
	t := model.Test{Name: c.Name, Call: e.CallText(c), Want: e.WantText(c), Hidden: !c.Visible, Large: c.large}
	t.Blocks = e.blocks(c, nil, compare.TextDifference{})
	if !c.Visible {
		t.Args = e.argsText(c)
	}
	switch {
	case index < len(s.decisions):
		decision, result := s.decisions[index], s.Calls[index]
		t.Passed, t.Message, t.Chart, t.Output = decision.Passed, decision.Message, decision.Chart, result.Output
		if decision.Sample == AllSamples {
			t.Got = words.Number(len(result.Samples)) + " " + e.plan.Statistics.Noun()
		} else {
			t.Got = e.ResultText(c, result.Samples[decision.Sample])
			if t.Blocks = decision.blocks; t.Blocks.IsZero() {
				t.Blocks = e.blocks(c, result.Samples[decision.Sample], decision.at)
			}
			if !t.Passed && c.Rule == ByAnswer && t.Blocks.IsZero() && max(len(t.Got), len(t.Want)) > evident && t.Want == e.ResultText(c, c.Want) {
				t.GotMarks, t.WantMarks = compare.Marks(t.Got, t.Want, compare.Rules(e.Problem.Compare))
			}
		}
	case index == len(s.decisions) && kind.Ran(s.Stop):
		t.Message, _ = kind.ExplainStop(s.Stop)
		t.Output = s.Stdout + s.Stderr
		if e.onlyPrints(c) && s.Stdout != "" {
			t.Blocks, t.Output = e.blocks(c, []value.Value{value.OfString(s.Stdout)}, compare.TextDifference{}), s.Stderr
		}
	default:
		t.NotRun = true
	}
	return t
}

func wrongMessage(tests []model.Test, c Case) string {
	if last := tests[len(tests)-1]; last.Hidden {
		if c.Rule == ByStatistics || c.Rule == ByProperties {
			return last.Message
		}
		if c.large {
			return "The code passes the smaller cases, but fails a large one."
		}
		if len(tests) == 1 {
			return "The code fails a hidden case."
		}
		return "The code passes the visible tests, but fails a hidden case."
	}
	failing := 0
	for _, t := range tests {
		if !t.Passed && !t.NotRun {
			failing++
		}
	}
	return fmt.Sprintf("The code fails %d of %s.", failing, words.Count(len(tests), "visible test"))
}
