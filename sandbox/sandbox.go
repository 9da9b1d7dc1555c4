// Package sandbox runs untrusted Go, each run in a fresh jailed process, on the
// yaegi interpreter or compiled by the host's toolchain. It takes code and
// arguments and gives back values; it knows nothing of problems or users.
//
// Build makes a Program, Sandbox.Load readies it for an engine, and
// Executable.Run runs it.
package sandbox

import (
	"context"
	"errors"
	"fmt"

	"github.com/fore-judge/fore/sandbox/internal/interp"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/native"
)

// Engine is a way to run a Program.
type Engine string

// The interpreter answers at once but may decline; the compiler runs all of Go.
const (
	Interp Engine = "interp"
	Native Engine = "native"
)

// Options configure a Sandbox.
type Options struct {
	// Unjailed runs code with the judge's own rights, for hosts that Probe rejects.
	Unjailed bool
	// Spares is how many interpreter children are kept started and waiting.
	Spares int
}

// Sandbox runs programs. It is safe for concurrent use.
type Sandbox struct {
	confinement  jail.Confinement
	interpreters *spares
	compiler     *compiler
	raceCompiler *compiler
	// unverified is why the interpreter cannot be trusted in this binary, or nil.
	unverified error
}

// New returns a Sandbox, which must be closed.
func New(options Options) *Sandbox {
	confinement := jail.Jailed
	if options.Unjailed {
		confinement = jail.Unconfined
	}
	unverified := interp.Verify()
	if unverified != nil {
		options.Spares = 0
	}
	ordinary := newNativeCompiler(options.Unjailed)
	return &Sandbox{
		confinement: confinement, interpreters: newSpares(options.Spares, confinement), unverified: unverified,
		compiler: ordinary, raceCompiler: newRaceCompiler(ordinary),
	}
}

// Close ends the waiting children and any preparation of the native engine.
func (s *Sandbox) Close() {
	s.raceCompiler.close()
	s.compiler.close()
	s.interpreters.close()
}

// Load readies a program for an engine. It returns a Stop instead if the
// interpreter declines the program or the compiler refuses it.
func (s *Sandbox) Load(ctx context.Context, engine Engine, program Program) (*Executable, *Stop, error) {
	executable := &Executable{sandbox: s, program: program}
	switch engine {
	case Interp:
		if s.unverified != nil {
			return nil, declined(0, "any program: "+s.unverified.Error(), ""), nil //nolint:nilerr // A decline is a Stop, not an error.
		}
		if program.Declined != nil {
			return nil, program.Declined, nil
		}
		if program.Lowered == "" {
			return nil, nil, errors.New("the program was not built for the interpreter")
		}
		return executable, nil, nil
	case Native:
		var err error
		executable.binary, err = s.compiler.compile(ctx, s.compiler.filesToCompile(ctx, program))
		if refusal, ok := errors.AsType[*native.Refusal](err); ok {
			return nil, refused(refusal), nil
		}
		if err != nil {
			return nil, nil, err
		}
		return executable, nil, nil
	}
	return nil, nil, fmt.Errorf("there is no engine %q", engine)
}
