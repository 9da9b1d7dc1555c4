package model

import "slices"

// FailedCase returns the Case of the result's failed test, if it has one.
func (r Result) FailedCase() string {
	if len(r.Tests) == 0 {
		return ""
	}
	return r.Tests[len(r.Tests)-1].Case
}

// Shrinkable reports whether a smaller case than the failed one may be looked for.
func (r Result) Shrinkable() bool { return !r.Checking && r.FailedCase() != "" }

// WithSmallest returns the result with what a search for a smaller case has found, if anything, in
// place of its failed case. The verdict stays, and the result is no longer Shrinkable.
func (r Result) WithSmallest(found Result) Result {
	if !r.Shrinkable() {
		return r
	}
	r.Tests = slices.Clone(r.Tests)
	failed := &r.Tests[len(r.Tests)-1]
	if failed.Case = ""; found.Verdict != r.Verdict || len(found.Tests) != 1 || found.Tests[0].ShrunkFrom == "" {
		return r
	}
	// The words of a stop are about its case, as in "index out of range [7]".
	if *failed = found.Tests[0]; r.Verdict != WrongAnswer {
		r.Message, r.Diagnostics = found.Message, found.Diagnostics
	}
	return r
}
