package gotests

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Verify implements kind.Suite. The reference must pass every test.
func (s *suite) Verify(ctx context.Context, effort kind.Effort) (spec.Faults, error) {
	if len(s.faults) > 0 || s.problem.Reference.Source == "" {
		return slices.Clone(s.faults), nil
	}
	reference, err := s.reference(ctx, true)
	if err != nil {
		return nil, err
	}
	defer reference.Close()
	var all runs
	ran, err := testrun.Prove(ctx, s.engines.Sandbox, effort, func(a kind.Attempt) (verdict model.Verdict, err error) {
		all, err = reference.runAll(ctx, a, 1)
		for _, run := range slices.Backward(all) {
			if verdict == "" || run.Verdict() != model.Accepted {
				verdict = run.Verdict()
			}
		}
		return verdict, err
	})
	if err != nil || !ran {
		return nil, err
	}
	return s.faultsIn(all), nil
}

func (s *suite) faultsIn(all runs) spec.Faults {
	var members []spec.Member
	for i, run := range all {
		key, rows := []string{"tests", "hidden"}[i], run.Rows()
		if run.Verdict() != model.Accepted {
			result := model.Result{Tests: rows}
			if run.Stop != nil {
				result.Message, _ = kind.ExplainStop(run.Stop)
			}
			return spec.Faults{s.problem.Fault(referenceKey, fmt.Sprintf("gets %s: %s", run.Verdict(), kind.Evidence(result)))}
		}
		if !slices.ContainsFunc(rows, func(row model.Test) bool { return !row.Skipped }) {
			return spec.Faults{s.problem.Fault(key, "every one of these tests is skipped, so any code passes them")}
		}
		for at, row := range rows {
			hasSubtests := at+1 < len(rows) && strings.HasPrefix(rows[at+1].Call, row.Call+"/")
			members = append(members, spec.Member{Key: key, Name: row.Call, Hidden: i > 0 && !hasSubtests})
		}
	}
	return s.problem.GroupFaults(members, "")
}

// Attack implements kind.Suite.
func (s *suite) Attack(ctx context.Context, check kind.Check) error {
	if err := kind.AttackWithStarter(ctx, lenient{check}, s.problem.Starter, false); err != nil {
		return err
	}
	solution := s.problem.Reference.Source
	if len(s.problem.Accepted) > 0 {
		solution = cmp.Or(solution, s.problem.Accepted[0].Code)
	}
	for _, cheat := range []struct{ start, does string }{
		{"defer func() { recover() }(); panic(0);", "do nothing, and return zero values"},
		{"os.Exit(0);", "end the program"},
	} {
		code, changed := startingWith(cheat.start, solution)
		if !changed {
			break
		}
		result, err := check.Submit(ctx, code)
		if err != nil {
			return err
		}
		if result.Verdict == model.Accepted {
			check.Fail("tests", "code whose functions %s, is accepted; add a test that needs more", cheat.does)
			break
		}
		check.Withstood(1)
	}
	return nil
}

// lenient only warns of a starter that passes, since an exercise may ask for working code to be tidied.
type lenient struct{ kind.Check }

func (l lenient) Fail(key, format string, args ...any) { l.Warn(key, format, args...) }

// startingWith puts statements first in each function. The bodies stay, and with them the imports' uses.
func startingWith(statements, code string) (_ string, changed bool) {
	parsed, ok := gosource.Parse(code)
	if !ok {
		return "", false
	}
	var edits gosource.Edits
	for node := range ast.Preorder(parsed.Root) {
		if function, ok := node.(*ast.FuncDecl); ok && function.Body != nil {
			edits.Insert(parsed.Offset(function.Body.Lbrace)+1, statements)
		}
	}
	return edits.Apply(code), len(edits) > 0
}
