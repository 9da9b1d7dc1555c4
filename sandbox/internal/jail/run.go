package jail

import (
	"context"
	"errors"
	"io"
	"math"
	"os"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// startBudget bounds the interpreter's own work before the snippet's time begins.
var startBudget = subprocess.Budget{CPU: 5 * time.Second, Wall: 20 * time.Second}

const (
	// residentSlack is the memory of the runtime itself.
	residentSlack = 32 << 20
	// The heap grows by aligned arenas of 64 MiB, from a random point in the first.
	addressSlack  = 128 << 20
	maxRaceReport = 1 << 20
	// reportWait is how long a child that has signed off may take to end a report of a race.
	reportWait = 2 * time.Second
)

// Limits bound one job. Its other limits are in the wire.Job.
type Limits struct {
	CPU, Wall time.Duration
	Output    int
	// MostStdout and MostStderr, if above Output, let a child print that much. The excess is dropped.
	MostStdout, MostStderr int
	// DropOutput lets a child run on beyond Output, and drops the excess.
	DropOutput bool
	// Overhead is the race detector's memory, beside the job's.
	Overhead int
	// Traced is how much a traced program may send, beside its results.
	Traced int
}

// Reasons for killing a child, beside those of subprocess.Watch.
var (
	ErrOutput   = errors.New("too much output")
	ErrResults  = errors.New("results are too large")
	ErrProtocol = errors.New("the results pipe carried nonsense")
)

// Transcript is what a child did with its job.
type Transcript struct {
	// Started says that the snippet's own code began to run.
	Started bool
	// Elapsed is the time since then, less any wait for a processor.
	Elapsed time.Duration
	Results [][]byte
	// Events tell what happened to Go tests.
	Events [][]byte
	// Progress tells where a program with counters was.
	Progress [][]byte
	// Traced are the steps of a traced program.
	Traced [][]byte
	// Last is the frame with which the child signed off, if it did.
	Last        wire.Kind
	LastPayload []byte
	// Killed is why the judge ended the child, or nil if it ended by itself.
	Killed error
	// Exit is nil for a child that Finished, whose end is not waited for.
	Exit           *os.ProcessState
	Stdout, Stderr string
	// Flood is how much a stream that may pass Limits.Output had by the end, if one did pass it.
	Flood int
	// Races is what the race detector wrote.
	Races string
}

// Run gives the child its job, and kills it before returning. It fails only when
// ctx ends or the limits cannot be applied.
func (c *Child) Run(ctx context.Context, job wire.Job, limits Limits) (Transcript, error) {
	if err := c.Cap(job.Memory+2*limits.Overhead, limits.CPU); err != nil && c.confinement != Unconfined {
		c.Discard()
		return Transcript{}, err
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	context.AfterFunc(running, c.kill)

	var helpers sync.WaitGroup
	newStream := func(most int) *stream {
		if limits.DropOutput {
			most = math.MaxInt
		}
		return &stream{limit: limits.Output, most: max(most, limits.Output), marker: []byte(job.Marker), overflow: func() { stop(ErrOutput) }}
	}
	stdout, stderr := newStream(limits.MostStdout), newStream(limits.MostStderr)
	// A broken pipe means that the child has died, which its exit status tells.
	helpers.Go(func() { _ = wire.WriteFrame(c.input, wire.Work, job.Encode()) })
	helpers.Go(func() { stdout.drain(c.stdout) })
	helpers.Go(func() { stderr.drain(c.stderr) })
	races := c.collectRaces()

	transcript := c.listen(running, stop, job.Results+limits.Traced, subprocess.Budget{
		CPU: limits.CPU, Wall: limits.Wall, Resident: job.Memory + limits.Overhead + residentSlack, Threads: guest.MaxThreads,
	})
	defer subprocess.Charge(ctx, transcript.Elapsed)
	transcript.Races = races()
	// The pipe closes only as the process exits, so this kill changes no status.
	c.kill()
	helpers.Wait()
	if transcript.Last == wire.Finished {
		go c.Discard()
	} else {
		c.Discard()
		transcript.Exit = c.cmd.ProcessState
	}
	transcript.Killed = context.Cause(running)
	transcript.Stdout, transcript.Stderr = stdout.String(), stderr.String()
	for _, s := range []*stream{stdout, stderr} {
		if s.total > s.limit && s.most > s.limit {
			transcript.Flood = max(transcript.Flood, s.total)
		}
	}
	return transcript, ctx.Err()
}

// collectRaces starts reading the race detector's pipe. The function that it returns
// waits for the child to end, lest signing off cut a report short.
func (c *Child) collectRaces() func() string {
	if c.races == nil {
		return func() string { return "" }
	}
	report := subprocess.Capture{Limit: maxRaceReport}
	var reader sync.WaitGroup
	reader.Go(func() { drain(&report, c.races) })
	return func() string {
		defer time.AfterFunc(reportWait, c.kill).Stop()
		reader.Wait()
		return report.String()
	}
}

// Cap has the kernel limit the child's memory, and its time should the watch fail.
func (c *Child) Cap(memory int, cpu time.Duration) error {
	return subprocess.Cap(c.cmd.Process.Pid, subprocess.Ceilings{MoreMemory: memory + addressSlack, CPU: startBudget.CPU + cpu})
}

func drain(to io.Writer, pipe *os.File) {
	// Wrapping hides the file's WriteTo, which would take a far larger buffer.
	_, _ = io.CopyBuffer(to, struct{ io.Reader }{pipe}, make([]byte, 4096))
}

// listen collects frames until the child signs off, dies or is stopped.
func (c *Child) listen(ctx context.Context, stop context.CancelCauseFunc, room int, budget subprocess.Budget) (t Transcript) {
	began := time.Now()
	unwatch := c.watch(ctx, stop, startBudget)
	defer func() { unwatch() }()
	for {
		kind, payload, err := wire.ReadFrame(c.frames, room)
		room -= len(payload) + wire.HeaderSize
		switch {
		case errors.Is(err, wire.ErrOversized):
			stop(ErrResults)
			return t
		case err != nil:
			return t
		case kind == wire.Started && !t.Started:
			t.Started = true
			c.chargeStart(ctx, began)
			elapsed := subprocess.Stopwatch(ctx, c.cmd.Process.Pid)
			defer func() { t.Elapsed = elapsed() }()
			unwatch()
			unwatch = c.watch(ctx, stop, budget)
		case kind == wire.Event && t.Started:
			t.Events = append(t.Events, payload)
		case kind == wire.Progressed && t.Started:
			t.Progress = append(t.Progress, payload)
		case kind == wire.Traced && t.Started:
			t.Traced = append(t.Traced, payload)
		case kind == wire.Result && t.Started:
			t.Results = append(t.Results, payload)
		case kind >= wire.Finished && kind <= wire.Opaque:
			t.Last, t.LastPayload = kind, payload
			return t
		default:
			stop(ErrProtocol)
			return t
		}
	}
}

// watch holds the child to a budget until the returned function is called.
func (c *Child) watch(ctx context.Context, stop context.CancelCauseFunc, budget subprocess.Budget) func() {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := subprocess.Watch(ctx, c.cmd.Process.Pid, budget); ctx.Err() == nil {
			stop(err)
		}
	}()
	return func() { cancel(); <-done }
}
