package cli

import (
	"context"
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/fore-judge/fore/internal/model"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/sandbox"
)

func newDoctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Prove each layer of the jail, and both engines, on this host",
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
	grader := grade.New(machine.analyzer, machine.box)
	defer grader.Close()
	proofs = append(proofs, proveEngine(cmd.Context(), grader, model.Interp))
	if err := machine.box.WaitNative(cmd.Context()); err != nil {
		proofs = append(proofs, sandbox.Proof{Layer: "native engine", Absent: true, Detail: err.Error()})
	} else {
		proofs = append(proofs, proveEngine(cmd.Context(), grader, model.Native))
	}

	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	var broken error
	for _, proof := range proofs {
		state := "ok"
		if proof.Absent {
			state = "absent"
		} else if !proof.Held {
			state, broken = "FAILED", errors.New("this host is not fit to run other people's code")
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", state, proof.Layer, proof.Detail)
	}
	return errors.Join(table.Flush(), broken)
}

func proveEngine(ctx context.Context, grader *grade.Grader, engine model.Engine) sandbox.Proof {
	proof := sandbox.Proof{Layer: string(engine) + " engine", Detail: "runs a program in the jail"}
	execution, err := grader.Eval(ctx, grade.EvalRequest{Code: "func main() { n := 6; fmt.Print(n * 7) }", Engine: engine})
	if proof.Held = err == nil && execution.Stdout == "42"; err != nil {
		proof.Detail = err.Error()
	} else if !proof.Held {
		proof.Detail = fmt.Sprintf("printed %q, with verdict %s %s", execution.Stdout, execution.Verdict, execution.Message)
	}
	return proof
}
