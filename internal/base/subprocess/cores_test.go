package subprocess

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// A trial is a job that wants one process, on synctest's clock.
type trial struct {
	ctx     context.Context
	turn    atomic.Pointer[Turn]
	notices atomic.Int32
	end     func()
}

func begin(t *testing.T, c *Cores, work Work, background bool) *trial {
	tr := &trial{}
	ctx, cancel := context.WithCancel(WithTerms(t.Context(), Terms{Background: background, Long: func() { tr.notices.Add(1) }}))
	ctx, end := c.Begin(ctx)
	tr.ctx, tr.end = ctx, func() { cancel(); end() }
	t.Cleanup(func() { tr.end(); time.Sleep(2 * arrangeEvery) })
	go func() {
		if turn, err := AwaitTurn(ctx, work); err == nil {
			tr.turn.Store(turn)
		}
	}()
	synctest.Wait()
	return tr
}

func (tr *trial) expect(t *testing.T, why, want string) {
	t.Helper()
	synctest.Wait()
	j, got := jobOf(tr.ctx), "running"
	j.cores.mu.Lock()
	defer j.cores.mu.Unlock()
	if tr.turn.Load() == nil {
		got = "waiting"
	} else if j.held {
		got = "paused"
	}
	if got != want {
		t.Errorf("%s: it is %s, want %s", why, got, want)
	}
}

func TestNewJobsGoBeforeLongOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCores(1)
		loop := begin(t, c, Unknown, false)
		time.Sleep(time.Second)
		loop.expect(t, "alone", "running")
		fresh := begin(t, c, Unknown, false)
		fresh.expect(t, "a new job", "running")
		loop.expect(t, "beside a new job", "paused")
		if loop.notices.Load() != 1 || fresh.notices.Load() != 0 {
			t.Errorf("the senders were told %d and %d times", loop.notices.Load(), fresh.notices.Load())
		}
		fresh.end()
		loop.expect(t, "afterwards", "running")

		first, second := begin(t, c, Heavy, false), begin(t, c, Heavy, false)
		time.Sleep(2 * shortJob)
		first.expect(t, "a build beside a loop", "running")
		second.expect(t, "a later build", "waiting")
		first.end()
		second.expect(t, "the next build", "running")
		loop.expect(t, "behind builds", "paused")
	})
}

func TestBackgroundWorkWaitsForNewJobsButNotForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCores(4)
		fresh := begin(t, c, Unknown, false)
		background := begin(t, c, Unknown, true)
		background.expect(t, "beside a new job, with cores to spare", "waiting")
		ran := Clock(background.ctx)
		const periods = 10
		for began := time.Now(); time.Since(began) < overdueAfter+periods*overduePeriod; time.Sleep(newJob / 2) {
			last := fresh
			fresh = begin(t, c, Unknown, false)
			last.end()
		}
		if got := ran(); got < (periods-1)*overdueShare || got > (periods+1)*overdueShare {
			t.Errorf("it ran for %v in %d periods", got, periods)
		}
	})
}

func TestTimedWorkIsBoundedButNeverPaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCores(1)
		var sleepers []*trial
		for range latePerCore {
			sleepers = append(sleepers, begin(t, c, Timed, true))
		}
		extra := begin(t, c, Timed, true)
		extra.expect(t, "one too many", "waiting")
		build := begin(t, c, Heavy, false)
		build.expect(t, "a build beside them", "running")
		build.end()
		fresh := begin(t, c, Unknown, false)
		for _, sleeper := range sleepers {
			sleeper.expect(t, "beside a new job", "running")
			sleeper.end()
		}
		fresh.end()
		extra.expect(t, "once there is room", "running")
	})
}

func TestTimedWorkThatHangsKeepsNoSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCores(1)
		var hung []*trial
		for range latePerCore {
			begin(t, c, Timed, true).expect(t, "a later try", "running")
		}
		for range 3 * earlyPerCore {
			hung = append(hung, begin(t, c, Timed, false))
		}
		next := hung[earlyPerCore]
		hung[earlyPerCore-1].expect(t, "a first try beside later ones", "running")
		if next.expect(t, "one too many", "waiting"); next.notices.Load() != 1 {
			t.Error("a job keeps its slot while it waits")
		}
		time.Sleep(2 * newJob)
		synctest.Wait()
		for i, tr := range hung {
			if tr.notices.Load() != 1 {
				t.Errorf("job %d has kept its slot", i)
			}
		}
		other := begin(t, c, Unknown, false)
		other.expect(t, "code that can be paused", "running")
		other.end()
		hung[0].end()
		next.expect(t, "once there is room", "running")
		hung[earlyPerCore+1].expect(t, "the one after it", "waiting")
	})
}

func TestPeopleGoBeforeBackgroundWorkWhichKeepsAShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCores(1)
		loop := begin(t, c, Unknown, false)
		time.Sleep(5 * time.Second)
		var checks []func() time.Duration
		for range 8 {
			checks = append(checks, Clock(begin(t, c, Heavy, true).ctx))
		}
		const periods = 10
		looped := Clock(loop.ctx)
		time.Sleep(periods * overduePeriod)
		var checked time.Duration
		for _, ran := range checks {
			checked += ran()
		}
		if looped() < (periods-1)*(overduePeriod-overdueShare-backgroundShare) || checked < (periods-1)*backgroundShare {
			t.Errorf("in %v, the loop ran for %v and the checks for %v", periods*overduePeriod, looped(), checked)
		}
	})
}

func TestJobsThatFindNoPlaceDoNotHoldShorterOnesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCores(1)
		first := begin(t, c, Unknown, false)
		var last *trial
		for range placesPerCore {
			last = begin(t, c, Unknown, false)
		}
		time.Sleep(newJob + arrangeEvery/2)
		first.expect(t, "just past being new", "running")
		if last.notices.Load() != 0 || first.notices.Load() != 1 {
			t.Errorf("the senders were told %d and %d times", last.notices.Load(), first.notices.Load())
		}
	})
}

func TestPausedProcessesAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCores(1)
		var loops []*trial
		for range placesPerCore + 1 {
			loops = append(loops, begin(t, c, Unknown, false))
		}
		time.Sleep(2 * newJob)
		last := loops[placesPerCore]
		if synctest.Wait(); last.notices.Load() != 0 {
			t.Error("a job with no place gave up its slot")
		}
		for _, loop := range loops[2:] {
			loop.end()
		}
		c.change(func() { loops[1].turn.Load().resident = memoryPerCore + 1 })
		build := begin(t, c, Heavy, false)
		time.Sleep(overdueAfter / 2)
		loops[1].expect(t, "the largest, when memory is short", "running")
		build.expect(t, "when memory is short", "waiting")
		loops[1].end()
		time.Sleep(shortJob)
		loops[0].end()
		build.expect(t, "once it is free", "running")
	})
}

func TestTimeoutsLeaveOutTheTimeHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCores(1)
		first, second := begin(t, c, Heavy, false), begin(t, c, Heavy, false)
		late := errors.New("late")
		limited, cancel := WithTimeout(second.ctx, shortJob, late)
		defer cancel()
		began := time.Now()
		time.Sleep(2 * shortJob)
		if turn, err := AwaitTurn(Shared(second.ctx), Heavy); err != nil || time.Since(began) != 2*shortJob {
			t.Errorf("shared work was held: %v, %v", turn, err)
		}
		first.end()
		<-limited.Done()
		if took := time.Since(began); took != 3*shortJob || !errors.Is(context.Cause(limited), late) {
			t.Errorf("it ended after %v with %v", took, context.Cause(limited))
		}
	})
}
