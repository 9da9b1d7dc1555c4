package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/fore-judge/fore/internal/model"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/base/terminal"
	"github.com/fore-judge/fore/internal/grading/grade"
)

func newEvalCommand() *cobra.Command {
	var engine string
	cmd := &cobra.Command{
		Use:     "eval FILE",
		Short:   "Run a package main program in the jail",
		Long:    "Runs a package main program in the jail. Standard input is passed on to it, unless that is a terminal, or holds the code because FILE is -.",
		Example: "  echo 5 | judge eval square.go",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return evalFile(cmd, args[0], engine) },
	}
	cmd.Flags().StringVar(&engine, "engine", string(model.Auto), "auto, interp or native")
	return cmd
}

func evalFile(cmd *cobra.Command, path, engineName string) error {
	engine, err := model.ParseEngine(engineName)
	if err != nil {
		return err
	}
	code, err := readSource(cmd, path)
	if err != nil {
		return err
	}
	machine := openLocal(cmd)
	defer machine.Close()
	grader := grade.New(machine.analyzer, machine.box)
	defer grader.Close()
	execution, err := grader.Eval(cmd.Context(), grade.EvalRequest{Code: code, Engine: engine, Stream: inputFor(cmd, path, code)})
	if err != nil {
		return err
	}
	// Half of a declined program's output could be mistaken for all of it.
	if execution.Verdict != model.Unsupported {
		fmt.Fprint(cmd.OutOrStdout(), execution.Stdout)
		fmt.Fprint(cmd.ErrOrStderr(), execution.Stderr)
	}
	explainExecution(cmd.ErrOrStderr(), sourceName(path), execution)
	return exitFor(execution.Verdict)
}

// inputFor is nil where there is nothing to pass on. Code that names no way to
// read takes none, so that a shell loop keeps its own input.
func inputFor(cmd *cobra.Command, path, code string) io.Reader {
	_, isTerminal := terminal.NewPrompt(cmd.InOrStdin(), io.Discard)
	if reads := strings.Contains(code, "Stdin") || strings.Contains(code, "Scan"); !reads || isTerminal || path == "-" {
		return nil
	}
	return cmd.InOrStdin()
}

// explainExecution says why a program did not run to its end, if it did not.
func explainExecution(out io.Writer, name string, execution model.Execution) {
	var text strings.Builder
	switch execution.Verdict {
	case model.Accepted:
	case model.CompileError, model.Forbidden:
		describeDiagnostics(&text, name, execution.Diagnostics)
	default:
		message := execution.Message
		if len(execution.Diagnostics) > 0 {
			line := execution.Diagnostics[0].Line
			if strings.HasPrefix(message, fmt.Sprintf("Line %d: ", line)) {
				message = execution.Diagnostics[0].Message
			}
			message = fmt.Sprintf("%s\n\t%s:%d", message, name, line)
		}
		fmt.Fprintf(&text, "%s\njudge: %s\n", message, execution.Verdict)
	}
	fmt.Fprint(out, terminal.Text(text.String()))
}
