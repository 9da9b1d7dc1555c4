package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/grading/analysis"
)

func newScoreCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "score FILE",
		Short: "Print the golf scores of a snippet",
		Args:  cobra.ExactArgs(1),
		RunE:  func(cmd *cobra.Command, args []string) error { return scoreFile(cmd, args[0], asJSON) },
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the scores as JSON")
	return cmd
}

func scoreFile(cmd *cobra.Command, path string, asJSON bool) error {
	code, err := readSource(cmd, path)
	if err != nil {
		return err
	}
	analyzer := analysis.New()
	defer analyzer.Close()
	score, diagnostics, err := analyzer.Score(cmd.Context(), code)
	if err != nil {
		return err
	}
	for _, d := range diagnostics {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s:%d:%d: %s\n", sourceName(path), d.Line, d.Column, d.Message)
	}
	if len(diagnostics) > 0 {
		return exitError{code: exitFault}
	}
	if asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(score)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "golf     %d\ntokens   %d\nnesting  %d\nchars    %d\n", score.Golf, score.Tokens, score.Nesting, score.Chars)
	return err
}
