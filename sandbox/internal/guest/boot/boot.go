// Package boot is imported by every natively compiled snippet. An imported
// package is initialised first, so the jail is closed before any of the
// snippet's own initialisers run.
package boot

import (
	"github.com/fore-judge/fore/sandbox/internal/confine"
	"github.com/fore-judge/fore/sandbox/internal/guest"
)

func init() {
	guest.Boot(confine.WithoutCgo)
	guest.Start()
}
