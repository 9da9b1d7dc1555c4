package grade

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// maxInspection bounds an inspection of code that has a process for each case.
const maxInspection = time.Minute

var errInspectionTooLong = errors.New("the inspection took too long")

// inspection is a further attempt at accepted code, which looks for one fault.
type inspection struct {
	sandbox.Inspection
	sought, clean string
}

// inspections are those that the code must pass, the quickest first.
func (j *job) inspections() (due []inspection) {
	if j.Problem.NoLeaks {
		due = append(due, inspection{sandbox.ForLeaks, "leaked goroutines", "No goroutine was left behind."})
	}
	if j.findings.Concurrent() {
		due = append(due, inspection{sandbox.ForRaces, "data races", "The race detector found no data race."})
	}
	return due
}

// pending names the checks that wait for the compiler, beyond its running the same cases.
func (j *job) pending(accepted model.Result) string {
	var checks []string
	if accepted.LargeCasesLeft > 0 {
		checks = append(checks, words.Count(accepted.LargeCasesLeft, "large case"))
	}
	for _, in := range j.inspections() {
		checks = append(checks, "a check for "+in.sought)
	}
	return strings.Replace(strings.Join(checks, " and "), " and ", ", ", max(0, len(checks)-2))
}

// inspect looks for leaks and data races in a submission that is otherwise
// accepted for good. Only finding one changes the verdict: the answers, time and
// memory have been judged already, and are not judged again.
func (j *job) inspect(ctx context.Context, accepted model.Report) (model.Report, error) {
	var remarks []string
	for _, in := range j.inspections() {
		rejected, remark, err := j.inspectFor(ctx, in, accepted)
		if err != nil {
			return model.Report{}, err
		}
		if rejected != nil {
			return *rejected, nil
		}
		remarks = append(remarks, remark)
		accepted.Result.Unchecked = accepted.Result.Unchecked || remark != in.clean
	}
	accepted.Result.Concurrency = strings.Join(remarks, " ")
	return accepted, nil
}

// inspectFor returns a rejection, or else a sentence on how the inspection went.
func (j *job) inspectFor(ctx context.Context, in inspection, accepted model.Report) (*model.Report, string, error) {
	if accepted.Result.Engine != model.Native {
		return nil, in.skipped("that takes the Go compiler"), nil
	}
	const noDetector = "this host cannot run Go's race detector"
	if in.Inspection == sandbox.ForRaces {
		// Waiting for it is not part of the inspection's time.
		if err := j.box.WaitRaceDetector(ctx); errors.Is(err, sandbox.ErrNoRaceDetector) {
			return nil, in.skipped(noDetector), nil
		}
	}
	// Running out of time here must not cost the code its verdict. There are at most two inspections.
	bounded, cancel := subprocess.WithTimeout(subprocess.WithoutAllowance(ctx), min(maxInspection, subprocess.Left(ctx).Total/2), errInspectionTooLong)
	defer cancel()
	var findings kind.Findings
	report, err := j.solution.Try(bounded, kind.Attempt{Engine: model.Native, CPU: j.CPU, Inspection: in.Inspection, Findings: &findings})
	runs, faults, cutShort := findings.Inspected()
	passed := err == nil && report.Result.Verdict == model.Accepted
	switch {
	case ctx.Err() != nil:
		return nil, "", ctx.Err()
	case passed && runs > 0:
		// A kind may want some runs to fail, as of tests on code with a known bug.
		return nil, in.clean, nil
	case len(faults) > 0:
		rejected, err := j.reject(faults, report, accepted)
		return rejected, "", err
	case errors.Is(err, sandbox.ErrNoRaceDetector):
		return nil, in.skipped(noDetector), nil
	case errors.Is(context.Cause(bounded), errInspectionTooLong):
		return nil, in.cutShort(model.TimeLimit), nil
	case len(cutShort) > 0:
		return nil, in.cutShort(kind.VerdictOf(cutShort[0])), nil
	}
	return nil, in.cutShort(report.Result.Verdict), err
}

// reject prefers the kind's own report of a fault, which has the case that showed it.
func (j *job) reject(faults []*sandbox.Stop, inspected, accepted model.Report) (*model.Report, error) {
	first := slices.IndexFunc(faults, func(stop *sandbox.Stop) bool { return stop.Race == nil || stop.Race.Users })
	if first < 0 {
		return nil, spec.Faults{j.Problem.Fault("", "a data race in the problem's own code:\n"+faults[0].Race.Report)}
	}
	if verdict := inspected.Result.Verdict; !verdict.Valid() || verdict == model.Accepted {
		inspected = model.Report{Result: model.Result{Tests: accepted.Result.Tests}}
	}
	inspected.Fingerprint = accepted.Fingerprint
	result := &inspected.Result
	result.Verdict, result.Engine, result.Confirmed = kind.VerdictOf(faults[first]), model.Native, true
	result.Message, result.Diagnostics = kind.ExplainStop(faults[first])
	return &inspected, nil
}

func (in inspection) skipped(why string) string {
	return "The code was not checked for " + in.sought + ", because " + why + "."
}

func (in inspection) cutShort(verdict model.Verdict) string {
	why := "the code behaved differently in that run"
	switch verdict {
	case model.TimeLimit:
		why = "that run took too long"
	case model.MemoryLimit:
		why = "that run needed too much memory, or had too many goroutines"
	case model.CompileError:
		why = "the code could not be built for it"
	}
	return "The check for " + in.sought + " did not finish, because " + why + "."
}
