// Package advice runs analyzers of go vet and modernize on a solution, and turns what they find
// into a few notes, with fixes that the problem allows. docs/advice.md gives the rules.
//
// The work is done in analysis processes of its own. It needs no toolchain, and runs none of the code.
package advice

import (
	"slices"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

const (
	maxNotes = 3
	// maxTries bounds the fixes of one check that are tried one by one, when they fail together.
	maxTries = 4
)

func init() { analysis.ServeAdvice(notesOn) }

// NewPool returns the processes that give advice. It must be closed.
func NewPool() *analysis.Pool { return analysis.NewAdvisers() }

// solution is the code that is being advised on.
type solution struct {
	code     string
	contract *snippet.Contract
	setting  *snippet.Setting
	prepare  func(code string) analysis.Prepared
	prepared *analysis.Prepared
}

func notesOn(code string, contract *snippet.Contract, prepare func(string) analysis.Prepared) (notes []analysis.Note, _ error) {
	setting, rejection := snippet.Set(code, contract)
	if rejection != nil {
		return nil, nil
	}
	found, err := analyze(setting)
	if err != nil {
		return nil, err
	}
	s := solution{code: code, contract: contract, setting: setting, prepare: prepare}
	for _, c := range checks() {
		if note, ok := s.note(c, found[c.name]); ok {
			if notes = append(notes, note); len(notes) == maxNotes {
				break
			}
		}
	}
	return notes, nil
}

// note makes one note of a check's findings. Where it can, its fix mends them all.
func (s *solution) note(c check, findings []finding) (analysis.Note, bool) {
	fixable := slices.DeleteFunc(slices.Clone(findings), func(f finding) bool { return len(f.edits) == 0 })
	var tries [][]finding
	if len(fixable) > 1 {
		tries = append(tries, fixable)
	}
	for _, f := range fixable[:min(len(fixable), maxTries)] {
		tries = append(tries, []finding{f})
	}
	for _, some := range tries {
		if fix := s.fix(some); fix != nil {
			return c.note(s.code, some, fix), true
		}
	}
	// A likely bug is worth telling of without a fix. A matter of style is not.
	if c.tool == vet && len(findings) > 0 {
		return c.note(s.code, findings[:1], nil), true
	}
	return analysis.Note{}, false
}

// fix is nil unless the findings' edits give code that the problem takes as it took the solution.
func (s *solution) fix(findings []finding) *analysis.Fix {
	fixed, ok := applyFixes(s.code, findings)
	if !ok || fixed == s.code {
		return nil
	}
	if s.prepared == nil {
		s.prepared = new(s.prepare(s.code))
	}
	after := s.prepare(fixed)
	if len(after.Program.Files) == 0 || !s.keepsRequired(fixed) {
		return nil
	}
	// On a host with no toolchain, what the interpreter declines cannot be judged.
	if after.Program.Declined != nil && s.prepared.Program.Declined == nil {
		return nil
	}
	return &analysis.Fix{Code: fixed, GolfChange: after.Score.Golf - s.prepared.Score.Golf}
}

// keepsRequired lets no use of a required construct go, since it may be the only one that runs.
func (s *solution) keepsRequired(fixed string) bool {
	if len(s.contract.Require) == 0 {
		return true
	}
	after, rejection := snippet.Set(fixed, s.contract)
	return rejection == nil && slices.EqualFunc(s.setting.Required, after.Required, func(had, has int) bool { return has >= had })
}
