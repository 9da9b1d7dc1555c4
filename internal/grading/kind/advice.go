package kind

import "github.com/fore-judge/fore/internal/lang/snippet"

// Advised is a Suite whose accepted solutions get advice.
type Advised interface {
	// AdviceContract is all that a submission is checked against. Every proposed fix must meet it too.
	AdviceContract() *snippet.Contract
}
