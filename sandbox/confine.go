package sandbox

import "github.com/fore-judge/fore/sandbox/internal/jail"

// Confine puts the calling process under the jail's rules for good: no files, network or other
// processes. It keeps the pipes that it has. It is for a child that reads untrusted source.
func Confine() error { return jail.ConfineSelf() }
