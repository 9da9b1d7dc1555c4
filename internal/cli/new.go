package cli

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/scaffold"
)

func newNewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new [DIR/]SLUG",
		Short: "Write a problem file to start from",
		Long: "Write SLUG.yaml, a small problem that passes its check, and beside it the JSON Schema for editors.\n" +
			"No file is ever replaced.",
		Example: "  judge new count-sixes\n  judge new my-problems/dice/count-sixes",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir, name := filepath.Split(args[0])
			path, err := scaffold.Create(kinds.Format(), filepath.Clean(dir), name, time.Now())
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Edit it, then run: judge check %[1]s\n", path)
			return err
		},
	}
}
