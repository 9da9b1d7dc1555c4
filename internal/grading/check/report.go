package check

import (
	"cmp"
	"slices"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// Severity says whether a finding fails the check.
type Severity string

// An Error fails the check. A Warning deserves the author's look.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is one thing that the check found.
type Finding struct {
	spec.Fault
	Severity Severity `json:"severity"`
}

// String gives the fault on one line, and decisions a warning.
func (f Finding) String() string {
	if f.Severity == Warning {
		f.Message = "warning: " + f.Message
	}
	return f.Error()
}

// Report is the outcome of checking one problem.
type Report struct {
	// Findings are in file order, errors first.
	Findings []Finding `json:"findings"`
	Tally    Tally     `json:"tally"`
	// ParNote is set if the file gives no par, and one could be worked out. It is no finding.
	ParNote *ParNote `json:"par_note,omitempty"`
}

// Tally counts the code that a check graded.
type Tally struct {
	// Accepted counts listed solutions that were proved right, and Interpreted
	// those of them that the interpreter accepts alone.
	Accepted    int `json:"accepted"`
	Interpreted int `json:"interpreted"`
	// Rejected counts listed solutions, and Attacks cheats, that failed as they should.
	Rejected int `json:"rejected"`
	Attacks  int `json:"attacks"`
	// Mutants counts those that compiled, and Survivors those that passed.
	Mutants   int `json:"mutants"`
	Survivors int `json:"survivors"`
}

// Add adds another check's counts.
func (t *Tally) Add(other Tally) {
	t.Accepted += other.Accepted
	t.Interpreted += other.Interpreted
	t.Rejected += other.Rejected
	t.Attacks += other.Attacks
	t.Mutants += other.Mutants
	t.Survivors += other.Survivors
}

// Count returns the number of findings of a severity.
func (r Report) Count(severity Severity) (n int) {
	for _, f := range r.Findings {
		if f.Severity == severity {
			n++
		}
	}
	return n
}

// OK reports whether the problem passed, perhaps with warnings.
func (r Report) OK() bool { return r.Count(Error) == 0 }

func (r *Report) add(severity Severity, faults ...spec.Fault) {
	for _, f := range faults {
		r.Findings = append(r.Findings, Finding{f, severity})
	}
	slices.SortStableFunc(r.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}
