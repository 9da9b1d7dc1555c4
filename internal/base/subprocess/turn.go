package subprocess

import (
	"context"
	"os"
	"syscall"
)

// Work is what is known of a process before it starts.
type Work uint8

// The kinds of work.
const (
	// Unknown work may end at once or never.
	Unknown Work = iota
	// Heavy work, such as compiling, makes its job a long one at once.
	Heavy
	// Timed work reads the clock, so a pause could change its result. It may wait to start, but is never paused.
	Timed
)

// A Turn is a job's leave to run one process.
type Turn struct {
	job     *job // nil if nothing holds the process back
	work    Work
	granted chan struct{}
	process *os.Process
	// resident is the process's memory when it was last paused.
	resident int
}

// AwaitTurn returns once ctx's job, if it has one, may start a process. The Turn must be ended.
func AwaitTurn(ctx context.Context, work Work) (*Turn, error) {
	j := jobOf(ctx)
	if j == nil {
		return &Turn{}, nil
	}
	t := &Turn{job: j, work: work, granted: make(chan struct{})}
	j.cores.change(func() {
		if j.wanted = append(j.wanted, t); work == Heavy {
			j.ran = max(j.ran, shortJob)
		}
		if j.ended {
			j.allow(true)
		}
	})
	select {
	case <-t.granted:
		return t, nil
	case <-ctx.Done():
		t.End()
		return nil, ctx.Err()
	}
}

// Attach names the process, which from now on is paused whenever its job is held back.
func (t *Turn) Attach(process *os.Process) {
	if t.job == nil {
		return
	}
	t.job.cores.mu.Lock()
	defer t.job.cores.mu.Unlock()
	if t.process = process; t.job.held {
		t.signal()
	}
}

// End says that the process has ended.
func (t *Turn) End() {
	if j := t.job; j != nil {
		j.cores.change(func() { j.turns, j.wanted = without(j.turns, t), without(j.wanted, t) })
	}
}

// signal pauses or resumes the process, as its job is held or not. It can fail only if the process has ended.
func (t *Turn) signal() {
	switch {
	case t.process == nil:
	case t.job.held:
		_ = t.process.Signal(syscall.SIGSTOP)
		usage, _ := Measure(t.process.Pid)
		t.resident = usage.Resident
	default:
		_ = t.process.Signal(syscall.SIGCONT)
	}
}
