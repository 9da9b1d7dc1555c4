package gotests

import (
	"slices"

	"github.com/fore-judge/fore/internal/lang/snippet"
)

// AdviceContract implements kind.Advised.
func (s *suite) AdviceContract() *snippet.Contract {
	p := s.problem
	testing := &snippet.Testing{Files: sources(slices.Concat(s.visible, s.hidden)), Models: s.models()}
	return &snippet.Contract{Provided: p.Provided, Forbid: p.Forbid, Require: p.Require, Testing: testing}
}

// models are the author's own solutions, which show what a solver may do to the provided code.
func (s *suite) models() []string {
	if s.problem.Reference.Source == "" {
		return nil
	}
	return []string{s.problem.Reference.Source, s.problem.Starter}
}
