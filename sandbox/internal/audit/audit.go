// Package audit proves the jail on the host that it runs on. A child tries
// harmless forms of what the jail must deny, inside it and, as a control, outside.
package audit

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// Proof is the outcome of trying one layer.
type Proof struct {
	Layer string
	Held  bool
	// Absent says that the kernel lacks this layer, and that another covers for it.
	Absent bool
	// Warning says that the layer works, but not as well as it should.
	Warning bool
	Detail  string
}

// limitsOf makes a time limit short only for its own trial, so that a busy host fails no other.
func limitsOf(trial string) jail.Limits {
	limits := jail.Limits{CPU: 10 * time.Second, Wall: 20 * time.Second, Output: 16 << 10}
	switch trial {
	case trialSpin:
		limits.CPU = 200 * time.Millisecond
	case trialSleep:
		limits.Wall = 300 * time.Millisecond
	}
	return limits
}

// Start starts a child that waits to be told what to try.
func Start(confinement jail.Confinement) (*jail.Child, error) {
	cmd, err := subprocess.Self(role, jail.Environment...)
	if err != nil {
		return nil, err
	}
	return jail.Start(cmd, confinement)
}

// auditor remembers the first failure of the audit itself.
type auditor struct {
	ctx      context.Context
	landlock int
	err      error
}

func (a *auditor) try(confinement jail.Confinement, trial string) (transcript jail.Transcript) {
	if a.err != nil {
		return transcript
	}
	var child *jail.Child
	if child, a.err = Start(confinement); a.err == nil {
		a.landlock = max(a.landlock, child.Landlock)
		transcript, a.err = child.Run(a.ctx, wire.Job{Source: trial, Memory: 64 << 20, Stack: 1 << 20, Results: 1 << 10}, limitsOf(trial))
	}
	return transcript
}

// Run tries every layer.
func Run(ctx context.Context) ([]Proof, error) {
	a := auditor{ctx: ctx}
	open, jailed := a.try(jail.Unconfined, trialCalls).Stdout, a.try(jail.Jailed, trialCalls).Stdout
	behindSeccomp := a.try(jail.LandlockOnly, trialCalls).Stdout
	landlock := denial(fmt.Sprintf("Landlock (version %d)", a.landlock), open, behindSeccomp, readFile, createFile)
	if a.landlock == 0 {
		landlock = Proof{Layer: "Landlock", Absent: true, Detail: "not in this kernel; seccomp denies the same"}
	}
	memory, stack := a.try(jail.Jailed, trialMemory), a.try(jail.Jailed, trialStack)
	proofs := []Proof{
		denial("seccomp", open, jailed, readFile, createFile, openSocket, execute, fork, signalProcess, signalThread, raiseLimit),
		landlock,
		{Layer: "no new privileges", Held: strings.Contains(behindSeccomp, noNewPrivileges), Detail: "the flag is set in the child"},
		{Layer: "empty environment", Held: a.try(jail.Jailed, trialEnvironment).Stdout == expectedEnvironment(), Detail: "the child sees none of the judge's variables"},
		{Layer: "memory limit", Held: subprocess.RanOutOfMemory(memory.Stderr), Detail: "a huge allocation fails"},
		{Layer: "stack limit", Held: strings.Contains(stack.Stderr, "stack overflow"), Detail: "endless recursion ends"},
		a.kill("processor limit", trialSpin, subprocess.ErrCPU, "an endless loop is killed"),
		a.kill("wall-clock limit", trialSleep, subprocess.ErrWall, "an endless sleep is killed"),
		a.kill("output limit", trialFlood, jail.ErrOutput, "endless printing is killed"),
		{Layer: "thread limit", Held: a.threadsAreBounded(), Detail: "a flood of threads ends"},
	}
	return proofs, a.err
}

func (a *auditor) kill(layer, trial string, want error, detail string) Proof {
	return Proof{Layer: layer, Held: errors.Is(a.try(jail.Jailed, trial).Killed, want), Detail: detail}
}

func (a *auditor) threadsAreBounded() bool {
	transcript := a.try(jail.Jailed, trialThreads)
	return errors.Is(transcript.Killed, subprocess.ErrThreads) || subprocess.RanOutOfMemory(transcript.Stderr)
}

// denial holds if each attempt was denied inside. One that the host denies even
// outside shows nothing about the layer, and the detail says so.
func denial(layer, outside, inside string, attempts ...string) Proof {
	deniedIn := func(report string) func(string) bool {
		return func(attempt string) bool { return strings.Contains(report, attempt+denied) }
	}
	if escaped := slices.DeleteFunc(slices.Clone(attempts), deniedIn(inside)); len(escaped) > 0 {
		return Proof{Layer: layer, Detail: "does not deny " + strings.Join(escaped, ", ")}
	}
	proven := slices.DeleteFunc(slices.Clone(attempts), deniedIn(outside))
	proof := Proof{Layer: layer, Held: true, Detail: "denies " + strings.Join(proven, ", ")}
	if len(proven) < len(attempts) {
		proof.Detail += "; the host denies the rest itself"
	}
	return proof
}
