package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/model"
)

func TestSubmitCorrectsAQuickRejection(t *testing.T) {
	compiled := func(verdict model.Verdict, test model.Test) model.Result {
		return model.Result{Verdict: verdict, Engine: model.Native, Confirmed: true, Tests: []model.Test{test}}
	}
	failed := model.Test{Call: "F(99)", Got: "1", Want: "2"}
	quick := model.Result{Verdict: model.WrongAnswer, Engine: model.Interp, Checking: true, Tests: []model.Test{failed}}
	for _, c := range []struct {
		last    model.Result
		watched bool
		says    string
		reports int
	}{
		{compiled(model.WrongAnswer, failed), true, "Confirmed by the compiler.", 1},
		{compiled(model.WrongAnswer, model.Test{Call: "F(0)", ShrunkFrom: "F(99)"}), true, "fails too:\nFAIL  F(0)", 1},
		{compiled(model.WrongAnswer, model.Test{Call: "F(99)", Got: "3", Want: "2"}), true, "with other details", 2},
		{compiled(model.Accepted, model.Test{Call: "F(99)", Passed: true}), true, "The compiler differs", 2},
		{compiled(model.Accepted, model.Test{Call: "F(99)", Passed: true}), false, "Wrong answer, says the interpreter.", 1},
	} {
		var out strings.Builder
		report := submitReport{cmd: &cobra.Command{}, watched: c.watched}
		report.cmd.SetOut(&out)
		report.cmd.SetErr(&out)
		report.soFar(quick)
		if early := out.String(); strings.Contains(early, "F(99)") != c.watched || !strings.Contains(early, "The compiler is checking.") {
			t.Errorf("at first it printed\n%s", early)
		}
		err := report.last(c.last)
		if text := out.String(); (err == nil) != (c.last.Verdict == model.Accepted) || !strings.Contains(text, c.says) || strings.Count(text, ", seed ") != c.reports {
			t.Errorf("want %q in %d reports, got %v and\n%s", c.says, c.reports, err, text)
		}
	}
}
