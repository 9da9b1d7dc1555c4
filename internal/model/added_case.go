package model

import (
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
)

// An AddedCase is an input that a challenge has added to a problem.
type AddedCase struct {
	ID int64 `json:"id"`
	// Input is the arguments as Go literals. A program has one, its standard input.
	Input string `json:"input"`
}

// A CaseOutcome is how code that passes the problem's own cases did on an added one.
type CaseOutcome struct {
	ID int64 `json:"id"`
	// Failure is nil if it passed. It has the case as its one test.
	Failure *Result `json:"failure,omitempty"`
	// Unfit says why the problem, as it now is, can hold no code to the case.
	Unfit string `json:"unfit,omitempty"`
}

// A Trial is what came of putting a challenger's input to a solution.
type Trial struct {
	// Refusal is set if the input cannot be a case, and then nothing else is.
	Refusal *fault.Error `json:"refusal,omitempty"`
	// Input is as in an AddedCase, and Digest is equal for equal inputs.
	Input  string `json:"input,omitempty"`
	Digest string `json:"digest,omitempty"`
	// Shown is the input as people read it: a call, or with Stdin a program's input.
	Shown string `json:"shown,omitempty"`
	Stdin bool   `json:"stdin,omitempty"`
	// Failure is as in a CaseOutcome.
	Failure *Result `json:"failure,omitempty"`
}

// FailsAdded reports whether the code failed an added case.
func (r Report) FailsAdded() bool {
	return slices.ContainsFunc(r.Added, func(o CaseOutcome) bool { return o.Failure != nil })
}

// Toppled returns what an added case's failure makes of this acceptance.
func (r Result) Toppled(challengeID int64, failure Result) Result {
	visible := slices.DeleteFunc(slices.Clone(r.Tests), func(t Test) bool { return t.Hidden })
	failure.Tests = append(visible, failure.Tests...)
	failure.Seed, failure.HiddenCases, failure.Challenge = r.Seed, r.HiddenCases+1, challengeID
	return failure
}
