package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/scaffold"
)

func newNewCommand() *cobra.Command {
	var kind string
	cmd := &cobra.Command{
		Use:   "new [DIR/]SLUG",
		Short: "Write a problem file to start from",
		Long: "Write SLUG.yaml, a small problem that passes its check, and beside it the JSON Schema for editors.\n" +
			"A kind with files beside its YAML gets a folder SLUG. No file is ever replaced.",
		Example: "  judge new count-sixes\n  judge new my-problems/dice/roll --kind random",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir, name := filepath.Split(args[0])
			path, err := scaffold.Create(kinds.Format(), kind, filepath.Clean(dir), name, time.Now())
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Edit it, then run: judge check %[1]s\n", path)
			return err
		},
	}
	cmd.Flags().StringVar(&kind, "kind", "function", "the kind of problem: "+strings.Join(kinds.Format().Names(), ", "))
	return cmd
}
