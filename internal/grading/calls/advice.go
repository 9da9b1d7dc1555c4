package calls

import "github.com/fore-judge/fore/internal/lang/snippet"

// AdviceContract implements kind.Advised.
func (e *Suite) AdviceContract() *snippet.Contract { return e.guardedContract() }
