package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/base/terminal"
	"github.com/fore-judge/fore/internal/cli/progress"
	"github.com/fore-judge/fore/internal/grading/check"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
)

type checkOptions struct {
	mutants int
	seed    uint64
	timeout time.Duration
	asJSON  bool
}

func newCheckCommand() *cobra.Command {
	var o checkOptions
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Verify problem files, folders or zips, or the built-in problems",
		Long: "Verify problem files, folders or zips; with no path, the built-in problems.\n\n" +
			"It reports every fault with its file, line and key, proves the verdicts of the listed solutions and par,\n" +
			"attacks the problem with the usual cheats, and warns of mutants that survive. Warnings do not fail it.",
		RunE: func(cmd *cobra.Command, args []string) error { return checkPaths(cmd, args, o) },
	}
	cmd.Flags().IntVar(&o.mutants, "mutants", check.DefaultMutants, "the most mutants to try for each problem")
	cmd.Flags().Uint64Var(&o.seed, "seed", 1, "the seed of the hidden cases")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 10*time.Minute, "the most time for each problem")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print the findings as JSON")
	return cmd
}

func checkPaths(cmd *cobra.Command, paths []string, o checkOptions) error {
	if o.mutants < 0 || o.timeout <= 0 {
		return errors.New("--mutants cannot be negative, and --timeout must be positive")
	}
	files := catalog.BuiltInFiles()
	if len(paths) > 0 {
		var err error
		if files, err = catalog.Find(kinds.Format(), paths); err != nil {
			return err
		}
	}
	tools := openLocal(cmd)
	defer tools.Close()
	grader := grade.New(tools.analyzer, tools.box)
	defer grader.Close()
	checker := check.New(grader)
	checker.Mutants, checker.Seed, checker.Budget = o.mutants, model.Seed(o.seed), o.timeout

	summary := checkSummary{Findings: []check.Finding{}}
	bar := progress.New(cmd.ErrOrStderr(), "Checking", len(files))
	err := checker.CheckFiles(cmd.Context(), files, func(file catalog.File, report check.Report) {
		summary.add(file, report)
		bar.Step()
		if !o.asJSON {
			bar.Above(func() { printFindings(cmd.OutOrStdout(), report) })
		}
	})
	bar.Close()
	if err != nil {
		return err
	}
	if err := summary.print(cmd.OutOrStdout(), o.asJSON); err != nil || summary.Errors == 0 {
		return err
	}
	return exitError{code: exitFault}
}

func printFindings(out io.Writer, report check.Report) {
	for _, finding := range report.Findings {
		fmt.Fprintln(out, terminal.Text(finding.String()))
	}
	if report.ParNote != nil {
		fmt.Fprintln(out, terminal.Text(report.ParNote.String()))
	}
}

// checkSummary is the outcome of a whole run.
type checkSummary struct {
	Problems int             `json:"problems"`
	Passed   int             `json:"passed"`
	Errors   int             `json:"errors"`
	Warnings int             `json:"warnings"`
	Tally    check.Tally     `json:"tally"`
	Findings []check.Finding `json:"findings"`
	ParNotes []check.ParNote `json:"par_notes,omitempty"`
}

func (s *checkSummary) add(file catalog.File, report check.Report) {
	if !spec.IsTrackFile(file.Path) {
		s.Problems++
		if report.OK() {
			s.Passed++
		}
	}
	s.Errors += report.Count(check.Error)
	s.Warnings += report.Count(check.Warning)
	s.Tally.Add(report.Tally)
	s.Findings = append(s.Findings, report.Findings...)
	if report.ParNote != nil {
		s.ParNotes = append(s.ParNotes, *report.ParNote)
	}
}

func (s *checkSummary) print(out io.Writer, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(out).Encode(s)
	}
	if len(s.Findings)+len(s.ParNotes) > 0 {
		fmt.Fprintln(out)
	}
	if t := s.Tally; t != (check.Tally{}) {
		fmt.Fprintf(out, "accepted solutions  %d proved, of which the interpreter runs %d alone\n", t.Accepted, t.Interpreted)
		fmt.Fprintf(out, "rejected solutions  %d proved\n", t.Rejected)
		fmt.Fprintf(out, "attacks             %d withstood\n", t.Attacks)
	}
	if t := s.Tally; t.Mutants > 0 {
		fmt.Fprintf(out, "mutants             %d of %d caught\n", t.Mutants-t.Survivors, t.Mutants)
	}
	_, err := fmt.Fprintf(out, "problems            %d of %d passed (errors: %d, warnings: %d)\n", s.Passed, s.Problems, s.Errors, s.Warnings)
	return err
}
