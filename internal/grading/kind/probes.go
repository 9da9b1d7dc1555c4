package kind

import "context"

// Prober is a Suite that can make inputs beyond its cases, so that judge check
// can tell a mutant that is wrong from one that makes no difference.
type Prober interface {
	// NewProbes makes valid inputs at the edges, some with the given numbers in
	// them, and has right code answer them. It returns nil if there are none.
	NewProbes(ctx context.Context, right string, numbers []int64) (Probes, error)
}

// Probes are inputs with their answers.
type Probes interface {
	// Refute returns a call on which the code is wrong, or nothing.
	Refute(ctx context.Context, code string) (call string, err error)
}
