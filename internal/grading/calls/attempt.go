package calls

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// FalseFailureBudget is the most often that a correct random function is
// rejected: over all of a problem's checks, and all the runs of one submission.
const FalseFailureBudget = 1e-6

// The cases can reject for good at most twice: before confirmation, and in it. Steps are counted
// once before confirmation and stepCounts times in it.
const (
	casesAlpha = FalseFailureBudget * 0.9 / 2
	stepsAlpha = FalseFailureBudget * 0.1 / (1 + stepCounts)
)

// samplesAllowance is how many times the usual size the results of sample sets may have.
const samplesAllowance = 2

// solution is a solver's code on its way to a report.
type solution struct {
	*Suite
	*kind.Submission
	program *kind.Program
	// Every attempt meets the cases of this set's seed.
	set *CaseSet
	// spent is the time that a whole program's processes have taken toward their total.
	spent time.Duration
}

// Assemble checks a solver's code against the problem's.
func (e *Suite) Assemble(ctx context.Context, submission *kind.Submission) (kind.Solution, error) {
	prepared, err := e.engines.Analyzer.Prepare(ctx, analysis.Request{
		Code: submission.Code, Contract: e.guardedContract(), CountSteps: submission.CountsSteps(), Interpret: submission.Interpret, Trace: submission.Trace,
		Uninterpreted: e.uninterpreted(submission.Hidden || submission.Trace),
	})
	if err != nil {
		return nil, err
	}
	if len(prepared.Diagnostics) == 0 {
		misfit := e.misfit(e.usualEntries(prepared.Entries))
		if misfit == "" {
			return &solution{Suite: e, Submission: submission, program: e.engines.NewProgram(prepared)}, nil
		}
		prepared.Diagnostics = []snippet.Diagnostic{{Message: misfit}}
	}
	set, err := e.Examples(ctx, uint64(submission.Seed), kind.Quick)
	if err != nil {
		return nil, err
	}
	prepared.Diagnostics = withoutHiddenText(prepared.Diagnostics)
	if e.plan.Expression && !prepared.Forbidden {
		prepared.Diagnostics = pointIntoBlank(submission.Code, prepared.Diagnostics)
	}
	refusal := kind.Refuse(prepared, e.place)
	refusal.Result.Tests = e.visibleTests(run{set: set})
	return nil, refusal
}

// Close frees the solver's program, and leaves the Suite open.
func (j *solution) Close() { j.program.Close() }

// Precompile implements kind.Precompiler.
func (j *solution) Precompile(ctx context.Context) bool { return j.program.Precompile(ctx) }

// Heavy implements kind.Precompiler. Sample sets call the code thousands of times.
func (j *solution) Heavy() bool { return j.Hidden && len(j.sets) > 0 }

// Try runs the code on the cases, and counts its steps if it passes the hidden ones.
func (j *solution) Try(ctx context.Context, a kind.Attempt) (model.Report, error) {
	if j.spent = 0; j.slowToInterpret(a) {
		return model.Report{Result: model.Result{Verdict: model.TimeLimit, Engine: a.Engine}}, nil
	}
	if err := j.drawCases(ctx, a.Effort()); err != nil {
		return model.Report{}, err
	}
	executable, stop, err := j.program.Load(ctx, a)
	if err != nil {
		return model.Report{}, err
	}
	if stop != nil {
		return j.report(a, run{set: j.set, Outcome: sandbox.Outcome{Stop: stop}}), nil
	}
	count, abandon := j.stepsRuns(ctx, a, executable)
	defer abandon()
	s, err := j.runCases(ctx, a, executable, j.set, casesAlpha)
	if err != nil {
		return model.Report{}, err
	}
	report := j.report(a, s)
	if report.Result.Verdict != model.Accepted {
		abandon()
	}
	if err := j.explainState(ctx, a, executable, s, &report.Result); err != nil {
		return model.Report{}, err
	}
	if !j.Hidden {
		return report, nil
	}
	if report.Result.Verdict != model.Accepted && len(j.Problem.Groups) > 0 {
		var groups kind.Groups
		groups, err = j.scoreGroups(ctx, a, executable, s)
		report.Result.SetGroups(groups)
	}
	if err == nil && a.Inspection == 0 && len(j.large) > 0 {
		err = j.tryLarge(ctx, a, executable, s, &report)
	}
	if err == nil && a.Inspection == 0 && report.Result.Verdict == model.Accepted && j.CountsSteps() {
		err = j.countSteps(ctx, a, executable, count, &report)
	}
	if err != nil {
		return model.Report{}, err
	}
	return report, nil
}

// drawCases keeps the case set of an earlier attempt, unless the compiler is now
// to redo the interpreter's part in it. The seed never changes.
func (j *solution) drawCases(ctx context.Context, effort kind.Effort) (err error) {
	if j.set != nil && j.set.Seed == uint64(j.Seed) && (effort == kind.Quick || !j.set.Interpreted()) {
		return nil
	}
	if !j.Hidden {
		j.set, err = j.Examples(ctx, uint64(j.Seed), effort)
		return err
	}
	draw := j.Full
	if j.AnySeed && j.set == nil {
		draw = j.Fresh
	}
	set, err := draw(ctx, uint64(j.Seed), j.caseIDs(), effort)
	if err == nil {
		j.set, j.Seed = set, model.Seed(set.Seed)
	}
	return err
}

func (j *solution) caseIDs() (caseIDs []string) {
	for _, failed := range j.Earlier[:min(len(j.Earlier), model.MaxEarlier)] {
		if failed.Data != "" && len(failed.Data) <= model.MaxCaseBytes {
			caseIDs = append(caseIDs, failed.Data)
		}
	}
	return caseIDs
}
