package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/sandbox"
)

// local is what a command needs to run code on this machine, without a server.
type local struct {
	analyzer *analysis.Pool
	box      *sandbox.Sandbox
}

// openLocal carries on without the jail, after a warning: the code is the user's own.
func openLocal(cmd *cobra.Command) local {
	err := sandbox.Probe()
	if err != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "judge: warning: %v\njudge: running without it, so run only code that you trust\n", err)
	}
	return local{analyzer: analysis.New(), box: sandbox.New(sandbox.Options{Unjailed: err != nil})}
}

func (l local) Close() {
	l.analyzer.Close()
	l.box.Close()
}

// readSource reads a Go file, or standard input for "-". Of a file that is too
// long it reads just enough for the analysis process to say so.
func readSource(cmd *cobra.Command, path string) (string, error) {
	in := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(in, snippet.MaxFileBytes))
	code, _ := plaintext.Decode(data) // What is not text is reported like any other fault in the code.
	return code, err
}

// sourceName is how messages name what readSource read.
func sourceName(path string) string {
	if path == "-" {
		return "<stdin>"
	}
	return path
}
