package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/base/terminal"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/importer/exercism"
	"github.com/fore-judge/fore/internal/problem/importer/kattis"
)

type importOptions struct {
	out     string
	replace bool
}

func newImportCommand() *cobra.Command {
	var o importOptions
	cmd := &cobra.Command{
		Use:   "import",
		Short: "Turn another judge's problems into Fore's",
		Long: "Write a folder for each problem, named as its source is. What cannot be carried over is named, with what to\n" +
			"do about it, and stops nothing else. The exit status is 1 only if no problem could be imported.",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return errors.New("say what to import: exercism or kattis") },
	}
	cmd.PersistentFlags().StringVar(&o.out, "out", "", "the folder to write the problems into")
	cmd.PersistentFlags().BoolVar(&o.replace, "replace", false, "replace problems that are there already, and any edits to them")
	_ = cmd.MarkPersistentFlagRequired("out") // The flag exists.
	cmd.AddCommand(&cobra.Command{
		Use: "exercism DIR", Short: "Import one Exercism exercise, or a whole Go track",
		Example: "  judge import exercism go --out problems", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			problems, tracks, err := exercism.Read(args[0])
			if err != nil {
				return err
			}
			return o.run(cmd, problems, tracks)
		},
	}, &cobra.Command{
		Use: "kattis DIR|ZIP", Short: "Import a Kattis problem package, or a folder of them",
		Example: "  judge import kattis hello --out problems", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			problems, err := kattis.Read(args[0])
			if err != nil {
				return err
			}
			return o.run(cmd, problems, nil)
		},
	})
	return cmd
}

func (o importOptions) run(cmd *cobra.Command, problems []*importer.Problem, tracks []importer.Track) error {
	machine := openLocal(cmd)
	defer machine.Close()
	grader := grade.New(machine.analyzer, machine.box)
	defer grader.Close()
	destination := importer.Destination{Dir: o.out, Replace: o.replace, Format: kinds.Format(), Verify: grader.Verify}
	imported := 0
	for _, p := range problems {
		written, err := destination.Add(cmd.Context(), p)
		if err != nil {
			return fmt.Errorf("%s: %w", p.Slug, err)
		}
		report := "FAIL  " + p.Slug + "\n"
		if written {
			imported, report = imported+1, "ok    "+p.Slug+"\n"
		}
		for _, line := range append([]string{p.Refusal}, p.Notes...) {
			if line != "" {
				report += "      " + indent(line) + "\n"
			}
		}
		fmt.Fprint(cmd.OutOrStdout(), terminal.Text(report))
	}
	if imported == 0 {
		return exitError{exitFault, errors.New("no problem was imported")}
	}
	for _, t := range tracks {
		if err := t.Write(o.out); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "\nImported %d of %s into %s. To prove them, run: judge check %[3]s\n",
		imported, words.Count(len(problems), "problem"), o.out)
	return err
}
