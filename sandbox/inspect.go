package sandbox

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/native"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// ErrNoRaceDetector reports that this host cannot build or start a program with the race detector.
var ErrNoRaceDetector = errors.New("the race detector is not available")

// Inspection is a fault of concurrent code that a run can look for. The zero Inspection looks for none.
type Inspection uint8

const (
	// ForLeaks stops a run, as Leaked, after a call that leaves a goroutine in the user's code.
	ForLeaks Inspection = iota + 1
	// ForRaces runs under Go's race detector, and stops, as Raced, at the first data race.
	ForRaces
)

// What an inspected run gets in place of its batch's limits.
const (
	inspectionSlowdown = 10
	minInspectionCPU   = 10 * time.Second
	maxInspectionCPU   = 30 * time.Second
	inspectionWaiting  = 10 * time.Second
	// The detector keeps a shadow of the heap, and a history for each goroutine.
	shadowPerByte = 3
	historyMemory = 256 << 20
)

// raceEnvironment ends the run at the first race, and leaves the C library one arena of 64 MiB.
var raceEnvironment = []string{"GORACE=halt_on_error=1 atexit_sleep_ms=0 history_size=2", "MALLOC_ARENA_MAX=1"}

// PrepareRaceDetector starts preparing the race detector in the background, behind the native engine.
func (s *Sandbox) PrepareRaceDetector() { s.raceCompiler.current() }

// WaitRaceDetector returns nil once the race detector is ready. Its error wraps
// ErrNoRaceDetector, with the reason, if that will never be.
func (s *Sandbox) WaitRaceDetector(ctx context.Context) error {
	_, err := s.raceCompiler.current().wait(ctx)
	return err
}

// Inspect returns a compiled program in a form whose runs look for a fault, and
// tell seen how each ended. It must be closed, and is of no use once e is.
//
// Such runs are slower, so they get wider limits than their batches ask for, and
// any other Stop says nothing of the program. Inspect and Run fail with
// ErrNoRaceDetector where the host cannot look for races.
func (e *Executable) Inspect(ctx context.Context, inspection Inspection, seen func(*Stop)) (*Executable, *Stop, error) {
	if e.binary == nil {
		return nil, nil, errors.New("only compiled programs can be inspected")
	}
	shared := *e.binary
	shared.Close = func() {}
	inspected := &Executable{sandbox: e.sandbox, program: e.program, binary: &shared, inspection: inspection, seen: seen}
	if inspection != ForRaces {
		return inspected, nil, nil
	}
	var err error
	inspected.binary, err = e.sandbox.raceCompiler.compile(ctx, e.program.Files)
	if refusal, ok := errors.AsType[*native.Refusal](err); ok {
		stop := refused(refusal)
		seen(stop)
		return nil, stop, nil
	}
	if err != nil {
		return nil, nil, err
	}
	return inspected, nil, nil
}

func (i Inspection) widen(l Limits) Limits {
	if i != 0 {
		l.CPU = max(l.CPU, min(max(inspectionSlowdown*l.CPU, minInspectionCPU), maxInspectionCPU))
		l.Wall = max(l.Wall, l.CPU+inspectionWaiting)
	}
	return l
}

// instruct tells the child and its jail what to look for.
func (i Inspection) instruct(job *wire.Job, limits *jail.Limits) {
	limits.DropOutput = i != 0
	switch i {
	case ForLeaks:
		job.LeakFile = gosource.UserFile
	case ForRaces:
		job.Linger, job.Stack = true, 2*job.Stack
		limits.Overhead = shadowPerByte*job.Memory + historyMemory
	}
}

// underDetector gives the Stop of a run with the race detector. A race outranks
// whatever else happened, and the detector writes anything else only as it gives up for lack of room.
func underDetector(t jail.Transcript, stop *Stop, explained bool, limits Limits) *Stop {
	if race := raced(t.Races); race != nil {
		return race
	}
	if t.Races != "" || !explained {
		return outOfMemory(limits)
	}
	return stop
}
