package audit

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"sync"
	"syscall"

	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

const (
	// roomThreads is more than a run on one processor needs.
	roomThreads = guest.MaxThreads / 4
	// roomMargin keeps the jail's own limit out of the trial, whose threads have large stacks.
	roomMargin = 1 << 30
	hadRoom    = "there is room"
)

// Room returns an error unless the host lets a child have this much memory, and a run's threads.
func Room(ctx context.Context, confinement jail.Confinement, memory int) error {
	child, err := Start(confinement)
	if err != nil {
		return err
	}
	job := wire.Job{Source: fmt.Sprint(trialRoom, " ", memory), Memory: memory + roomMargin, Stack: 1 << 20, Results: 1 << 10}
	transcript, err := child.Run(ctx, job, limitsOf(trialRoom))
	if err == nil && transcript.Stdout != hadRoom {
		return errors.New(transcript.Stdout + transcript.Stderr)
	}
	return err
}

// takeRoom touches none of the memory, so that it takes no time.
func takeRoom(memory string) {
	var started sync.WaitGroup
	for range roomThreads {
		started.Add(1)
		go func() {
			runtime.LockOSThread()
			started.Done()
			select {}
		}()
	}
	started.Wait()
	size, _ := strconv.Atoi(memory)
	if _, err := syscall.Mmap(-1, 0, size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON); err != nil {
		fmt.Printf("asking for %d MiB: %v", size>>20, err)
		return
	}
	fmt.Print(hadRoom)
}
