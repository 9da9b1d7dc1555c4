package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/fore-judge/fore/internal/base/terminal"
	"github.com/fore-judge/fore/internal/model"
)

// A submitReport tells of a submission as its results come.
type submitReport struct {
	cmd    *cobra.Command
	name   string
	asJSON bool
	// watched says that a person reads the output as it comes. A pipe gets only the last result.
	watched bool
	// quick is the interpreter's rejection, once it has been told of.
	quick *model.Result
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// soFar tells of a result that awaits the compiler.
func (r *submitReport) soFar(result model.Result) {
	line := result.Title() + ". Still to come: " + result.Pending + "."
	if result.Checking {
		r.quick, line = &result, result.Title()+", says the interpreter. The compiler is checking."
		if r.watched {
			fmt.Fprint(r.cmd.OutOrStdout(), terminal.Text(describeResult(r.name, result)))
			line = "The compiler is checking."
		}
	}
	fmt.Fprintln(r.cmd.ErrOrStderr(), terminal.Text(line))
}

// last prints what is new in the last result, and returns the error that gives its exit status.
func (r *submitReport) last(result model.Result) error {
	if r.quick == nil || !result.Confirmed {
		return printResult(r.cmd, r.name, result, r.asJSON)
	}
	smaller, same := r.compare(result)
	switch {
	case result.Verdict != r.quick.Verdict:
		fmt.Fprintln(r.cmd.ErrOrStderr(), "The compiler differs, and has the last word.")
	case r.watched && same:
		_, err := io.WriteString(r.cmd.OutOrStdout(), terminal.Text("Confirmed by the compiler.\n"+smaller))
		if err != nil {
			return err
		}
		return exitFor(result.Verdict)
	case r.watched:
		fmt.Fprintln(r.cmd.ErrOrStderr(), "The compiler gives the same verdict, with other details.")
	}
	return printResult(r.cmd, r.name, result, r.asJSON)
}

// compare reports whether a result says what the quick one did, and describes the smaller case that it may add.
func (r *submitReport) compare(result model.Result) (smaller string, same bool) {
	quick, last := *r.quick, len(result.Tests)-1
	if last >= 0 && last == len(quick.Tests)-1 && result.Tests[last].ShrunkFrom == quick.Tests[last].Call {
		var out strings.Builder
		describeTest(&out, result.Tests[last], "")
		smaller = "\nA smaller input fails too:\n" + out.String()
		result.Tests, result.Message = append(slices.Clone(result.Tests[:last]), quick.Tests[last]), quick.Message
	}
	quick.Engine = result.Engine
	return smaller, describeResult(r.name, quick) == describeResult(r.name, result)
}
