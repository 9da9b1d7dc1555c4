package cli

import (
	"fmt"
	"io"

	"github.com/fore-judge/fore/internal/model"
)

// describeBlocks numbers the lines of each text, and points at the first that differs.
func describeBlocks(out io.Writer, blocks model.Blocks) {
	for _, block := range blocks.List() {
		if block.Text == "" && block.Skipped == 0 {
			fmt.Fprintf(out, "      %s: nothing\n", block.Label.Title())
			continue
		}
		fmt.Fprintf(out, "      %s:\n", block.Label.Title())
		for _, line := range block.Lines() {
			mark := " "
			if line.Marked {
				mark = ">"
			}
			fmt.Fprintf(out, "      %s %3d │ %s\n", mark, line.Number, line.Text)
		}
		if block.Cut {
			fmt.Fprintln(out, "          …")
		}
	}
}
