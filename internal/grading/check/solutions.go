package check

import (
	"context"
	"fmt"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

func (t *problemCheck) proveAccepted(ctx context.Context) error {
	if len(t.problem.Accepted) == 0 && t.problem.Reference.Source == "" && !t.partial {
		t.warn("solutions.accepted", "list a solution, to prove that the problem can be solved within its rules and limits")
	}
	for _, s := range t.problem.Accepted {
		result, err := t.submit(ctx, s.Code, final)
		if err != nil {
			return err
		}
		t.best.add(s.Key, result)
		if t.isUnproved(s, result) {
			t.unproved = true
			continue
		}
		if result.Verdict != model.Accepted {
			t.failSolution(s, result, "is listed as accepted")
			continue
		}
		t.report.Tally.Accepted++
		if result.LargeCasesLeft > 0 {
			t.warn(s.Key, "is accepted, but the large cases were neither checked nor run, since they need a Go toolchain")
		}
		if result.Unchecked {
			t.warn(s.Key, "is accepted, but: %s", result.Concurrency)
		}
		if err := t.tryInterpreter(ctx, s, result); err != nil {
			return err
		}
	}
	return nil
}

// tryInterpreter finds out whether a host without a toolchain would accept the solution too.
func (t *problemCheck) tryInterpreter(ctx context.Context, s spec.Solution, result model.Result) (err error) {
	if result.Engine != model.Interp {
		if result, err = t.submit(ctx, s.Code, interpreted); err != nil {
			return err
		}
	}
	if result.Verdict == model.Accepted {
		t.report.Tally.Interpreted++
	} else {
		t.warn(s.Key, "passes only where there is a Go toolchain; the interpreter gives %s: %s", result.Verdict, kind.Evidence(result))
	}
	return nil
}

func (t *problemCheck) proveRejected(ctx context.Context) error {
	for _, s := range t.problem.Rejected {
		result, err := t.submit(ctx, s.Code, final)
		if err != nil {
			return err
		}
		switch verdict := result.Verdict; {
		case t.isUnproved(s, result):
		case result.Unchecked && (s.Verdict == "" || s.Verdict == string(model.RuntimeError)):
			t.warn(s.Key, "is listed as rejected, which was not proved: %s", result.Concurrency)
		case result.LargeCasesLeft > 0:
			t.warn(s.Key, "is listed as rejected, which was not proved: large cases need a Go toolchain")
		case verdict == model.Accepted && t.partial:
			t.fail(s.Key, "is listed as rejected, but is accepted by the tests that have no fault")
		case verdict == model.Accepted:
			t.fail(s.Key, "is listed as rejected, but is accepted; add a case that catches it")
		case s.Verdict != "" && s.Verdict != string(verdict):
			t.failSolution(s, result, "is listed as "+s.Verdict)
		case s.Verdict == "" && verdict == model.CompileError:
			t.warn(s.Key, "is rejected only because it does not compile: %s", kind.Evidence(result))
		default:
			t.report.Tally.Rejected++
		}
	}
	return nil
}

// isUnproved warns of a solution that this host cannot run.
func (t *problemCheck) isUnproved(s spec.Solution, result model.Result) bool {
	if result.Verdict == model.Unsupported {
		t.warn(s.Key, "was not graded, since it needs a Go toolchain: %s", kind.Evidence(result))
	}
	return result.Verdict == model.Unsupported
}

func (t *problemCheck) failSolution(s spec.Solution, result model.Result, claim string) {
	var at model.Diagnostic
	if len(result.Diagnostics) > 0 {
		at = result.Diagnostics[0]
	}
	message := fmt.Sprintf("%s, but gets %s: %s", claim, result.Verdict, kind.Evidence(result))
	t.report.add(Error, t.problem.FaultInCode(s.Key, at.Line, at.Column, message))
}
