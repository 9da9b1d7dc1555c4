package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/api/client"
	"github.com/fore-judge/fore/internal/base/terminal"
)

type listOptions struct {
	serverFlags
	unsolved, assigned, tracks, asJSON bool
}

func newListCommand() *cobra.Command {
	var o listOptions
	cmd := &cobra.Command{
		Use:               "list [WORD...]",
		Short:             "List a server's problems",
		Long:              "List a server's problems in track order. Each WORD must be in the slug, title, track, difficulty or tags.",
		Example:           "  judge list --tracks\n  judge list dice easy\n  judge list --unsolved\n  judge list --assigned",
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              o.run,
	}
	o.addFlags(cmd)
	cmd.Flags().BoolVar(&o.unsolved, "unsolved", false, "leave out what you have solved")
	cmd.Flags().BoolVar(&o.assigned, "assigned", false, "list your classes' assignments instead, private problems included")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print the list as JSON")
	cmd.Flags().BoolVar(&o.tracks, "tracks", false, "give a line for each track, with its first unsolved problem")
	cmd.MarkFlagsMutuallyExclusive("tracks", "assigned")
	cmd.MarkFlagsMutuallyExclusive("tracks", "json")
	return cmd
}

func (o *listOptions) run(cmd *cobra.Command, words []string) error {
	c, err := o.connect()
	if err == nil && (o.assigned || o.unsolved) {
		err = requireLogin(c)
	}
	if err != nil {
		return err
	}
	if o.assigned {
		return o.listAssignments(cmd, c, words)
	}
	problems, err := c.Problems(cmd.Context())
	if err != nil {
		return err
	}
	problems = slices.DeleteFunc(problems, func(p apiv1.ProblemSummary) bool {
		return o.unsolved && p.Solved || !hasAll(words, append(p.Tags, p.Slug, p.Title, p.Track, p.Difficulty)...)
	})
	if o.asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(apiv1.Problems{Problems: problems})
	}
	if len(problems) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "No problem matches.")
		return nil
	}
	if o.tracks {
		return printTable(cmd.OutOrStdout(), trackRows(problems))
	}
	rows := [][]string{{"SLUG", "DIFFICULTY", "TRACK", "SOLVED", "TITLE"}}
	for _, p := range problems {
		rows = append(rows, []string{p.Slug, p.Difficulty, p.Track, yesOrDash(p.Solved), p.Title})
	}
	return printTable(cmd.OutOrStdout(), rows)
}

// trackRows sums up problems that come track by track.
func trackRows(problems []apiv1.ProblemSummary) [][]string {
	rows := [][]string{{"TRACK", "SOLVED", "NEXT"}}
	for len(problems) > 0 {
		track, solved, total, next := problems[0].Track, 0, 0, ""
		for ; len(problems) > 0 && problems[0].Track == track; problems = problems[1:] {
			if total++; problems[0].Solved {
				solved++
			} else {
				next = cmp.Or(next, problems[0].Slug)
			}
		}
		rows = append(rows, []string{track, fmt.Sprintf("%d/%d", solved, total), next})
	}
	return rows
}

func (o *listOptions) listAssignments(cmd *cobra.Command, c client.Client, words []string) error {
	list, err := c.Assignments(cmd.Context())
	if err != nil {
		return err
	}
	for i, a := range list.Assignments {
		list.Assignments[i].Parts = slices.DeleteFunc(a.Parts, func(p apiv1.AssignmentPart) bool {
			return o.unsolved && p.Done || !hasAll(words, a.Class, a.Title, p.Slug, p.Title)
		})
	}
	list.Assignments = slices.DeleteFunc(list.Assignments, func(a apiv1.Assignment) bool { return len(a.Parts) == 0 })
	if o.asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(list)
	}
	if len(list.Assignments) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "No assignment matches.")
	}
	for _, a := range list.Assignments {
		if err := printAssignment(cmd.OutOrStdout(), a); err != nil {
			return err
		}
	}
	return nil
}

func printAssignment(out io.Writer, a apiv1.Assignment) error {
	fmt.Fprintf(out, "%s: %s, due %s\n", terminal.Line(a.Class), terminal.Line(a.Title), a.Due.Local().Format("Mon 2 Jan 2006, 15:04 MST"))
	rows := [][]string{{"SLUG", "POINTS", "DONE", "TITLE"}}
	for _, p := range a.Parts {
		rows = append(rows, []string{p.Slug, p.Earned.String() + "/" + p.Points.String(), yesOrDash(p.Done), p.Title})
	}
	return printTable(out, append(rows, nil))
}

func hasAll(words []string, texts ...string) bool {
	text := strings.ToLower(strings.Join(texts, "\n"))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, strings.ToLower(strings.TrimSpace(word))) })
}

func yesOrDash(yes bool) string {
	if yes {
		return "yes"
	}
	return "-"
}

// printTable fills empty cells, so that a script can split the lines at spaces.
func printTable(out io.Writer, rows [][]string) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			if row[i] = terminal.Line(cell); row[i] == "" {
				row[i] = "-"
			}
		}
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return table.Flush()
}
