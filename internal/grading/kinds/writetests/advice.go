package writetests

import "github.com/fore-judge/fore/internal/lang/snippet"

// AdviceContract implements kind.Advised. Tests know only the signature, so one implementation stands for all.
func (s *suite) AdviceContract() *snippet.Contract {
	p := s.problem
	return &snippet.Contract{
		Signature: p.Signature, Provided: p.Provided, Forbid: p.Forbid, Require: p.Require,
		Testing: &snippet.Testing{Subject: s.correct[0].code},
	}
}
