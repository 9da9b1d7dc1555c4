package queue

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

// expectsCompiler reports whether a compiler can be had for a report that was made without one.
// A worker with no toolchain cannot know that another has one.
func (q *Queue) expectsCompiler(report model.Report) bool {
	state := q.runner.Capacity().Compiler
	return report.CompilerAway || state == CompilerReady || state == CompilerAway
}

// holdRejection keeps a first report from counting against code that only the interpreter has seen.
// It is then stored as a quick rejection is, and the compiler gives the first verdict.
func (q *Queue) holdRejection(sub model.Submission, report *model.Report) {
	r := &report.Result
	if !answered(sub) && r.Verdict != model.Accepted && (r.Interpreted() || report.CompilerAway) && q.expectsCompiler(*report) {
		r.Checking = true
	}
}

// answered reports whether a submission's author has been told something of it.
func answered(sub model.Submission) bool { return sub.Judged() || sub.Unconfirmed != nil }

// leaveForCompiler leaves a job as it is while the compiler is away, if the interpreter could add nothing.
func (q *Queue) leaveForCompiler(ctx context.Context, job store.Job, sub model.Submission) (left bool, err error) {
	if !answered(sub) || q.runner.Capacity().Compiler != CompilerAway {
		return false, nil
	}
	if job.Priority == store.Judging {
		// Only these are still offered.
		err = q.store.PostponeJob(ctx, sub.ID, errorPause, true)
	}
	return true, err
}
