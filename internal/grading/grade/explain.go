package grade

import (
	"fmt"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
)

// The visible tests share these bytes for each field, so that a Result stays small.
const (
	textBudget   = 24 << 10
	outputBudget = 32 << 10
	maxOutput    = 8 << 10
)

// report tells what a run means.
func (j *job) report(a attempt, s run) model.Report {
	result := model.Result{Verdict: s.verdict(), Engine: a.engine, Confirmed: a.engine == model.Native, Tests: j.visibleTests(s)}
	visible := len(result.Tests)
	result.HiddenCases = max(0, len(s.Calls)-visible)
	index, failed := s.failure()
	if !failed {
		j.accept(&result, s)
		return model.Report{Result: result}
	}
	report := model.Report{Failed: j.failedCase(s, index)}
	if index >= visible && report.Failed != nil {
		result.Tests = append(result.Tests, j.test(s, index))
	}
	if result.Verdict == model.WrongAnswer {
		result.Message = wrongMessage(result.Tests, s.set.Cases[index].Rule)
	} else {
		result.Message, result.Diagnostics = explainStop(s.Stop)
		result.Message += j.advice(a, result.Verdict)
	}
	report.Result = result
	return report
}

func (j *job) accept(result *model.Result, s run) {
	golf := j.prepared.Score
	result.Score = &model.Score{Golf: golf.Golf, Tokens: golf.Tokens, Nesting: golf.Nesting, Chars: golf.Chars}
	result.Message = "The code passes " + words.Count(len(result.Tests), "visible test")
	if result.HiddenCases > 0 {
		result.Message += " and " + words.Count(result.HiddenCases, "hidden case")
	}
	result.Message += "."
	for i, c := range s.set.Cases {
		if c.Rule == calls.ByStatistics {
			result.Tests = append(result.Tests, j.test(s, i))
		}
	}
}

// failedCase is nil if no case is to blame.
func (j *job) failedCase(s run, index int) *model.FailedCase {
	if index < len(s.decisions) {
		c := s.set.Cases[index]
		return &model.FailedCase{Call: j.suite.CallText(c), Data: j.suite.CaseID(c, &s.decisions[index])}
	}
	if index == len(s.set.Cases) || !ran(s.Stop) {
		return nil
	}
	c := s.set.Cases[index]
	failed := &model.FailedCase{Call: j.suite.CallText(c)}
	// Replaying a whole sample set would earn slow or noisy code a larger limit.
	if c.Rule != calls.ByStatistics || s.verdict() == model.RuntimeError {
		failed.Data = j.suite.CaseID(c, nil)
	}
	return failed
}

func (j *job) visibleTests(s run) (tests []model.Test) {
	for i := 0; i < len(s.set.Cases) && s.set.Cases[i].Visible; i++ {
		tests = append(tests, j.test(s, i))
	}
	for i := range tests {
		t := &tests[i]
		for _, text := range []*string{&t.Name, &t.Call, &t.Got, &t.Want, &t.Message} {
			*text = clipShare(*text, len(tests))
		}
		t.Output = plaintext.Shorten(t.Output, min(maxOutput, outputBudget/len(tests)))
	}
	return tests
}

// clipShare cuts the text of one among several visible tests.
func clipShare(text string, tests int) string {
	return plaintext.Shorten(text, min(textBudget/tests, 2*value.MaxFormatted))
}

// test describes one case. The sandbox keeps no output of a hidden one.
func (j *job) test(s run, index int) model.Test {
	c := s.set.Cases[index]
	t := model.Test{Name: c.Name, Call: j.suite.CallText(c), Want: j.suite.WantText(c), Hidden: !c.Visible}
	switch {
	case index < len(s.decisions):
		decision, result := s.decisions[index], s.Calls[index]
		t.Passed, t.Message, t.Chart, t.Output = decision.Passed, decision.Message, decision.Chart, result.Output
		if decision.Sample == calls.AllSamples {
			t.Got = words.Number(len(result.Samples)) + " " + j.Problem.Random.Noun
		} else {
			t.Got = j.suite.ResultText(c, result.Samples[decision.Sample])
		}
	case index == len(s.decisions) && ran(s.Stop):
		t.Message, _ = explainStop(s.Stop)
		t.Output = s.Stdout + s.Stderr
	default:
		t.NotRun = true
	}
	return t
}

func wrongMessage(tests []model.Test, rule calls.Rule) string {
	if last := tests[len(tests)-1]; last.Hidden {
		if rule == calls.ByStatistics || rule == calls.ByProperties {
			return last.Message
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
