// Package cli is the judge command: one file for each subcommand.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fore-judge/fore/internal/base/version"
)

// Exit statuses, beside 0.
const (
	exitFault       = 1 // the code or the problem is at fault
	exitUsage       = 2 // bad usage, or the judge failed
	exitUnsupported = 3 // the interpreter declined
)

// exitError ends the program with a status. A nil err prints nothing.
type exitError struct {
	code int
	err  error
}

func (e exitError) Error() string {
	if e.err == nil {
		return fmt.Sprintf("exit status %d", e.code)
	}
	return e.err.Error()
}

func (e exitError) Unwrap() error { return e.err }

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "judge",
		Short: "Fore, a judge for small Go problems",
		Long: "Fore, a judge for small Go problems.\n\n" +
			"Every flag can also be set in the environment: --rate-limit is JUDGE_RATE_LIMIT.",
		Version:           version.String(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return flagsFromEnvironment(cmd.Flags()) },
	}
	root.AddCommand(
		newServeCommand(),
		newWorkerCommand(),
		newBackupCommand(),
		newRejudgeCommand(),
		newImportCommand(),
		newRunCommand(),
		newEvalCommand(),
		newScoreCommand(),
		newDoctorCommand(),
		newLoginCommand(),
		newLogoutCommand(),
		newListCommand(),
		newGetCommand(),
		newSubmitCommand(),
		newClassCommand(),
		newCheckCommand(),
		newNewCommand(),
		newSchemaCommand(),
		newUserCommand(),
	)
	completeFlags(root)
	return root
}

// Execute runs a command line and returns its exit status.
func Execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	explainMisuse(root)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	exit, ok := errors.AsType[exitError](err)
	if !ok {
		exit = exitError{exitUsage, err}
	}
	if exit.err != nil {
		fmt.Fprintln(stderr, "judge:", exit.err)
	}
	return exit.code
}

// explainMisuse adds the usage line to errors in flags and arguments, and makes
// a missing or unknown subcommand one of them.
func explainMisuse(cmd *cobra.Command) {
	withUsage := func(cmd *cobra.Command, err error) error {
		if err == nil {
			return nil
		}
		return fmt.Errorf("%w\nusage: %s\nSee '%s --help'.", err, cmd.UseLine(), cmd.CommandPath()) //nolint:staticcheck // Lines for a terminal.
	}
	cmd.SetFlagErrorFunc(withUsage)
	if !cmd.Runnable() {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return withUsage(cmd, fmt.Errorf("unknown command %q", args[0]))
			}
			fmt.Fprint(cmd.ErrOrStderr(), cmd.UsageString())
			return exitError{code: exitUsage}
		}
	}
	if validate := cmd.Args; validate != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error { return withUsage(cmd, validate(cmd, args)) }
	}
	for _, sub := range cmd.Commands() {
		explainMisuse(sub)
	}
}

// flagsFromEnvironment sets each flag that the command line left alone.
func flagsFromEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "JUDGE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		setting := strings.TrimSpace(os.Getenv(name))
		if setting == "" || flag.Changed || flag.Name == "help" || flag.Name == "version" {
			return
		}
		if setErr := flags.Set(flag.Name, setting); setErr != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", name, setErr))
		}
	})
	return err
}
