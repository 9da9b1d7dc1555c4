package cli

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/client"
	"github.com/fore-judge/fore/internal/api/workspace"
	"github.com/fore-judge/fore/internal/base/terminal"
	"github.com/fore-judge/fore/internal/cli/progress"
)

type getOptions struct {
	serverFlags
	dir string
}

func newGetCommand() *cobra.Command {
	var o getOptions
	cmd := &cobra.Command{
		Use:   "get SLUG",
		Short: "Write a problem's starter and visible tests to a folder",
		Long: "Write a problem's statement, starter and visible tests to a folder, in which plain go test runs them.\n" +
			"Getting a problem again updates its tests, and leaves alone every file that you have changed.",
		Example:           "  judge get has-two-pair && cd has-two-pair && go test",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: onlyFirst(o.completeSlugs),
		RunE:              func(cmd *cobra.Command, args []string) error { return o.run(cmd, args[0]) },
	}
	o.addFlags(cmd)
	cmd.Flags().StringVar(&o.dir, "dir", "", "the `folder` to write to (default: one named after the problem)")
	return cmd
}

func (o *getOptions) run(cmd *cobra.Command, argument string) error {
	slug, err := slugArgument(argument)
	if err != nil {
		return err
	}
	c, err := o.connect()
	if err != nil {
		return err
	}
	bar := progress.New(cmd.ErrOrStderr(), "Getting "+slug+" from "+string(c.Server), 0)
	problem, err := c.Workspace(cmd.Context(), slug)
	bar.Close()
	if err != nil {
		return suggestProblem(cmd.Context(), c, slug, err)
	}
	files, err := workspace.Files(problem, c.Server.URL("/problems/"+slug))
	if err != nil {
		return fmt.Errorf("nothing was written: %s", terminal.Line(err.Error()))
	}
	dir := o.folder(slug)
	kept, err := workspace.Write(dir, workspace.Marker{Server: string(c.Server), Problem: slug, Blank: problem.Blank, Tests: problem.TestedSignature != ""}, files)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	for _, name := range kept {
		fmt.Fprintf(out, "Kept your %s.\n", filepath.Join(dir, name))
	}
	_, err = fmt.Fprintf(out, "%s\n  read  %s\n  edit  %s\n  then, in that folder: go test, and judge submit\n",
		terminal.Line(problem.Title), filepath.Join(dir, "README.md"), filepath.Join(dir, workspace.EditedFile(problem)))
	return err
}

// folder is named after what the user typed, never after what the server said.
// Inside the problem's own folder it is that one, rather than another within it.
func (o *getOptions) folder(slug string) string {
	if here, err := workspace.ReadMarker("."); err == nil && here.Problem == slug {
		return cmp.Or(o.dir, ".")
	}
	return cmp.Or(o.dir, slug)
}

// suggestProblem adds to an error for a problem that the server does not have.
func suggestProblem(ctx context.Context, c client.Client, slug string, err error) error {
	if !client.Refused(err, http.StatusNotFound) {
		return err
	}
	slugs, listErr := remoteSlugs(ctx, c)
	switch near := nearSlugs(slug, slugs); {
	case listErr != nil:
		return err
	case len(near) > 0:
		return fmt.Errorf("%s has no problem %q; did you mean %s?", c.Server, slug, strings.Join(near, " or "))
	}
	return fmt.Errorf("%s has no problem %q that you can see: try judge list", c.Server, slug)
}
