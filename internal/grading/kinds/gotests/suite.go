package gotests

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const referenceKey = "reference"

// suite is a problem whose test files have been read.
type suite struct {
	*Kind
	engines kind.Engines
	problem *spec.Problem
	tests   []snippet.Test
	faults  spec.Faults

	mu sync.Mutex
	// listed are the visible tests' rows before any run, once they are known.
	listed []model.Test
}

// NewSuite implements kind.Kind.
func (k *Kind) NewSuite(ctx context.Context, engines kind.Engines, p *spec.Problem) (kind.Suite, error) {
	s := &suite{Kind: k, engines: engines, problem: p}
	tests, diagnostics, err := engines.Analyzer.ListTests(ctx, sources(slices.Concat(k.visible, k.hidden)))
	if s.tests = tests; err == nil && len(diagnostics) == 0 {
		s.checkTests()
		diagnostics, err = s.checkReference(ctx)
	}
	for _, d := range diagnostics {
		s.faults = append(s.faults, s.fault(cmp.Or(d.Origin, referenceKey), d.Line, d.Column, d.Message))
	}
	return s, err
}

func (s *suite) isHidden(test snippet.Test) bool {
	return slices.ContainsFunc(s.hidden, func(f testFile) bool { return f.name == test.Origin })
}

func (s *suite) checkTests() {
	var members []spec.Member
	for _, test := range s.tests {
		member := spec.Member{Key: s.fault(test.Origin, 0, 0, "").Key, Name: test.Name, Hidden: s.isHidden(test)}
		// Subtests are known only once they have run, so a pattern for some stands for them until then.
		known := len(members)
		for _, group := range s.problem.Groups {
			for _, pattern := range group.Tests {
				if strings.Contains(pattern, "/") && testrun.Reaches([]string{pattern}, test.Name) {
					members = append(members, spec.Member{Name: strings.TrimSuffix(pattern, "/")})
				}
			}
		}
		member.Hidden = member.Hidden && len(members) == known
		members = append(members, member)
	}
	s.faults = s.problem.GroupFaults(members, "")
	const none = "has no Test or Fuzz function, and no Example with an Output comment"
	if !slices.ContainsFunc(s.tests, func(test snippet.Test) bool { return !s.isHidden(test) }) {
		s.faults = append(s.faults, s.problem.Fault("tests", none))
	}
	if len(s.hidden) > 0 && !slices.ContainsFunc(s.tests, s.isHidden) {
		s.faults = append(s.faults, s.problem.Fault("hidden", none))
	}
}

func (s *suite) checkReference(ctx context.Context) ([]snippet.Diagnostic, error) {
	if s.problem.Reference.Source == "" {
		return nil, nil
	}
	programs, err := s.prepare(ctx, &kind.Submission{Code: s.problem.Reference.Source, Hidden: true}, false)
	if err != nil {
		return nil, err
	}
	return programs[len(programs)-1].Diagnostics, nil
}

// prepare assembles code with the visible tests and then, apart, with the hidden
// ones, so that nothing of those is in the process whose messages are shown. It
// stops at a program that has diagnostics.
func (s *suite) prepare(ctx context.Context, submission *kind.Submission, solvers bool) (programs []analysis.Prepared, _ error) {
	p, models := s.problem, s.models()
	runs := []*snippet.Testing{{Files: sources(s.visible), Models: models}}
	if submission.Hidden && len(s.hidden) > 0 {
		runs = append(runs, &snippet.Testing{Files: sources(slices.Concat(s.visible, s.hidden)), Silent: len(s.visible), Models: models})
	}
	for _, testing := range runs {
		contract := &snippet.Contract{Provided: p.Provided, Testing: testing}
		if solvers {
			contract.Forbid, contract.Require = p.Forbid, p.Require
		}
		prepared, err := s.engines.Analyzer.Prepare(ctx, analysis.Request{
			Code: submission.Code, Contract: contract, CountSteps: solvers && submission.CountsSteps(), Interpret: submission.Interpret, Trace: submission.Trace,
		})
		if programs = append(programs, prepared); err != nil || len(prepared.Diagnostics) > 0 {
			return programs, err
		}
	}
	return programs, nil
}

// Faults implements kind.Suite.
func (s *suite) Faults() spec.Faults { return s.faults }

// WorkAhead implements kind.Suite. There are no cases to draw.
func (*suite) WorkAhead(context.Context) (bool, error) { return false, nil }

// Close implements kind.Suite.
func (*suite) Close() {}
