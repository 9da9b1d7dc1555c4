package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"
)

const (
	// One verdict in this many is a Submit, and so is stored and confirmed natively.
	submitEvery = 50
	settle      = 2 * time.Second
)

func (b *bench) memory(ctx context.Context) error {
	s, err := b.startFresh(ctx, "memory")
	if err != nil {
		return err
	}
	defer s.stop()
	const stages = 5
	heading := []string{"Sample", "Processes", "PSS", "Sum of RSS"}
	for stage := 1; stage <= stages; stage++ {
		var count, given atomic.Int64
		err := inParallel(func() bool { return count.Add(1) <= int64(b.verdicts/stages) }, func() error {
			if given.Add(1)%submitEvery == 0 {
				return s.judge(ctx, "submit", freshSolution())
			}
			return s.judge(ctx, "run", freshSolution())
		})
		if err != nil {
			return err
		}
		family := s.idleFamily()
		b.row(heading, fmt.Sprint("After ", stage*(b.verdicts/stages), " verdicts"), fmt.Sprint(len(family)), memoryOf(family, "Pss:"), memoryOf(family, "Rss:"))
	}
	return nil
}

// idleFamily waits until no child has come or gone for a while, and lists the
// server and its children.
func (s *server) idleFamily() (pids []string) {
	for last := "none yet"; last != fmt.Sprint(pids); time.Sleep(settle) {
		last, pids = fmt.Sprint(pids), s.family()
	}
	return pids
}

func memoryOf(pids []string, field string) string {
	total := 0
	for _, pid := range pids {
		rollup, _ := os.ReadFile("/proc/" + pid + "/smaps_rollup")
		_, rest, _ := strings.Cut(string(rollup), "\n"+field)
		var kibibytes int
		if _, err := fmt.Sscan(rest, &kibibytes); err != nil {
			return "not readable"
		}
		total += kibibytes
	}
	return fmt.Sprintf("%d MiB", total>>10)
}
