package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/api/client"
	"github.com/fore-judge/fore/internal/base/terminal"
)

type gradesOptions struct {
	serverFlags
	asCSV, asJSON bool
}

func newClassGradesCommand() *cobra.Command {
	var o gradesOptions
	cmd := &cobra.Command{
		Use:               "grades CLASS [ASSIGNMENT]",
		Short:             "Print a class's totals, or the grades on one assignment",
		Long:              "Print a class's totals, or the grades on one assignment. The staff get everyone's, and a student their own.",
		Example:           "  judge class grades 12\n  judge class grades 12 'Week 1' --csv > week-1.csv",
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              o.run,
	}
	o.addFlags(cmd)
	cmd.Flags().BoolVar(&o.asCSV, "csv", false, "print the spreadsheet that the site gives its staff")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print the grades as JSON")
	cmd.MarkFlagsMutuallyExclusive("csv", "json")
	return cmd
}

func (o *gradesOptions) run(cmd *cobra.Command, args []string) error {
	c, class, err := o.openClass(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	var assignment apiv1.ClassAssignment
	if len(args) == 2 {
		all, err := c.ClassAssignments(cmd.Context(), class.ID)
		if err != nil {
			return err
		}
		help := fmt.Sprint("judge class list ", class.ID)
		if assignment, err = pick(all, args[1], "assignment", help, func(a apiv1.ClassAssignment) (int64, string) { return a.ID, a.Title }); err != nil {
			return err
		}
	}
	switch {
	case o.asCSV:
		return printCSV(cmd, c, class.ID, assignment.ID)
	case len(args) == 2:
		return o.printGrades(cmd, c, class.ID, assignment)
	}
	return o.printTotals(cmd, c, class.ID)
}

// printCSV keeps the file's line ends, and spells out whatever else a terminal would obey.
func printCSV(cmd *cobra.Command, c client.Client, classID, assignmentID int64) error {
	csv, err := c.GradesCSV(cmd.Context(), classID, assignmentID)
	if err != nil {
		return err
	}
	lines := strings.Split(string(csv), "\r\n")
	for i, line := range lines {
		lines[i] = terminal.Text(line)
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), strings.Join(lines, "\r\n"))
	return err
}

func (o *gradesOptions) printTotals(cmd *cobra.Command, c client.Client, classID int64) error {
	grades, err := c.ClassGrades(cmd.Context(), classID)
	if err != nil {
		return err
	} else if o.asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(grades)
	}
	header := []string{"STUDENT"}
	for _, a := range grades.Assignments {
		header = append(header, fmt.Sprintf("%s/%s", a.Title, a.Points))
	}
	rows := [][]string{append(header, "TOTAL", "NAME")}
	for _, s := range grades.Students {
		row := []string{s.Student.Name}
		for _, total := range s.Totals {
			row = append(row, total.String())
		}
		rows = append(rows, append(row, s.Total.String(), s.Student.RealName))
	}
	return printTable(cmd.OutOrStdout(), rows)
}

func (o *gradesOptions) printGrades(cmd *cobra.Command, c client.Client, classID int64, a apiv1.ClassAssignment) error {
	grades, err := c.Grades(cmd.Context(), classID, a.ID)
	if err != nil {
		return err
	} else if o.asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(grades)
	}
	if grades.MarksHeld {
		fmt.Fprintln(cmd.ErrOrStderr(), "Marks are held back from the students.")
	}
	header := []string{"STUDENT"}
	for i, part := range a.Parts {
		header = append(header, fmt.Sprintf("PART%d/%s", i+1, part.Points))
	}
	rows := [][]string{append(header, "TOTAL", "NAME")}
	for _, s := range grades.Students {
		row := []string{s.Student.Name}
		for _, part := range s.Parts {
			if row = append(row, "unmarked"); part.Points != nil {
				row[len(row)-1] = part.Points.String()
			}
		}
		rows = append(rows, append(row, s.Total.String(), s.Student.RealName))
	}
	return printTable(cmd.OutOrStdout(), rows)
}
