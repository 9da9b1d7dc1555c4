package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// The baseline is timed before, between and after a crowd's turns, with the server idle.
	baselinesBeside = 5

	loopers = 10
	// leastLooping is the shortest that a turn of endless loops lasts.
	leastLooping = 10 * time.Second

	students = 200
	arrival  = 5 * time.Second
)

// loops times correct Runs while other people's code loops for ever.
func (b *bench) loops(ctx context.Context) error {
	return b.crowd(ctx, fmt.Sprint("beside ", loopers, " endless loops"), loopers, func(s *server, users []*server) (runs timings, _ error) {
		looping, stop := context.WithCancel(ctx)
		defer stop()
		group, failed := errgroup.WithContext(ctx)
		var answered atomic.Int32
		for _, user := range users {
			group.Go(func() error {
				for first := true; ; first = false {
					if err := user.send(looping, "run", endless); looping.Err() != nil {
						return nil
					} else if err != nil {
						return err
					} else if first {
						answered.Add(1)
					}
				}
			})
		}
		group.Go(func() (err error) {
			defer stop()
			for began := time.Now(); err == nil && (answered.Load() < loopers || time.Since(began) < leastLooping); time.Sleep(afterRun) {
				err = runs.time(func() error { return s.send(failed, "run", correct) })
			}
			return err
		})
		err := group.Wait()
		return runs, err
	})
}

// room times the correct Runs among those of a class that presses Run all at once.
func (b *bench) room(ctx context.Context) error {
	twenty := slices.Concat(slices.Repeat([]variant{correct}, 4), slices.Repeat([]variant{wrong}, 12), slices.Repeat([]variant{mistyped}, 3), []variant{endless})
	random := rand.New(rand.NewPCG(1, 0))
	return b.crowd(ctx, fmt.Sprint("among ", students, " students in ", arrival), students, func(_ *server, users []*server) (timings, error) {
		var group errgroup.Group
		times := make([]timings, len(users))
		var timed []int
		for i, user := range users {
			v, delay := twenty[i%len(twenty)], time.Duration(random.Int64N(int64(arrival)))
			if v == correct {
				timed = append(timed, i)
			}
			group.Go(func() error {
				time.Sleep(delay)
				return times[i].time(func() error { return user.send(ctx, "run", v) })
			})
		}
		err := group.Wait()
		var runs timings
		for _, i := range timed {
			runs = append(runs, times[i]...)
		}
		return runs, err
	})
}

// crowd compares the times that a turn returns with the baseline's median.
func (b *bench) crowd(ctx context.Context, name string, size int, turn func(*server, []*server) (timings, error)) error {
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
		if i >= max(1, b.turns) {
			break
		}
		times, err := turn(s, users)
		if err != nil {
			return err
		}
		runs = append(runs, times...)
	}
	b.row(baselineName, baseline.String(), "")
	for _, p := range []int{50, 100} {
		label := map[int]string{50: "median", 100: "worst"}[p]
		b.row(fmt.Sprintf("Run, correct, %s: %s of %d", name, label, len(runs)), fmt.Sprintf("%.1f ms", runs.percentile(p)), baseline.against(runs.percentile(p)))
	}
	return nil
}
