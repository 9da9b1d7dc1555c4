package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// The baseline is timed before, between and after a crowd's turns, with the server idle.
	baselinesBeside = 5

	loopers = 10

	students = 200
	arrival  = 5 * time.Second
)

var refusedJobs = regexp.MustCompile(`(?m)^judge_queue_refused_total.* [1-9].*`)

// loops times correct Runs while other people's code loops for ever.
func (b *bench) loops(ctx context.Context) error {
	return b.crowd(ctx, fmt.Sprint("beside ", loopers, " endless loops"), loopers, 100, func(s *server, users []*server) (runs timings, _ error) {
		looping, stop := context.WithCancel(ctx)
		defer stop()
		group, failed := errgroup.WithContext(ctx)
		var answered atomic.Int32
		for i, user := range users {
			if i%2 == 0 {
				// These wait for the compiler, so that builds and compiled loops are in the way too.
				user.query = ""
			}
			group.Go(func() error {
				for {
					switch err := user.send(looping, "run", endless); {
					case errors.Is(err, context.Canceled):
						return nil
					case err != nil:
						return err
					}
					answered.Add(1)
				}
			})
		}
		group.Go(func() (err error) {
			defer stop()
			for began := time.Now(); err == nil && (len(runs) == 0 || time.Since(began) < b.looping); time.Sleep(afterRun) {
				err = runs.time(func() error { return s.send(failed, "run", correct) })
			}
			return err
		})
		err := group.Wait()
		b.detail("correct: %s; %d endless loops were answered", runs, answered.Load())
		return runs, err
	})
}

// room times the correct Runs among those of a class that presses Run all at once.
func (b *bench) room(ctx context.Context) error {
	shares := []struct {
		code    variant
		percent int
	}{{correct, 20}, {wrong, 60}, {mistyped, 15}, {endless, 5}}
	random := rand.New(rand.NewPCG(1, 0))
	return b.crowd(ctx, fmt.Sprint("among ", students, " students in ", arrival), students, 50, func(_ *server, users []*server) (timings, error) {
		var group errgroup.Group
		times := make([]timings, len(shares))
		for i, share := range shares {
			senders := users[:students*share.percent/100]
			users = users[len(senders):]
			delays := make([]time.Duration, len(senders))
			for j := range delays {
				delays[j] = time.Duration(random.Int64N(int64(arrival)))
			}
			group.Go(func() (err error) {
				if times[i], err = runOnceEach(ctx, senders, delays, share.code); err == nil {
					b.detail("%s: %s, worst %.1f ms", share.code.name, times[i], times[i].percentile(100))
				}
				return err
			})
		}
		err := group.Wait()
		return times[0], err
	})
}

func runOnceEach(ctx context.Context, users []*server, delays []time.Duration, code variant) (timings, error) {
	var group errgroup.Group
	times := make([]timings, len(users))
	for i, user := range users {
		group.Go(func() error {
			time.Sleep(delays[i])
			return times[i].time(func() error { return user.send(ctx, "run", code) })
		})
	}
	err := group.Wait()
	return slices.Concat(times...), err
}

// crowd compares a percentile of the times that a turn returns with the baseline's median.
func (b *bench) crowd(ctx context.Context, name string, size, percentile int, turn func(*server, []*server) (timings, error)) error {
	s, err := b.startFresh(ctx, fmt.Sprint("crowd", size))
	if err != nil {
		return err
	}
	defer s.stop()
	users, err := s.addUsers(ctx, size)
	if err != nil {
		return err
	}
	if err := s.send(ctx, "run", correct); err != nil {
		return err
	}
	var baseline, runs timings
	for i := 0; ; i++ {
		if err := s.awaitIdle(ctx); err != nil {
			return err
		}
		if err := b.timeBaseline(ctx, &baseline, baselinesBeside); err != nil {
			return err
		}
		if i >= b.turns {
			break
		}
		times, err := turn(s, users)
		if err != nil {
			return err
		}
		runs = append(runs, times...)
	}
	label := map[int]string{50: "the median", 100: "the worst"}[percentile]
	b.compare(fmt.Sprintf("Run, correct, %s: %s of %d", name, label, len(runs)), runs.percentile(percentile), baseline.median(), 1)
	// A crowd is quick to serve if part of it is turned away, and a check that is refused shows in no answer.
	metrics, err := s.metrics(ctx)
	if refused := refusedJobs.Find(metrics); refused != nil {
		return fmt.Errorf("the server refused jobs: %s", refused)
	}
	return err
}
