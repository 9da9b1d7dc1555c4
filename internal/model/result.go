package model

import (
	"encoding/json"
)

// Result is what a solver is told. `judge run --json` and the API give it as is.
type Result struct {
	Verdict Verdict `json:"verdict"`
	Engine  Engine  `json:"engine"`
	Seed    Seed    `json:"seed"`
	// Message explains the verdict in a sentence or two of plain text.
	Message string `json:"message"`
	// Tests holds every visible test, then at most one failed hidden case. An
	// accepted random function has a hidden test, with a chart, for each sample set.
	Tests       []Test       `json:"tests"`
	Diagnostics []Diagnostic `json:"diagnostics"`
	// OwnTests are the calls that the solver typed. They have no part in the verdict.
	OwnTests []Test `json:"own_tests,omitempty"`
	// Score is nil unless the verdict is Accepted.
	Score *Score `json:"score"`
	// Groups says how each of the problem's groups of tests went, and Share how
	// much of their weight was earned, from 0 to 1. They are set for a submission
	// to a problem that has groups.
	Groups []Group  `json:"groups,omitempty"`
	Share  *float64 `json:"share,omitempty"`
	// HiddenCases is how many hidden cases the code was called on.
	HiddenCases int `json:"hidden_cases"`
	// LargeCasesLeft is how many large cases accepted code has not met, since it was interpreted.
	LargeCasesLeft int `json:"large_cases_left,omitempty"`
	// Pending names the checks that accepted code has yet to meet when it is confirmed,
	// such as "2 large cases". Until then it has only passed so far.
	Pending string `json:"pending,omitempty"`
	// Challenge is the ID of the challenge whose case rejects the code, which passes the problem's own.
	Challenge int64 `json:"challenge,omitempty"`
	// Provisional marks a live run, which the compiler has not checked.
	Provisional bool `json:"provisional"`
	// Confirmed says that the verdict is the compiler's own.
	Confirmed bool `json:"confirmed"`
	// Checking marks the interpreter's rejection while the compiler's word is still to come. It counts for nothing.
	Checking bool `json:"checking,omitempty"`
	// Check is, for a Run that is Checking, the ID of its Check.
	Check string `json:"check,omitempty"`
	// Concurrency says, of accepted code that is due checks for data races or
	// leaked goroutines, that it passed them or why they could not be made.
	Concurrency string `json:"concurrency,omitempty"`
	// Unchecked says that one of those checks was not made, or not to its end.
	Unchecked bool `json:"unchecked,omitempty"`
}

// Title names the verdict, but does not call code accepted while checks are pending.
func (r Result) Title() string {
	if r.Pending != "" {
		return "Passed so far"
	}
	return r.Verdict.Title()
}

// MarshalJSON writes absent lists as [], never as null.
func (r Result) MarshalJSON() ([]byte, error) {
	type plain Result
	if r.Tests == nil {
		r.Tests = []Test{}
	}
	if r.Diagnostics == nil {
		r.Diagnostics = []Diagnostic{}
	}
	return json.Marshal(plain(r))
}

// Test is the outcome of one case. Call, Got and Want are Go source, except
// that Got and Want are words where a checker or statistics decide.
type Test struct {
	// Name optionally says what a test is about.
	Name   string `json:"name,omitempty"`
	Call   string `json:"call"`
	Passed bool   `json:"passed"`
	Got    string `json:"got"`
	Want   string `json:"want"`
	// GotMarks and WantMarks say where long values differ.
	GotMarks  []Span `json:"got_marks,omitempty"`
	WantMarks []Span `json:"want_marks,omitempty"`
	// Message says why the test failed, where Got and Want do not.
	Message string `json:"message,omitempty"`
	// Output is what the code printed. It is empty for a hidden case.
	Output string `json:"output,omitempty"`
	Hidden bool   `json:"hidden,omitempty"`
	// Args runs a hidden case, or one of the solver's own tests, again as typed arguments. It is empty if the case is not shown whole.
	Args string `json:"args,omitempty"`
	// Case names a failed generated case, from which a smaller one can be looked for.
	Case string `json:"case,omitempty"`
	// ShrunkFrom is the call that failed first, if this is a smaller one that fails too.
	ShrunkFrom string `json:"shrunk_from,omitempty"`
	// Unjudged marks a test of the solver's own that ran to its end, with nothing to say whether Got is right.
	Unjudged bool `json:"unjudged,omitempty"`
	// Large marks a case that only compiled code meets. Its values are cut short.
	Large bool `json:"large,omitempty"`
	// NotRun marks a test that the code never reached.
	NotRun bool `json:"not_run,omitempty"`
	// Blocks show a test of printed text line by line, in place of Got and Want.
	Blocks Blocks `json:"blocks,omitzero"`
	// Skipped marks a Go test that skipped itself. It counts as passed.
	Skipped bool `json:"skipped,omitempty"`
	// Count is set in a row that stands for that many Go tests, for which there was no room.
	Count int `json:"count,omitempty"`
	// Chart compares a random function's outcomes with their chances.
	Chart *Chart `json:"chart,omitempty"`
}

// Chart holds observed against expected counts.
type Chart struct {
	Title   string `json:"title"`
	Samples int    `json:"samples"`
	Bars    []Bar  `json:"bars"`
}

// Bar is one outcome of a Chart.
type Bar struct {
	Label    string  `json:"label"`
	Observed int     `json:"observed"`
	Expected float64 `json:"expected"`
	// Failed marks a count that chance cannot explain.
	Failed bool `json:"failed,omitempty"`
}

// Diagnostic is a message about a place in the user's own text. Line is 0 if
// it has no place, as when a function is missing.
type Diagnostic struct {
	// File is set only by the command line, for a solution of several files.
	File    string `json:"file,omitempty"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

// Score holds the golf scores of accepted code.
type Score struct {
	Golf    int `json:"golf"`
	Tokens  int `json:"tokens"`
	Nesting int `json:"nesting"`
	Chars   int `json:"chars"`
	// Par and ToPar are set only by Result.WithPar, and only if the problem has a par.
	Par   int    `json:"par,omitempty"`
	ToPar *ToPar `json:"to_par,omitempty"`
	// Steps is counted on submission only, and is 0 after a run.
	Steps int64 `json:"steps"`
	// StepsPending says that Steps is 0 only because the count is left to the confirmation.
	StepsPending bool `json:"steps_pending,omitempty"`
	// StepsApproximate marks a count that varies between runs. It must not be ranked.
	StepsApproximate bool `json:"steps_approximate,omitempty"`
}
