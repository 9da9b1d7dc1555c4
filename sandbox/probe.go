package sandbox

import (
	"context"
	"fmt"

	"github.com/fore-judge/fore/sandbox/internal/audit"
	"github.com/fore-judge/fore/sandbox/internal/jail"
)

// Probe starts a jailed process, and returns why if this host cannot.
func Probe() error {
	child, err := audit.Start(jail.Jailed)
	if err == nil {
		defer child.Discard()
		err = child.Cap(DefaultLimits().Memory, DefaultLimits().CPU)
	}
	if err != nil {
		return fmt.Errorf("the jail cannot be set up: %w", err)
	}
	return nil
}

// Proof is the outcome of trying one layer of the jail.
type Proof = audit.Proof

// Audit tries each layer of the jail on this host, with code that the import
// rules never saw.
func Audit(ctx context.Context) ([]Proof, error) {
	if err := Probe(); err != nil {
		return nil, err
	}
	return audit.Run(ctx)
}
