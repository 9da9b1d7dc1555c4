package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/api/client"
)

func newClassCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "class",
		Short: "List your classes, push problems to one, or fetch its grades",
		Long:  "List your classes, push problems to one, or fetch its grades.\n\nA CLASS or an ASSIGNMENT is its ID, or its whole name in any letter case.",
	}
	cmd.AddCommand(newClassListCommand(), newClassPushCommand(), newClassGradesCommand())
	return cmd
}

type classListOptions struct {
	serverFlags
	asJSON bool
}

func newClassListCommand() *cobra.Command {
	var o classListOptions
	cmd := &cobra.Command{
		Use:               "list [CLASS]",
		Short:             "List the classes that you teach or attend, or one's assignments",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              o.run,
	}
	o.addFlags(cmd)
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print the list as JSON")
	return cmd
}

func (o *classListOptions) run(cmd *cobra.Command, args []string) error {
	if len(args) == 1 {
		return o.listAssignments(cmd, args[0])
	}
	_, all, err := o.classes(cmd.Context())
	switch {
	case err != nil:
		return err
	case o.asJSON:
		return json.NewEncoder(cmd.OutOrStdout()).Encode(apiv1.Classes{Classes: all})
	case len(all) == 0:
		fmt.Fprintln(cmd.ErrOrStderr(), "You are in no class.")
		return nil
	}
	rows := [][]string{{"ID", "ROLE", "STUDENTS", "ASSIGNMENTS", "ARCHIVED", "NAME"}}
	for _, c := range all {
		rows = append(rows, []string{fmt.Sprint(c.ID), string(c.Role), fmt.Sprint(c.Students), fmt.Sprint(c.Assignments), yesOrDash(c.Archived), c.Name})
	}
	return printTable(cmd.OutOrStdout(), rows)
}

func (o *classListOptions) listAssignments(cmd *cobra.Command, typed string) error {
	c, class, err := o.openClass(cmd.Context(), typed)
	if err != nil {
		return err
	}
	all, err := c.ClassAssignments(cmd.Context(), class.ID)
	if err != nil {
		return err
	} else if o.asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(apiv1.ClassAssignments{Assignments: all})
	}
	rows := [][]string{{"ID", "DUE", "POINTS", "PUBLISHED", "TITLE"}}
	for _, a := range all {
		rows = append(rows, []string{fmt.Sprint(a.ID), a.Due.Format("2006-01-02T15:04Z07:00"), a.Points.String(), yesOrDash(a.Published), a.Title})
	}
	return printTable(cmd.OutOrStdout(), rows)
}

func (r serverFlags) classes(ctx context.Context) (client.Client, []apiv1.Class, error) {
	c, err := r.connect()
	if err == nil {
		err = requireLogin(c)
	}
	if err != nil {
		return c, nil, err
	}
	all, err := c.Classes(ctx)
	return c, all, err
}

// openClass finds the class that a command line names.
func (r serverFlags) openClass(ctx context.Context, typed string) (client.Client, apiv1.Class, error) {
	c, all, err := r.classes(ctx)
	if err != nil {
		return c, apiv1.Class{}, err
	}
	class, err := pick(all, typed, "class", "judge class list", func(c apiv1.Class) (int64, string) { return c.ID, c.Name })
	return c, class, err
}

// pick returns the item with an ID, or else the only one with a name. Help is the command that lists them.
func pick[T any](all []T, typed, noun, help string, identify func(T) (id int64, name string)) (found T, err error) {
	typed = strings.Join(strings.Fields(typed), " ")
	var named []T
	for _, item := range all {
		if id, name := identify(item); strconv.FormatInt(id, 10) == typed {
			return item, nil
		} else if strings.EqualFold(name, typed) {
			named = append(named, item)
		}
	}
	switch len(named) {
	case 0:
		return found, fmt.Errorf("you have no %s %.80q: see %s", noun, typed, help)
	case 1:
		return named[0], nil
	}
	return found, fmt.Errorf("more than one %s is called %.80q, so give its ID: see %s", noun, typed, help)
}
