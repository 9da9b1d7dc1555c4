package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

func newDoctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Prove each layer of the jail, both engines and the race detector on this host",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return runDoctor(cmd) },
	}
}

func runDoctor(cmd *cobra.Command) error {
	proofs, err := sandbox.Audit(cmd.Context())
	if err != nil {
		return err
	}
	machine := local{analyzer: analysis.New(), box: sandbox.New(sandbox.Options{})}
	defer machine.Close()
	proofs = append(proofs, machine.analyzer.ProveConfinement(cmd.Context()))
	grader := grade.New(machine.analyzer, machine.box)
	defer grader.Close()
	interp := proveEngine(cmd.Context(), grader, model.Interp)
	native := sandbox.Proof{Layer: "native engine", Absent: true}
	if err := machine.box.WaitNative(cmd.Context()); err != nil {
		native.Detail = err.Error()
	} else {
		native = proveEngine(cmd.Context(), grader, model.Native)
	}
	if warning := machine.box.NativeWarning(); warning != "" && native.Held {
		native.Warning, native.Detail = true, native.Detail+", but "+warning
	}
	proofs = append(proofs, machine.box.ProveToolConfinement(cmd.Context()))
	return printProofs(cmd.OutOrStdout(), proofs, interp, native, machine.box.ProveRaceDetector(cmd.Context()))
}

// printProofs fails if a proof did, or if neither engine is there. The judge can do without one of them.
func printProofs(out io.Writer, jail []sandbox.Proof, interp, native sandbox.Proof, extras ...sandbox.Proof) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	var broken error
	if interp.Absent && native.Absent {
		broken = errors.New("neither engine is available, so this judge cannot run any code")
	}
	for _, proof := range slices.Concat(jail, []sandbox.Proof{interp, native}, extras) {
		state := "ok"
		switch {
		case proof.Absent:
			state = "absent"
		case !proof.Held:
			state, broken = "FAILED", errors.New("this host is not fit to run other people's code")
		case proof.Warning:
			state = "warning"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", state, proof.Layer, proof.Detail)
	}
	return errors.Join(table.Flush(), broken)
}

func proveEngine(ctx context.Context, grader *grade.Grader, engine model.Engine) sandbox.Proof {
	proof := sandbox.Proof{Layer: string(engine) + " engine"}
	execution, err := grader.Eval(ctx, grade.EvalRequest{Code: "func main() { n := 6; fmt.Print(n * 7) }", Engine: engine})
	switch {
	case err != nil:
		proof.Detail = err.Error()
	case execution.Verdict == model.Unsupported:
		proof.Absent, proof.Detail = true, execution.Message
	case execution.Stdout != "42":
		proof.Detail = fmt.Sprintf("printed %q, with verdict %s %s", execution.Stdout, execution.Verdict, execution.Message)
	case engine == model.Interp:
		proof.Held, proof.Detail = true, "runs a program in the jail, with the library of "+runtime.Version()
	default:
		proof.Held, proof.Detail = true, "runs a program in the jail"
	}
	return proof
}
