package sandbox

import (
	"fmt"
)

// Probe starts a jailed process, and returns why if this host cannot.
func Probe() error {
	child, err := startInterpreter(true)
	if err == nil {
		defer child.Discard()
		err = child.Cap(DefaultLimits().Memory, DefaultLimits().CPU)
	}
	if err != nil {
		return fmt.Errorf("the jail cannot be set up: %w", err)
	}
	return nil
}
