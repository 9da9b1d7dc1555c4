package subprocess

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
)

// Usage is what a running process has taken so far.
type Usage struct {
	CPU               time.Duration
	Threads           int
	Virtual, Resident int // bytes
}

// Budget bounds a process under Watch. A zero field sets no bound.
type Budget struct {
	CPU, Wall         time.Duration
	Resident, Threads int
}

// The ways in which a process can exceed its Budget.
var (
	ErrCPU     = errors.New("out of processor time")
	ErrWall    = errors.New("out of time")
	ErrMemory  = errors.New("out of memory")
	ErrThreads = errors.New("too many threads")
)

const (
	pollInterval = 10 * time.Millisecond
	// maxDelay is how many times its wall limit a process may take on a busy host.
	maxDelay = 30
)

// unwatched is how long a process is left alone. Most have ended by then, and reading
// /proc would slow them, and make the kernel slow to reap them.
const unwatched = 10 * time.Millisecond

// Watch returns when the process exceeds its budget, or when ctx ends. Time spent
// waiting for a processor is not the process's doing, so neither a busy host nor
// holding its job back makes it late.
func Watch(ctx context.Context, pid int, budget Budget) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(unwatched):
	}
	clock, queuedBefore := Clock(ctx), timeQueued(pid)
	before, _ := Measure(pid)
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
		}
		// Where usage cannot be read it stays zero, and the wall clock alone decides.
		now, _ := Measure(pid)
		elapsed := clock()
		switch {
		case exceeds(now.Resident, budget.Resident):
			return ErrMemory
		case exceeds(now.Threads, budget.Threads):
			return ErrThreads
		case exceeds(now.CPU-before.CPU, budget.CPU):
			return ErrCPU
		case exceeds(elapsed, maxDelay*budget.Wall),
			exceeds(elapsed, budget.Wall) && exceeds(elapsed-(timeQueued(pid)-queuedBefore), budget.Wall):
			return ErrWall
		}
	}
}

func exceeds[T int | time.Duration](used, bound T) bool { return bound > 0 && used > bound }

// Ceilings are limits that the kernel enforces, behind those of Watch.
type Ceilings struct {
	// MoreMemory is how far the address space may grow; 0 sets no limit.
	MoreMemory int
	// CPU is rounded up to whole seconds; 0 sets no limit.
	CPU time.Duration
	// FileSize is the largest file that may be written; 0 allows none.
	FileSize int
}

// RanOutOfMemory reports whether a Go process's dying words blame its memory or stack.
func RanOutOfMemory(report string) bool {
	phrases := []string{"out of memory", "cannot allocate", "stack overflow", "thread exhaustion"}
	return LackedThreads(report) || slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(report, phrase) })
}

// LackedThreads reports whether a Go process's dying words say that the system refused it a thread.
func LackedThreads(report string) bool {
	return strings.Contains(report, "pthread_create failed") || strings.Contains(report, "failed to create new OS thread")
}

// Stopwatch returns a function, to be called once, that gives the time since now,
// less what the process spent waiting for a processor once it was watched.
func Stopwatch(ctx context.Context, pid int) func() time.Duration {
	clock, queuedBefore := Clock(ctx), make(chan time.Duration, 1)
	watched := time.AfterFunc(unwatched, func() { queuedBefore <- timeQueued(pid) })
	return func() time.Duration {
		if watched.Stop() {
			return clock()
		}
		before := <-queuedBefore
		return max(0, clock()-max(0, timeQueued(pid)-before))
	}
}
