package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/store"
)

func newBackupCommand() *cobra.Command {
	var database string
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database to a new file, even while serving",
		Long: "Copy the database to a new file, even while serving. The copy is checked before it gets its name.\n" +
			"It is a complete database: to restore it, serve with --db FILE.",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := store.Backup(cmd.Context(), database, args[0]); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Backed up %s to %s\n", database, args[0])
			return nil
		},
	}
	cmd.Flags().StringVar(&database, "db", "judge.db", "database `file` to copy")
	return cmd
}
