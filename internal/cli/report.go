package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/fore-judge/fore/internal/model"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/terminal"
)

// printResult prints a verdict on the named file, and returns the error that
// gives its exit status.
func printResult(cmd *cobra.Command, name string, result model.Result, asJSON bool) (err error) {
	if asJSON {
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(result)
	} else {
		_, err = io.WriteString(cmd.OutOrStdout(), terminal.Text(describeResult(name, result)))
	}
	if err != nil {
		return err
	}
	return exitFor(result.Verdict)
}

// exitFor returns the silent error that gives a verdict's exit status.
func exitFor(verdict model.Verdict) error {
	switch {
	case verdict == model.Accepted:
		return nil
	case verdict == model.Unsupported:
		return exitError{code: exitUnsupported}
	case verdict == model.JudgeError || !verdict.Valid():
		return exitError{code: exitUsage}
	}
	return exitError{code: exitFault}
}

// describeResult puts the verdict last, where a terminal leaves the eye.
func describeResult(name string, result model.Result) string {
	var out strings.Builder
	if result.Verdict == model.CompileError || result.Verdict == model.Forbidden {
		describeDiagnostics(&out, name, result.Diagnostics)
		return fmt.Sprintf("%s\n%s\n", out.String(), result.Verdict.Title())
	}
	for _, test := range result.Tests {
		describeTest(&out, test, result.Message)
	}
	if len(result.OwnTests) > 0 {
		out.WriteString("\nYour own tests:\n")
	}
	for _, test := range result.OwnTests {
		describeTest(&out, test, "")
	}
	if out.Len() > 0 {
		out.WriteString("\n")
	}
	describeGroups(&out, result)
	fmt.Fprintf(&out, "%s\n%s\n", result.Title(), result.Message)
	if result.Pending != "" {
		fmt.Fprintf(&out, "Still to come: %s. The problem's page will have the verdict.\n", result.Pending)
	}
	if result.Concurrency != "" {
		fmt.Fprintln(&out, result.Concurrency)
	}
	if s := result.Score; s != nil {
		fmt.Fprintf(&out, "golf %d (tokens %d, nesting %d), chars %d, steps %s\n", s.Golf, s.Tokens, s.Nesting, s.Chars, describeSteps(*s))
		describePar(&out, result)
	}
	if result.Verdict != model.JudgeError {
		fmt.Fprintf(&out, "engine %s, seed %s\n", result.Engine, result.Seed)
	}
	return out.String()
}

func describePar(out io.Writer, result model.Result) {
	switch s := result.Score; {
	case s.ToPar == nil:
	case *s.ToPar > 0 && result.Pending == "":
		fmt.Fprintf(out, "par %d: %s, and a pass all the same\n", s.Par, s.ToPar.Words())
	default:
		fmt.Fprintf(out, "par %d: %s\n", s.Par, s.ToPar.Words())
	}
}

func describeSteps(s model.Score) string {
	switch {
	case s.StepsPending:
		return "not counted yet"
	case s.StepsApproximate:
		return fmt.Sprint("about ", s.Steps)
	}
	return fmt.Sprint(s.Steps)
}

func describeGroups(out io.Writer, result model.Result) {
	for _, g := range result.Groups {
		if g.Verdict == model.Accepted {
			fmt.Fprintf(out, "ok    group %s (%s)\n", g.Name, result.Worth(g))
		} else {
			fmt.Fprintf(out, "FAIL  group %s (%s): %s\n", g.Name, result.Worth(g), strings.ToLower(g.Verdict.Title()))
		}
	}
	if credit := result.Credit(); credit != "" {
		fmt.Fprintf(out, "%s\n\n", credit)
	}
}

func describeDiagnostics(out io.Writer, name string, diagnostics []model.Diagnostic) {
	for _, d := range diagnostics {
		if d.Line == 0 {
			fmt.Fprintf(out, "%s: %s\n", name, d.Message)
		} else {
			fmt.Fprintf(out, "%s:%d:%d: %s\n", cmp.Or(d.File, name), d.Line, d.Column, d.Message)
		}
	}
}

// describeTest leaves out a message that the summary will give.
func describeTest(out io.Writer, test model.Test, summary string) {
	call := indent(test.Call)
	if test.ReadsInput() && !test.Passed && !test.NotRun {
		call = "main()"
	}
	if test.Name != "" && !test.Passed {
		call += "  // " + test.Name
	}
	if test.Hidden {
		call += "  (hidden)"
	}
	if test.ShrunkFrom != "" {
		call += "  (shrunk)"
	}
	switch {
	case test.NotRun:
		fmt.Fprintf(out, "--    %s  (not run)\n", call)
	case test.Unjudged:
		fmt.Fprintf(out, "ran   %s: %s\n", call, test.Got)
	case test.Skipped:
		fmt.Fprintf(out, "skip  %s\n", strings.TrimSuffix(call+": "+indent(test.Message), ": "))
	case test.Passed && test.Got == "" && test.Blocks.IsZero():
		fmt.Fprintf(out, "ok    %s\n", strings.TrimSuffix(call+": "+indent(test.Message), ": "))
	case test.Passed && !test.Blocks.IsZero():
		fmt.Fprintf(out, "ok    %s: %s\n", call, plaintext.Shorten(test.Got, 120))
	case test.Passed:
		fmt.Fprintf(out, "ok    %s: %s\n", call, test.Got)
	default:
		fmt.Fprintf(out, "FAIL  %s\n", call)
		describeBlocks(out, test.Blocks)
		if test.Got != "" && test.Chart == nil && test.Blocks.IsZero() {
			describeValue(out, "got", test.Got, test.GotMarks)
			describeValue(out, "want", test.Want, test.WantMarks)
		}
		if !strings.HasPrefix(summary, test.Message) {
			fmt.Fprintf(out, "      %s\n", indent(test.Message))
		}
		if test.Chart != nil {
			describeChart(out, test.Chart)
		}
	}
	// On the solver's own test, this says why the problem has no answer, or another.
	if test.Message != "" && (test.Unjudged || test.NotRun && summary == "" || test.Passed && test.Got != "" && !test.Hidden) {
		fmt.Fprintf(out, "      %s\n", indent(test.Message))
	}
	for line := range strings.Lines(test.Output) {
		fmt.Fprintf(out, "      | %s\n", strings.TrimSuffix(line, "\n"))
	}
}

func describeChart(out io.Writer, chart *model.Chart) {
	const barWidth = 30
	labelWidth, tallest := 0, 1.0
	for _, bar := range chart.Bars {
		labelWidth, tallest = max(labelWidth, len([]rune(bar.Label))), max(tallest, float64(bar.Observed), bar.Expected)
	}
	fmt.Fprintf(out, "      %s\n      %*s  observed  expected\n", chart.Title, labelWidth, "")
	for _, bar := range chart.Bars {
		mark := " "
		if bar.Failed {
			mark = "!"
		}
		length := int(math.Round(barWidth * float64(max(0, bar.Observed)) / tallest))
		row := fmt.Sprintf("      %-*s  %8d  %8.1f %s %s", labelWidth, bar.Label, bar.Observed, bar.Expected, mark, strings.Repeat("#", length))
		fmt.Fprintln(out, strings.TrimRight(row, " "))
	}
}

func indent(text string) string { return strings.ReplaceAll(text, "\n", "\n      ") }
