package grade

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// CheckOf returns the request that has the compiler check this one's quick rejection, on the same cases.
func (r Request) CheckOf(quick model.Result) Request {
	r.Quick, r.Seed, r.Prior, r.PriorEvidence = false, &quick.Seed, quick.Verdict, evidence(quick)
	if r.Mode == Submit {
		r.Mode = Confirm
	}
	return r
}

// vouched reports whether a brief attempt's result is a rejection that owes nothing to the interpreter's limits.
func vouched(r model.Result) bool {
	stopped := func(g model.Group) bool { return g.Verdict != model.Accepted && !isFault(g.Verdict) }
	return isFault(r.Verdict) && !outOfStack(r.Message) && !slices.ContainsFunc(r.Groups, stopped)
}

func isFault(v model.Verdict) bool { return v == model.WrongAnswer || v == model.RuntimeError }

// outOfStack picks the one crash that is a want of memory, of which the interpreter needs far more.
func outOfStack(message string) bool { return strings.Contains(message, "fatal error: stack overflow") }

// ranItsCourse reports whether the last attempt ended by the code's own doing.
func (j *job) ranItsCourse() bool {
	stop := j.findings.TakeBlamed()
	return stop == nil || stop.Reason == sandbox.Crashed && !outOfStack(stop.Message)
}
