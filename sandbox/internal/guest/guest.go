// Package guest is the judge's side of a jailed process, the same under both
// engines. api.go is what a generated harness calls, by the name ImportPath.
// The package is compiled into native snippets, so it imports nothing large.
package guest

import (
	"io"
	"math"
	"runtime/debug"
	"syscall"

	"github.com/fore-judge/fore/sandbox/internal/confine"
	"github.com/fore-judge/fore/sandbox/internal/guest/seeded"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// ImportPath is how generated code imports this package. Snippets may not.
const ImportPath = "fore/guest"

// MaxThreads bounds the threads of a child.
const MaxThreads = 32

var job wire.Job

// Boot confines the process and waits for its job. It returns the source that
// the interpreter is to run, and ends the process if anything fails.
func Boot(allThreads confine.AllThreads) (source string) {
	var ready wire.Writer
	landlock := 0
	if filter := receive(wire.Filter); len(filter) > 0 {
		var err error
		if landlock, err = confine.Apply(filter, allThreads); err != nil {
			quit(wire.Broken, []byte(err.Error()))
		}
	}
	ready.Int(int64(landlock))
	send(wire.Ready, ready.Data)

	var ok bool
	if job, ok = wire.DecodeJob(receive(wire.Work)); !ok {
		syscall.Exit(1)
	}
	debug.SetMaxThreads(MaxThreads)
	debug.SetMaxStack(job.Stack)
	debug.SetMemoryLimit(int64(job.Memory) / 4 * 3)
	seeded.Reseed(job.Seed)
	return job.Source
}

// Start tells the judge that the snippet's time begins.
func Start() { send(wire.Started, nil) }

// Decline ends the run because the interpreter cannot be trusted with the
// construct at the given line of the user's text, or 0. It does not return.
func Decline(line int, construct string) {
	var w wire.Writer
	w.Int(int64(line))
	w.Text(construct)
	quit(wire.Declined, w.Data)
}

func receive(want wire.Kind) []byte {
	kind, payload, err := wire.ReadFrame(descriptor(wire.InputFD), math.MaxInt32)
	if err != nil || kind != want {
		syscall.Exit(1) // The judge has gone.
	}
	return payload
}

func send(kind wire.Kind, payload []byte) {
	if wire.WriteFrame(descriptor(wire.ResultFD), kind, payload) != nil {
		syscall.Exit(1)
	}
}

// quit closes the output first, so that the judge has all of it without waiting
// for the kernel to take the process apart.
func quit(kind wire.Kind, payload []byte) {
	syscall.Close(syscall.Stdout)
	syscall.Close(syscall.Stderr)
	send(kind, payload)
	syscall.Exit(0)
}

// descriptor reads and writes a pipe without package os, which links slowly.
type descriptor int

func (fd descriptor) Read(p []byte) (int, error) {
	for {
		switch n, err := syscall.Read(int(fd), p); {
		case err == syscall.EINTR: //nolint:errorlint // A bare Errno.
		case err != nil:
			return 0, err
		case n == 0:
			return 0, io.EOF
		default:
			return n, nil
		}
	}
}

func (fd descriptor) Write(p []byte) (written int, _ error) {
	for written < len(p) {
		n, err := syscall.Write(int(fd), p[written:])
		if err != nil && err != syscall.EINTR { //nolint:errorlint // A bare Errno.
			return written, err
		}
		written += max(n, 0)
	}
	return written, nil
}
