package analysis

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/subprocess"
)

// The bounds of one task. The largest honest snippet needs a small part of each.
const (
	maxCPU      = 2 * time.Second
	maxWall     = 5 * time.Second
	maxResident = 256 << 20
	maxStack    = 64 << 20
	maxFault    = 4 << 10
	// A worker that a task has left larger than this is replaced.
	maxIdleResident = 80 << 20
	// An abandoned task may finish within this, which saves starting a new worker.
	cancelGrace = 50 * time.Millisecond
	// A briefTask is charged by the clock, which is quicker to read than its usage.
	briefTask = 20 * time.Millisecond
)

func taskBudget() subprocess.Budget {
	return subprocess.Budget{CPU: maxCPU, Wall: maxWall, Resident: maxResident}
}

var errStalledLowering = errors.New("lowering did not finish")

// process is the judge's handle on one worker.
type process struct {
	cmd     *exec.Cmd
	budget  subprocess.Budget
	tasks   *gob.Encoder
	replies *gob.Decoder
	// measured is the worker's processor time when that was last read.
	measured time.Duration
	// sinceSized is how long it has worked since its size was last read.
	sinceSized time.Duration
	// pipe ends where a task's room for replies does.
	pipe   io.LimitedReader
	stderr subprocess.Capture
}

func startProcess(t terms) (*process, error) {
	cmd, err := subprocess.Self(t.role, "GOMAXPROCS=1", "GOGC=300", "TZ=UTC", "GODEBUG=containermaxprocs=0,decoratemappings=0")
	if err != nil {
		return nil, err
	}
	p := &process{cmd: cmd, budget: t.budget, stderr: subprocess.Capture{Limit: 2 << 10}}
	cmd.Stderr = &p.stderr
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	if err := subprocess.Start(cmd); err != nil {
		return nil, fmt.Errorf("starting the analysis process: %w", err)
	}
	if t.yielding {
		_ = subprocess.Yield(cmd.Process.Pid) // At its usual priority it is still bounded.
	}
	p.tasks, p.replies = gob.NewEncoder(stdin), gob.NewDecoder(&p.pipe)
	p.pipe = io.LimitedReader{R: stdout, N: maxOtherReply}
	var started reply
	if err = p.replies.Decode(&started); err == nil && started.Unconfined != "" && hostHasJail() {
		err = errors.New(started.Unconfined)
	}
	if err != nil {
		p.end()
		return nil, fmt.Errorf("starting the analysis process: %w: %s", err, &p.stderr)
	}
	// Where the kernel sets no ceilings, each task's watch still holds.
	_ = subprocess.Cap(cmd.Process.Pid, subprocess.Ceilings{MoreMemory: 2 * maxResident})
	return p, nil
}

func (p *process) kill() { _ = p.cmd.Process.Kill() }

func (p *process) end() {
	if p.cmd.ProcessState == nil {
		p.kill()
		_ = p.cmd.Wait() // Its exit status is read from ProcessState.
	}
}

func (p *process) alive() bool {
	return p.cmd.ProcessState == nil && !subprocess.Ended(p.cmd.Process.Pid)
}

// fit reports whether the worker is alive and small enough to keep. It cannot grow much without working for a while.
func (p *process) fit() bool {
	if alive := p.alive(); !alive || p.sinceSized < briefTask {
		return alive
	}
	p.sinceSized = 0
	usage, err := subprocess.Measure(p.cmd.Process.Pid)
	return errors.Is(err, errors.ErrUnsupported) || usage.Virtual > 0 && usage.Resident <= maxIdleResident
}

// perform ends the worker if the task outruns its bounds.
func (p *process) perform(ctx context.Context, t task) (reply, error) {
	watching, unwatch := context.WithCancel(context.Background())
	defer context.AfterFunc(ctx, func() { time.AfterFunc(cancelGrace, unwatch) })()
	defer p.charge(ctx, time.Now())
	answered := make(chan struct{})
	var answer reply
	var lowering bool
	var err error
	go func() {
		answer, lowering, err = p.exchange(t)
		close(answered)
		unwatch()
	}()
	overrun := subprocess.Watch(watching, p.cmd.Process.Pid, p.budget)
	select {
	case <-answered:
	default:
		p.kill()
		<-answered
		err = errors.Join(err, overrun)
	}
	if err != nil {
		p.end()
		return p.failure(ctx, lowering, overrun)
	}
	switch {
	case answer.TooLarge && lowering:
		return reply{}, errStalledLowering
	case answer.TooLarge:
		return refusal(fmt.Sprintf("this code is too complex: what is made of it would be larger than %d MiB", t.room()>>20)), nil
	case answer.Fault != "":
		return reply{}, errors.New(plaintext.Shorten(answer.Fault, maxFault))
	}
	return answer, nil
}

// charge counts a task's processor time toward its job's allowance.
func (p *process) charge(ctx context.Context, began time.Time) {
	spent := time.Since(began)
	p.sinceSized += spent
	if spent > briefTask {
		usage, _ := subprocess.Measure(p.cmd.Process.Pid) // Where it cannot be read, the task is free.
		if state := p.cmd.ProcessState; state != nil {
			usage.CPU = state.UserTime() + state.SystemTime()
		}
		spent, p.measured = max(0, min(spent, usage.CPU-p.measured)), usage.CPU
	}
	subprocess.ChargeBuilding(ctx, spent)
}

func (p *process) exchange(t task) (answer reply, lowering bool, err error) {
	p.pipe.N = int64(t.room() + signalRoom)
	for err = p.tasks.Encode(t); err == nil; lowering = true {
		answer = reply{}
		if err = p.replies.Decode(&answer); !answer.Progress {
			break
		}
	}
	return answer, lowering, err
}

// failure tells source that exhausted the worker from a fault of the judge's.
func (p *process) failure(ctx context.Context, lowering bool, overrun error) (reply, error) {
	exhausted := !errors.Is(overrun, context.Canceled) || subprocess.RanOutOfMemory(p.stderr.String())
	switch {
	case ctx.Err() != nil:
		return reply{}, ctx.Err()
	case subprocess.LackedThreads(p.stderr.String()):
		// No source makes it start threads, so the host is short of them.
	case lowering:
		return reply{}, errStalledLowering
	case exhausted:
		return refusal("this code is too complex to check: its types, constants or nesting take too much time or memory"), nil
	}
	return reply{}, fmt.Errorf("the analysis process ended with %s: %s", p.cmd.ProcessState, &p.stderr)
}
