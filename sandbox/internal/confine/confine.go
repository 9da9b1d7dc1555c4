// Package confine is how a child locks itself in. It is compiled into native
// snippets too, so it makes its own system calls and imports nothing large.
package confine

// AllThreads makes one system call on every thread of the process. A program
// with cgo needs another way to do so than one without.
type AllThreads func(trap, a1, a2, a3 uintptr) error

// Paths are the files that a tool may use. A folder stands for all that is in it.
// Nothing can be created or removed, so a file to write must exist already.
type Paths struct{ Read, Run, Write []string }
