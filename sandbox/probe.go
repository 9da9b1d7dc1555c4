package sandbox

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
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

// ProveToolConfinement tries what the compiler and the linker must be denied, with a program that takes their place.
func (s *Sandbox) ProveToolConfinement(ctx context.Context) Proof {
	engine, err := s.compiler.current().wait(ctx)
	if err != nil {
		return Proof{Layer: audit.ToolsLayer, Absent: true, Detail: "there are none to confine"}
	}
	return audit.Tools(ctx, engine)
}

const racyProgram = `package main

//line snippet.go:1
func main() {
	n, done := 0, make(chan bool)
	go func() { n++; done <- true }()
	n++
	<-done
}`

// ProveRaceDetector has the race detector find a race, in the jail.
func (s *Sandbox) ProveRaceDetector(ctx context.Context) Proof {
	proof := Proof{Layer: "race detector"}
	stop, err := s.runRacyProgram(ctx)
	switch {
	case errors.Is(err, ErrNoRaceDetector):
		proof.Absent, proof.Detail = true, plaintext.Shorten(strings.Join(strings.Fields(err.Error()), " "), maxMessage/2)
	case err != nil:
		proof.Detail = err.Error()
	case stop == nil:
		proof.Detail = "missed a data race"
	case stop.Reason != Raced:
		proof.Absent, proof.Detail = true, "cannot finish a run on this host: "+stop.Message
	default:
		proof.Held, proof.Detail = true, "finds a data race in the jail"
	}
	return proof
}

func (s *Sandbox) runRacyProgram(ctx context.Context) (*Stop, error) {
	if err := s.WaitRaceDetector(ctx); err != nil {
		return nil, err
	}
	ordinary, stop, err := s.Load(ctx, Native, Program{Files: []string{racyProgram}})
	if ordinary == nil {
		return stop, err
	}
	defer ordinary.Close()
	inspected, stop, err := ordinary.Inspect(ctx, ForRaces, func(*Stop) {})
	if inspected == nil {
		return stop, err
	}
	defer inspected.Close()
	outcome, err := inspected.Run(ctx, Batch{})
	return outcome.Stop, err
}
