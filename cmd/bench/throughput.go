package main

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// afterRun is a pause in which the server starts its next spare process.
const afterRun = 50 * time.Millisecond

// clients is enough to keep every processor busy.
func clients() int { return 2 * runtime.NumCPU() }

func (b *bench) throughput(ctx context.Context) error {
	s, err := b.startFresh(ctx, "throughput")
	if err != nil {
		return err
	}
	defer s.stop()
	const turns = 3
	var baseline, runs float64
	for range turns {
		built, err := b.rate(func() error { return b.baseline(ctx, freshSolution()) })
		if err != nil {
			return err
		}
		ran, err := b.rate(func() error { return s.judge(ctx, "run", freshSolution()) })
		if err != nil {
			return err
		}
		baseline, runs = baseline+built/turns, runs+ran/turns
		time.Sleep(afterRun)
	}
	b.ratio(fmt.Sprintf("Runs a second, from %d clients", clients()), figure(runs), figure(baseline), runs/baseline, 12)
	return nil
}

// rate is how often a second the clients finish work, over one burst.
func (b *bench) rate(work func() error) (float64, error) {
	start := time.Now()
	var done atomic.Int64
	err := inParallel(func() bool { return time.Since(start) < b.burst }, func() error {
		done.Add(1)
		return work()
	})
	return float64(done.Load()) / time.Since(start).Seconds(), err
}

func inParallel(more func() bool, work func() error) error {
	var group errgroup.Group
	for range clients() {
		group.Go(func() (err error) {
			for err == nil && more() {
				err = work()
			}
			return err
		})
	}
	return group.Wait()
}
