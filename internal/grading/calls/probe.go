package calls

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

const (
	// probedCases is how many of the problem's cases are varied, and maxProbes bounds what comes of them.
	probedCases = 6
	maxProbes   = 200
	// Few probes may weigh more than longProbe, since they take most of the time.
	longProbe     = 1000
	maxLongProbes = 4
	// probeCPU is for one run of probes. maxProbeStops bounds those on which right code crashes, and two time-outs use them up.
	probeCPU      = 150 * time.Millisecond
	maxProbeStops = 10
)

// probes are valid inputs beyond the problem's cases, each with a right solution's answer.
type probes struct {
	*Suite
	cases []Case
}

// NewProbes implements kind.Prober.
func (e *Suite) NewProbes(ctx context.Context, right string, numbers []int64) (kind.Probes, error) {
	if len(e.Target.Params) == 0 || e.plan.Streams != nil {
		return nil, nil
	}
	set, err := e.Full(ctx, derive(verifySeed, "probes", 0), nil, kind.Quick)
	if err != nil {
		return nil, err
	}
	fresh := slices.DeleteFunc(withArguments(set.Cases), func(c Case) bool { return c.Rule == ByStatistics })
	var cases []Case
	for _, c := range slices.Concat(fresh[:min(len(fresh), 2)], spreadBySize(fresh[:(len(fresh)*3+3)/4], probedCases-2)) {
		for _, args := range variants(c.Args, e.Target.Params, numbers) {
			cases = append(cases, Case{Args: args, Seed: c.Seed, Repeat: 1, Rule: e.ruleForCalls(false)})
		}
	}
	s := Author{Suite: e, effort: kind.Quick}
	cases, _, err = s.screen(ctx, cases)
	if err == nil {
		isLong := func(c Case) bool { return weight(c.Args) > longProbe }
		long := slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return !isLong(c) })
		cases = slices.Concat(spreadBySize(slices.DeleteFunc(cases, isLong), maxProbes), spreadBySize(long, maxLongProbes), fresh)
		cases, err = e.passedBy(ctx, right, inOrder(cases))
	}
	// The author's code need not be able to stand inputs that nobody gives it.
	if _, isAuthors := errors.AsType[spec.Faults](err); isAuthors || err == nil && len(cases) == 0 {
		return nil, nil
	}
	return probes{e, cases}, err
}

// passedBy returns the cases that right code passes, with its answers as the wanted ones.
func (e *Suite) passedBy(ctx context.Context, right string, cases []Case) (passed []Case, _ error) {
	err := e.interpret(ctx, right, func(try func([]Case) (run, error)) error {
		for stops := 0; len(cases) > 0 && stops < maxProbeStops; stops++ {
			for i := range cases {
				cases[i].Want, cases[i].unanswered = nil, true
			}
			s, err := try(cases)
			if err != nil {
				return err
			}
			for i, result := range s.Calls {
				if c := cases[i]; s.decisions[i].Passed {
					c.Want, c.unanswered = result.Samples[0], false
					passed = append(passed, c)
				}
			}
			if cases = cases[min(len(cases), len(s.Calls)+1):]; s.Stop != nil && s.Stop.Reason != sandbox.Crashed {
				stops += maxProbeStops / 2
			}
		}
		return nil
	})
	return passed, err
}

// Refute implements kind.Probes.
func (p probes) Refute(ctx context.Context, code string) (call string, _ error) {
	err := p.interpret(ctx, code, func(try func([]Case) (run, error)) error {
		s, err := try(p.cases)
		if verdict := s.verdict(); err == nil && (verdict == model.WrongAnswer || verdict == model.RuntimeError) {
			if index, _ := s.failure(); index < len(p.cases) {
				call = plaintext.Shorten(p.largeCallText(p.cases[index]), maxCallInFault)
			}
		}
		return err
	})
	if _, isAuthors := errors.AsType[spec.Faults](err); isAuthors {
		return "", nil
	}
	return call, err
}

// interpret lets use run the code on cases, unless the interpreter cannot run it at all.
func (e *Suite) interpret(ctx context.Context, code string, use func(try func([]Case) (run, error)) error) error {
	assembled, err := e.Assemble(ctx, &kind.Submission{Code: code, Interpret: true})
	if _, refused := errors.AsType[*kind.Refusal](err); refused {
		return nil
	} else if err != nil {
		return err
	}
	defer assembled.Close()
	j, a := assembled.(*solution), kind.Attempt{Engine: model.Interp, Brief: true, CPU: probeCPU}
	executable, _, err := j.program.Load(ctx, a)
	if executable == nil {
		return err
	}
	return use(func(cases []Case) (run, error) {
		return j.runCases(ctx, a, executable, &CaseSet{Cases: cases, Load: 1}, verifyAlpha)
	})
}
