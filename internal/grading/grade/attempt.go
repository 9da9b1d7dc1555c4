package grade

import (
	"cmp"
	"context"
	"time"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// FalseFailureBudget is the most often that a correct random function is
// rejected: over all of a problem's checks, and all the runs of one submission.
const FalseFailureBudget = 1e-6

// The cases are decided at most twice, once for each engine. Steps are counted
// once before confirmation and stepCounts times in it.
const (
	casesAlpha = FalseFailureBudget * 0.9 / 2
	stepsAlpha = FalseFailureBudget * 0.1 / (1 + stepCounts)
)

const (
	// liveBudget is longer than calls.ShortBudget, since no compiler takes over.
	liveBudget = 500 * time.Millisecond
	// interpreterAllowance is how many times the time limit the interpreter gets when its word is final.
	interpreterAllowance = 2
	// samplesAllowance is how many times the usual size a random function's results may have.
	samplesAllowance = 2
)

// attempt is one engine's go at the code.
type attempt struct {
	engine model.Engine
	// brief gives it a short budget, as its word is not final.
	brief bool
}

// effort has the author's code compiled whenever the solver's is, so that the
// last word owes nothing to the interpreter.
func (a attempt) effort() calls.Effort { return calls.Effort(a.engine == model.Native) }

// run is what the code made of a case set.
type run struct {
	set *calls.CaseSet
	sandbox.Outcome
	// decisions are those of the calls that finished.
	decisions []calls.Decision
}

// failure returns the index of the first case that did not pass, which is past
// the end if the code stopped after the last.
func (s run) failure() (index int, failed bool) {
	for i, decision := range s.decisions {
		if !decision.Passed {
			return i, true
		}
	}
	return len(s.decisions), s.Stop != nil
}

func (s run) verdict() model.Verdict {
	switch index, failed := s.failure(); {
	case !failed:
		return model.Accepted
	case index < len(s.decisions):
		return model.WrongAnswer
	}
	return verdictOf(s.Stop)
}

func (j *job) attempt(ctx context.Context, a attempt) (model.Report, error) {
	if err := j.drawCases(ctx, a.effort()); err != nil {
		return model.Report{}, err
	}
	executable, stop, err := j.box.Load(ctx, sandbox.Engine(a.engine), j.prepared.Program)
	if err != nil {
		return model.Report{}, err
	}
	if stop != nil {
		return j.report(a, run{set: j.set, Outcome: sandbox.Outcome{Stop: stop}}), nil
	}
	defer executable.Close()
	s, err := j.runCases(ctx, a, executable, j.set, casesAlpha)
	if err != nil {
		return model.Report{}, err
	}
	report := j.report(a, s)
	if report.Result.Verdict == model.Accepted && j.submitting() {
		err = j.countSteps(ctx, a, executable, &report)
	}
	if err != nil {
		return model.Report{}, err
	}
	return report, nil
}

// drawCases keeps the case set of an earlier attempt, unless the compiler is now
// to redo the interpreter's part in it. The seed never changes.
func (j *job) drawCases(ctx context.Context, effort calls.Effort) (err error) {
	if j.set != nil && (effort == calls.Quick || !j.set.Interpreted()) {
		return nil
	}
	if !j.submitting() {
		j.set, err = j.suite.Examples(ctx, uint64(j.seed), effort)
		return err
	}
	draw := j.suite.Full
	if j.Seed == nil && j.set == nil {
		draw = j.suite.Fresh
	}
	set, err := draw(ctx, uint64(j.seed), j.caseIDs(), effort)
	if err == nil {
		j.set, j.seed = set, model.Seed(set.Seed)
	}
	return err
}

func (j *job) caseIDs() (caseIDs []string) {
	for _, failed := range j.Earlier[:min(len(j.Earlier), model.MaxEarlier)] {
		if failed.Data != "" && len(failed.Data) <= model.MaxCaseBytes {
			caseIDs = append(caseIDs, failed.Data)
		}
	}
	return caseIDs
}

// runCases runs the code on a case set in a fresh child, and has the results decided.
func (j *job) runCases(ctx context.Context, a attempt, executable *sandbox.Executable, set *calls.CaseSet, alpha float64) (run, error) {
	outcome, err := executable.Run(ctx, set.Batch(j.limits(a, set.Load)))
	if err != nil {
		return run{}, err
	}
	decisions, err := j.suite.Decide(ctx, set, outcome.Calls, alpha, a.effort())
	return run{set, outcome, decisions}, err
}

// limits are the problem's, in proportion to the cases that a solver's history adds.
func (j *job) limits(a attempt, load float64) sandbox.Limits {
	own, usual := j.Problem.Limits, sandbox.DefaultLimits()
	if j.Problem.IsRandom() {
		usual.Results *= samplesAllowance
	}
	cpu := time.Duration(load * float64(cmp.Or(j.CPU, own.CPU, usual.CPU))).Round(time.Millisecond)
	limits := sandbox.Limits{
		CPU: cpu, Memory: own.Memory,
		Output:  int(load * float64(cmp.Or(own.Output, usual.Output))),
		Results: int(load * float64(usual.Results)),
	}
	switch {
	case j.Mode == Live:
		limits.CPU = min(cpu, liveBudget)
	case a.brief:
		limits.CPU = min(cpu, calls.ShortBudget)
	case a.engine == model.Interp:
		limits.CPU *= interpreterAllowance
	}
	if a.brief {
		limits.Wall = 2 * limits.CPU
	}
	return limits
}
