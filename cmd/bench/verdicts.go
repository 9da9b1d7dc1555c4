package main

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// Pauses in which the server finishes its own work, so that neither side pays for the other's.
const (
	afterRun    = 50 * time.Millisecond
	afterSubmit = 500 * time.Millisecond
)

// clients is enough to keep every processor busy.
func clients() int { return 2 * runtime.NumCPU() }

func (b *bench) latency(ctx context.Context) error {
	s, err := b.startFresh(ctx, "latency")
	if err != nil {
		return err
	}
	defer s.stop()
	var baseline, run, submit, completion timings
	// One round more, which warms every cache and is dropped.
	for range b.rounds + 1 {
		solution := freshSolution()
		if err := baseline.time(func() error { return b.baseline(ctx, solution) }); err != nil {
			return err
		}
		if err := run.time(func() error { return s.judge(ctx, "run", solution) }); err != nil {
			return err
		}
		time.Sleep(afterRun)
		if err := submit.time(func() error { return s.judge(ctx, "submit", freshSolution()) }); err != nil {
			return err
		}
		time.Sleep(afterSubmit)
		if err := completion.time(func() error { return s.complete(ctx, freshSolution()) }); err != nil {
			return err
		}
	}
	faster := func(t timings) string {
		return fmt.Sprintf("%.1f× faster", baseline[1:].percentile(50)/t.percentile(50))
	}
	b.row("go build, then run", baseline[1:].String(), "")
	b.row("Run", run[1:].String(), faster(run[1:]))
	b.row("Submit", submit[1:].String(), faster(submit[1:]))
	b.row("Completion", completion[1:].String(), fmt.Sprintf("%.2f× a Run's time", completion[1:].percentile(50)/run[1:].percentile(50)))
	return nil
}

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
	b.row("go build, then run", fmt.Sprintf("%.1f a second", baseline), "")
	b.row("Run", fmt.Sprintf("%.1f a second", runs), fmt.Sprintf("%.1f× as many", runs/baseline))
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
