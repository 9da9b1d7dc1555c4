package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/client"
	"github.com/fore-judge/fore/internal/api/workspace"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/cli/progress"
	"github.com/fore-judge/fore/internal/model"
)

type submitOptions struct {
	serverFlags
	problem string
	asJSON  bool
}

func newSubmitCommand() *cobra.Command {
	var o submitOptions
	cmd := &cobra.Command{
		Use:   "submit [FILE]",
		Short: "Have a server judge and record a solution",
		Long: "Have a server judge and record a solution. The report and exit status are those of judge run.\n" +
			"FILE may be - for standard input, or a folder, whose Go files are one solution; by default it is this folder.",
		Example: "  judge submit has-two-pair/solution.go\n  judge submit two_pair.go --problem has-two-pair --json",
		Args:    cobra.MaximumNArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return o.run(cmd, cmp.Or(append(args, ".")...)) },
	}
	o.addFlags(cmd)
	cmd.Flags().StringVar(&o.problem, "problem", "", "the problem's `slug` (default: the one that judge get wrote the folder for)")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print the result as JSON")
	_ = cmd.RegisterFlagCompletionFunc("problem", o.completeSlugs) // fails only for a flag that does not exist
	return cmd
}

func (o *submitOptions) run(cmd *cobra.Command, path string) error {
	marker, err := o.marker(path)
	if err != nil {
		return err
	}
	slug, err := slugArgument(cmp.Or(o.problem, marker.Problem))
	if err != nil {
		return err
	}
	solution, err := readSolution(cmd, path, nil)
	if err != nil {
		return err
	}
	// JSON would quietly replace what is not text.
	if _, err := plaintext.Decode([]byte(solution.code)); err != nil {
		return exitError{exitFault, fmt.Errorf("%s: %w", solution.name, err)}
	}
	c, err := o.connectNear(client.Server(marker.Server))
	if err == nil {
		err = requireLogin(c)
	}
	if err != nil {
		return err
	}
	if marker.Server != "" && marker.Server != string(c.Server) && o.server == "" {
		fmt.Fprintf(cmd.ErrOrStderr(), "judge: warning: this folder came from %.100q, but goes to %s\n", marker.Server, c.Server)
	}
	report := submitReport{cmd: cmd, name: solution.name, asJSON: o.asJSON, watched: !o.asJSON && isTerminal(cmd.OutOrStdout())}
	bar := progress.New(cmd.ErrOrStderr(), "Judging "+slug+" at "+string(c.Server), 0)
	result, err := c.Submit(cmd.Context(), slug, solution.code, func(soFar model.Result) {
		bar.Close()
		report.soFar(solution.locate(soFar))
		bar = progress.New(cmd.ErrOrStderr(), "Waiting for the compiler", 0)
	})
	bar.Close()
	if err != nil {
		return suggestProblem(cmd.Context(), c, slug, err)
	}
	return report.last(solution.locate(result))
}

// marker returns the marker of the solution's folder, which is zero if --problem makes do without one.
func (o *submitOptions) marker(path string) (workspace.Marker, error) {
	dir, isFolder := filepath.Dir(path), false
	if path != "-" {
		info, err := os.Stat(path)
		if err != nil {
			return workspace.Marker{}, err
		}
		if isFolder = info.IsDir(); isFolder {
			dir = path
		}
	}
	marker, err := workspace.ReadMarker(dir)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case o.problem != "":
		return marker, nil
	case missing && isFolder:
		return marker, fmt.Errorf("judge get did not write the folder %q: name the problem with --problem SLUG", path)
	case missing:
		return marker, fmt.Errorf("which problem is %s for? Name it with --problem SLUG", sourceName(path))
	}
	return marker, err
}
