package model

import "encoding/json"

// Report is a Result with what the server keeps to itself. It is plain data,
// and well under a megabyte as JSON.
type Report struct {
	Result Result `json:"result"`
	// Version is that of the problem as graded.
	Version string `json:"version"`
	// Fingerprint is equal for code that differs only in names and layout.
	Fingerprint string `json:"fingerprint,omitempty"`
	// Failed is the case that rejected the code. Pass it in Request.Earlier
	// with the solver's later submissions.
	Failed *FailedCase `json:"failed,omitempty"`
	// Behaviour is set for rejected code if the Request asked for it, and the kind of problem has cases.
	Behaviour *Behaviour `json:"behaviour,omitempty"`
	// StepsEngine counted Result.Score.Steps. It is empty if none were counted.
	StepsEngine Engine `json:"steps_engine,omitempty"`
	// ConfirmationOwed asks for the same Request again, in mode Confirm and
	// with this Result's seed. Until then the acceptance may be overturned,
	// and its steps are not to be ranked.
	ConfirmationOwed bool          `json:"confirmation_owed,omitempty"`
	Disagreement     *Disagreement `json:"disagreement,omitempty"`
	// CompilerAway says that the compiler would have given or checked this result, had it not stopped working.
	CompilerAway bool `json:"compiler_away,omitempty"`
	// Detail is the cause of a JudgeError, for the log and the problem's
	// author. It may quote hidden cases, so solvers must not see it.
	Detail string `json:"detail,omitempty"`
	// ProblemAtFault says that a JudgeError is the author's, and will come again.
	ProblemAtFault bool `json:"problem_at_fault,omitempty"`
	// Added holds the outcomes of the added cases that compiled code has met, once it had passed the problem's own.
	Added []CaseOutcome `json:"added,omitempty"`
	// Trial answers a challenge, unless the judge failed.
	Trial *Trial `json:"trial,omitempty"`
	// Trace answers a request for one, unless the code was refused, or Untraceable tells the solver why not.
	Trace       *Trace `json:"trace,omitempty"`
	Untraceable string `json:"untraceable,omitempty"`
}

// FailedCase is a case in a form that can be stored and run again.
type FailedCase struct {
	// Call is the case as Go source, for people.
	Call string `json:"call"`
	// Data is opaque text of at most MaxCaseBytes, equal for equal cases. It
	// is empty if the case need not be remembered, as every submission meets it.
	Data string `json:"data,omitempty"`
}

// Bounds on Request.Earlier. Only its first MaxEarlier cases are run, so list
// the newest first.
const (
	MaxEarlier   = 64
	MaxCaseBytes = 128
)

// Disagreement records that the engines gave different verdicts on the same
// cases and seed: a bug in the interpreter or the lowering.
type Disagreement struct {
	Interp Verdict `json:"interp"`
	Native Verdict `json:"native"`
	Detail string  `json:"detail"`
}

// Execution is the outcome of running a whole program.
type Execution struct {
	// Verdict is Accepted if the program ran to its end.
	Verdict     Verdict      `json:"verdict"`
	Engine      Engine       `json:"engine"`
	Message     string       `json:"message"`
	Stdout      string       `json:"stdout"`
	Stderr      string       `json:"stderr"`
	Diagnostics []Diagnostic `json:"diagnostics"`
	// Trace answers a request for one, unless the code was refused.
	Trace *Trace `json:"trace,omitempty"`
}

// MarshalJSON writes absent diagnostics as [], never as null.
func (e Execution) MarshalJSON() ([]byte, error) {
	type plain Execution
	if e.Diagnostics == nil {
		e.Diagnostics = []Diagnostic{}
	}
	return json.Marshal(plain(e))
}
