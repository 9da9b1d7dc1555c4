package grade

import (
	"slices"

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
	return isFault(r.Verdict) && !slices.ContainsFunc(r.Groups, func(g model.Group) bool {
		return g.Verdict != model.Accepted && !isFault(g.Verdict)
	})
}

func isFault(v model.Verdict) bool { return v == model.WrongAnswer || v == model.RuntimeError }

// ranItsCourse reports whether the last attempt ended by the code's own doing.
func (j *job) ranItsCourse() bool {
	stop := j.findings.TakeBlamed()
	return stop == nil || stop.Reason == sandbox.Crashed
}
