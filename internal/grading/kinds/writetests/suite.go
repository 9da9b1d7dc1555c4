package writetests

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	referenceKey = "reference"
	// atOnce is how many implementations are prepared, compiled or run side by side.
	atOnce = 2

	defaultStarter = "func TestExample(t *testing.T) {\n\t// Call the code, and t.Errorf if its answer is wrong.\n}"
)

// suite is a problem whose implementations have been type-checked.
type suite struct {
	*Kind
	engines kind.Engines
	problem *spec.Problem
	faults  spec.Faults
}

// NewSuite implements kind.Kind.
func (k *Kind) NewSuite(ctx context.Context, engines kind.Engines, p *spec.Problem) (kind.Suite, error) {
	s := &suite{Kind: k, engines: engines, problem: p}
	var members []spec.Member
	for _, one := range k.implementations(true) {
		contract := &snippet.Contract{Signature: p.Signature, Provided: p.Provided}
		prepared, err := engines.Analyzer.Prepare(ctx, analysis.Request{Code: one.code, Contract: contract})
		if err != nil {
			return nil, err
		}
		for _, d := range prepared.Diagnostics {
			s.blame(one.key+".code", d)
		}
		if one.buggy {
			members = append(members, spec.Member{Key: one.key, Name: one.words, Group: one.group, Hidden: true})
		}
	}
	if s.faults = append(s.faults, p.GroupFaults(members, "")...); len(s.faults) > 0 {
		return s, nil
	}
	programs, err := s.prepare(ctx, &kind.Submission{Code: p.Reference.Source, Hidden: true})
	for i, prepared := range programs {
		for _, d := range prepared.Diagnostics {
			if i > 0 {
				d.Message += ", with " + k.implementations(true)[i].key
			}
			s.blame(referenceKey, d)
		}
		if len(s.faults) > 0 {
			break
		}
	}
	return s, err
}

func (s *suite) blame(key string, d snippet.Diagnostic) {
	if fault := s.problem.FaultInCode(cmp.Or(d.Origin, key), d.Line, d.Column, d.Message); !slices.Contains(s.faults, fault) {
		s.faults = append(s.faults, fault)
	}
}

// prepare joins tests to each implementation, in a disguise that no seed gives away.
func (s *suite) prepare(ctx context.Context, submission *kind.Submission) ([]analysis.Prepared, error) {
	p, all := s.problem, s.implementations(submission.Hidden)
	if submission.Trace {
		all = all[:len(s.correct)]
	}
	programs := make([]analysis.Prepared, len(all))
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i, one := range all {
		group.Go(func() (err error) {
			programs[i], err = s.engines.Analyzer.Prepare(ctx, analysis.Request{
				Code: submission.Code, CountSteps: submission.CountsSteps(), Interpret: submission.Interpret, Trace: submission.Trace,
				Contract: &snippet.Contract{
					Signature: p.Signature, Provided: p.Provided, Forbid: p.Forbid, Require: p.Require,
					Testing: &snippet.Testing{Subject: one.code, Disguise: rand.Uint64()},
				},
			})
			return err
		})
		// What is wrong with the tests is mostly wrong with every implementation.
		if i == 0 && (group.Wait() != nil || len(programs[0].Diagnostics) > 0) {
			break
		}
	}
	return programs, group.Wait()
}

// Describe implements kind.Suite. What the bugs are is not told before a run.
func (s *suite) Describe(context.Context) (kind.Description, error) {
	d := kind.Description{Starter: cmp.Or(s.problem.Starter, defaultStarter)}
	for _, one := range s.implementations(false) {
		d.Examples = append(d.Examples, kind.Example{Call: one.label, Name: one.demand()})
	}
	return d, nil
}

func (one implementation) demand() string {
	if one.buggy {
		return "some test must fail"
	}
	return "every test must pass"
}

// Verify implements kind.Suite. The reference proves that each bug can be caught.
func (s *suite) Verify(ctx context.Context, effort kind.Effort) (spec.Faults, error) {
	if len(s.faults) > 0 {
		return slices.Clone(s.faults), nil
	}
	reference, err := s.Assemble(ctx, &kind.Submission{Code: s.problem.Reference.Source, Hidden: true, Interpret: true, Seed: 1})
	if err != nil {
		return nil, err
	}
	defer reference.Close()
	var report model.Report
	ran, err := testrun.Prove(ctx, s.engines.Sandbox, effort, func(a kind.Attempt) (_ model.Verdict, err error) {
		report, err = reference.Try(ctx, a)
		return report.Result.Verdict, err
	})
	if err != nil || !ran || report.Result.Verdict == model.Accepted {
		return nil, err
	}
	return spec.Faults{s.problem.Fault(referenceKey, fmt.Sprintf("gets %s: %s", report.Result.Verdict, kind.Evidence(report.Result)))}, nil
}

// Attack implements kind.Suite. A bug that tests of nothing catch fails by itself, and teaches nothing.
func (s *suite) Attack(ctx context.Context, check kind.Check) error {
	if err := kind.AttackWithStarter(ctx, check, s.problem.Starter, true); err != nil {
		return err
	}
	all := s.implementations(true)
	for _, body := range []string{"", "t.Fail()", "os.Exit(1)"} {
		result, err := check.Submit(ctx, "func TestNothing(t *testing.T) { "+body+" }")
		if err != nil {
			return err
		}
		for i, row := range result.Tests {
			if row.Passed && all[i].buggy {
				check.Fail(all[i].key, "is caught by tests that check nothing")
				return nil
			}
		}
		check.Withstood(1)
	}
	return nil
}

// Faults implements kind.Suite.
func (s *suite) Faults() spec.Faults { return s.faults }

// WorkAhead implements kind.Suite. There are no cases to draw.
func (*suite) WorkAhead(context.Context) (bool, error) { return false, nil }

// Close implements kind.Suite.
func (*suite) Close() {}
