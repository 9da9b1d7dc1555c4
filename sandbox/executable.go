package sandbox

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/sandbox/internal/codec"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/native"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// interpreterOverhead is how many times a run's memory the interpreter gets.
const interpreterOverhead = 2

// Executable is a program ready to run on one engine, any number of times, also
// at once.
type Executable struct {
	sandbox *Sandbox
	program Program
	binary  *native.Binary // nil on the interpreter
	// seen learns how each run of an inspection ended.
	inspection Inspection
	seen       func(*Stop)
	marked     [256]atomic.Bool
}

// Close frees the compiled program.
func (e *Executable) Close() {
	if e.binary != nil {
		e.binary.Close()
	}
}

// Run runs the batch in a fresh process, which is dead when Run returns. Whatever
// the program does is in the Outcome; an error is the judge's fault, or ctx's.
func (e *Executable) Run(ctx context.Context, batch Batch) (Outcome, error) {
	batch.Limits = e.inspection.widen(batch.Limits.withDefaults())
	job, err := e.job(batch)
	if err != nil {
		return Outcome{}, err
	}
	if job.Memory <= 0 {
		return Outcome{Stop: outOfMemory(batch.Limits)}, nil
	}
	turn, err := subprocess.AwaitTurn(ctx, e.work())
	if err != nil {
		return Outcome{}, err
	}
	defer turn.End()
	child, done, err := e.start()
	if err != nil {
		return Outcome{}, fmt.Errorf("%w: starting a jailed process: %w", ErrHostLimit, err)
	}
	defer done()
	child.RunIn(turn)
	child.Feed(batch.Stdin)
	limits := jail.Limits{CPU: batch.Limits.CPU, Wall: batch.Limits.Wall, Output: e.outputLimit(batch)}
	limits.MostStderr = batch.Limits.Ignored
	if len(e.program.Entries) > 0 && !slices.ContainsFunc(batch.Calls, e.prints) {
		limits.MostStdout = batch.Limits.Ignored
	}
	e.inspection.instruct(&job, &limits)
	e.allowForTracing(&job, &limits)
	transcript, err := child.Run(ctx, job, limits)
	if err == nil {
		err = e.hostsFault(ctx, job, transcript)
	}
	if err != nil {
		return Outcome{}, err
	}
	if e.program.Traced != nil {
		return e.tracedOutcome(batch, job, transcript)
	}
	outcome, err := e.outcome(batch, job, transcript)
	e.allowRerun(outcome, batch, transcript.Killed)
	if err == nil && e.seen != nil {
		e.seen(outcome.Stop)
	}
	return outcome, err
}

func (e *Executable) start() (child *jail.Child, done func(), err error) {
	switch environment, usual := e.environment(); {
	case e.binary != nil:
		child, err = e.startBinary(environment)
	case !usual:
		child, err = startInterpreter(e.sandbox.confinement, environment)
	default:
		taken, err := e.sandbox.interpreters.take()
		return taken.Child, taken.done, err
	}
	return child, func() {}, err
}

func (e *Executable) startBinary(environment []string) (*jail.Child, error) {
	if e.inspection != ForRaces {
		cmd := e.binary.Command(wire.ResultFD + 1)
		cmd.Env = environment
		return jail.Start(cmd, e.sandbox.confinement)
	}
	cmd := e.binary.Command(wire.RaceFD + 1)
	cmd.Env = slices.Concat(environment, raceEnvironment)
	child, err := jail.StartWithRaceDetector(cmd, e.sandbox.confinement)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoRaceDetector, err)
	}
	return child, nil
}

func (e *Executable) job(batch Batch) (wire.Job, error) {
	job := wire.Job{
		Seed: batch.Seed, Marker: "\x00" + rand.Text(),
		Memory: batch.Limits.Memory, Stack: batch.Limits.Memory / 4, Results: batch.Limits.Results, Unwatched: batch.Unwatched,
		Bunched: batch.Bunched, Calls: make([]wire.Call, 0, len(batch.Calls)),
	}
	if e.binary == nil {
		job.Source = e.program.Lowered
		job.Memory *= interpreterOverhead
		job.Stack *= interpreterOverhead
	} else {
		job.Memory -= e.binary.StaticMemory
	}
	for i, call := range batch.Calls {
		if call.Entry < 0 || call.Entry >= len(e.program.Entries) {
			return wire.Job{}, fmt.Errorf("the program has no entry %d", call.Entry)
		}
		args, err := codec.Encode(call.Args, e.program.Entries[call.Entry].Params)
		if err != nil {
			return wire.Job{}, fmt.Errorf("arguments of call %d: %w", i, err)
		}
		mark := i > 0 && (call.KeepOutput || batch.Calls[i-1].KeepOutput)
		job.Calls = append(job.Calls, wire.Call{Entry: call.Entry, Repeat: call.repeats(), Seed: call.Seed, Mark: mark, Args: args})
	}
	return job, nil
}

func (e *Executable) outcome(batch Batch, job wire.Job, t jail.Transcript) (Outcome, error) {
	crash := cutCrash(&t)
	stop, explained := stopOf(t, crash, batch.Limits, e.binary == nil)
	if e.inspection == 0 {
		stop = flooded(stop, t)
	}
	if e.inspection == ForRaces {
		stop, explained = underDetector(t, stop, explained, batch.Limits), true
	}
	if !explained {
		return Outcome{}, fmt.Errorf("the jailed process ended unexpectedly: %s", t.Exit)
	}
	outcome := Outcome{Elapsed: t.Elapsed, progress: t.Progress}
	if len(e.program.Entries) == 0 {
		outcome.Stop, outcome.Stdout, outcome.Stderr = stop, t.Stdout, t.Stderr
		if t.Last == wire.Finished {
			outcome.Steps = e.finished(t.LastPayload)
		}
		return outcome, nil
	}
	var err error
	outcome.Calls, err = e.decode(batch, t.Results)
	outcome.Calls = e.addPrinted(batch.Calls, outcome.Calls, &t)
	switch {
	case err != nil:
		outcome.Stop = badResults(err, batch.Limits)
	case stop != nil:
		outcome.Stop = stop
	case t.Last != wire.Finished || len(outcome.Calls) < len(batch.Calls):
		outcome.Stop = badResults(codec.ErrMalformed, batch.Limits)
	default:
		outcome.Steps = e.finished(t.LastPayload)
	}
	outcome.shareOutput(batch.Calls, job, t)
	if len(t.Events) > 0 {
		outcome.Stop = cmp.Or(outcome.readTests(job, t), outcome.Stop)
	}
	return outcome, nil
}

// decode returns the results up to the first that is refused.
func (e *Executable) decode(batch Batch, payloads [][]byte) (results []CallResult, _ error) {
	calls, decoder := batch.Calls, codec.Decoder{Room: batch.Limits.Results / bytesPerValue}
	results = slices.Grow(results, min(len(payloads), len(calls)))
	for i, payload := range payloads {
		if i == len(calls) {
			return results, codec.ErrMalformed
		}
		sent := e.program.Entries[calls[i].Entry].Results
		if e.prints(calls[i]) {
			sent = sent[:len(sent)-1]
		}
		samples, err := decoder.Samples(payload, sent, calls[i].repeats())
		if err != nil {
			return results, err
		}
		results = append(results, CallResult{Samples: samples})
	}
	return results, nil
}
