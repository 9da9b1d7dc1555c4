package grade

import (
	"cmp"
	"context"
	"time"

	"github.com/fore-judge/fore/internal/model"

	"github.com/fore-judge/fore/internal/grading/suite"
	"github.com/fore-judge/fore/sandbox"
)

// FalseFailureBudget is the most often that a correct random function is
// rejected: over all of a problem's checks, and all the runs of one submission.
const FalseFailureBudget = 1e-6

// The cases are marked at most twice, once for each engine. Steps are counted
// once before confirmation and stepCounts times in it.
const (
	casesAlpha = FalseFailureBudget * 0.9 / 2
	stepsAlpha = FalseFailureBudget * 0.1 / (1 + stepCounts)
)

const (
	// liveBudget is longer than suite.ShortBudget, since no compiler takes over.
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
func (a attempt) effort() suite.Effort { return suite.Effort(a.engine == model.Native) }

// script is what the code made of a paper.
type script struct {
	paper *suite.Paper
	sandbox.Outcome
	// marks are those of the calls that finished.
	marks []suite.Mark
}

// failure returns the index of the first case that did not pass, which is past
// the end if the code stopped after the last.
func (s script) failure() (index int, failed bool) {
	for i, mark := range s.marks {
		if !mark.Passed {
			return i, true
		}
	}
	return len(s.marks), s.Stop != nil
}

func (s script) verdict() model.Verdict {
	switch index, failed := s.failure(); {
	case !failed:
		return model.Accepted
	case index < len(s.marks):
		return model.WrongAnswer
	}
	return verdictOf(s.Stop)
}

func (j *job) attempt(ctx context.Context, a attempt) (model.Report, error) {
	if err := j.drawPaper(ctx, a.effort()); err != nil {
		return model.Report{}, err
	}
	executable, stop, err := j.box.Load(ctx, sandbox.Engine(a.engine), j.prepared.Program)
	if err != nil {
		return model.Report{}, err
	}
	if stop != nil {
		return j.report(a, script{paper: j.paper, Outcome: sandbox.Outcome{Stop: stop}}), nil
	}
	defer executable.Close()
	s, err := j.sit(ctx, a, executable, j.paper, casesAlpha)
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

// drawPaper keeps the paper of an earlier attempt, unless the compiler is now
// to redo the interpreter's part in it. The seed never changes.
func (j *job) drawPaper(ctx context.Context, effort suite.Effort) (err error) {
	if j.paper != nil && (effort == suite.Quick || !j.paper.Interpreted()) {
		return nil
	}
	if !j.submitting() {
		j.paper, err = j.exam.Examples(ctx, uint64(j.paperSeed), effort)
		return err
	}
	draw := j.exam.Full
	if j.Seed == nil && j.paper == nil {
		draw = j.exam.Fresh
	}
	paper, err := draw(ctx, uint64(j.paperSeed), j.memos(), effort)
	if err == nil {
		j.paper, j.paperSeed = paper, model.Seed(paper.Seed)
	}
	return err
}

func (j *job) memos() (memos []string) {
	for _, failed := range j.Earlier[:min(len(j.Earlier), model.MaxEarlier)] {
		if failed.Data != "" && len(failed.Data) <= model.MaxCaseBytes {
			memos = append(memos, failed.Data)
		}
	}
	return memos
}

// sit runs the code on a paper in a fresh child, and has the results marked.
func (j *job) sit(ctx context.Context, a attempt, executable *sandbox.Executable, paper *suite.Paper, alpha float64) (script, error) {
	outcome, err := executable.Run(ctx, paper.Batch(j.limits(a, paper.Load)))
	if err != nil {
		return script{}, err
	}
	marks, err := j.exam.Mark(ctx, paper, outcome.Calls, alpha, a.effort())
	return script{paper, outcome, marks}, err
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
		limits.CPU = min(cpu, suite.ShortBudget)
	case a.engine == model.Interp:
		limits.CPU *= interpreterAllowance
	}
	if a.brief {
		limits.Wall = 2 * limits.CPU
	}
	return limits
}
