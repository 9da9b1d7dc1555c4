package queue

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
)

// A line is a scheduler for two cores, on synctest's clock.
type line struct {
	*scheduler
	t *testing.T
}

func onTwoCores(t *testing.T, size int, test func(line)) {
	synctest.Test(t, func(t *testing.T) { test(line{newScheduler(size, func() int { return 2 }), t}) })
}

func (l line) join(client string, c class) *ticket {
	l.t.Helper()
	t, err := l.admit(client, c, false)
	if err != nil {
		l.t.Fatal(err)
	}
	return t
}

func (l line) joinMany(n int, client string) (tickets []*ticket) {
	l.t.Helper()
	for range n {
		tickets = append(tickets, l.join(client, interactive))
	}
	return tickets
}

func (l line) expect(why string, t *ticket, started bool) {
	l.t.Helper()
	if !t.started.IsZero() != started {
		l.t.Errorf("%s: started is %v", why, !started)
	}
}

// delay returns how long a ticket waits if nothing else happens.
func (l line) delay(t *ticket) time.Duration {
	l.t.Helper()
	if err := l.wait(l.t.Context(), t); err != nil {
		l.t.Fatal(err)
	}
	return t.started.Sub(t.admitted)
}

func TestOneClientUsesEveryCoreButNeverEverySlot(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		hog := l.joinMany(20, "hog")
		l.expect("the second core", hog[1], true)
		l.expect("a third job", hog[2], false)
		l.expect("another client", l.join("other", interactive), true)
	})
}

func TestEndlessLoopsAreHeldToOneSlotEach(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		hog := l.joinMany(5, "hog")
		time.Sleep(2 * slowJob)
		l.release(hog[0])
		l.expect("beside a slow job", hog[2], false)
		l.release(hog[1])
		l.expect("alone", hog[2], true)
		l.expect("a second", hog[3], false)

		l.release(hog[2])
		l.expect("after a quick job", hog[4], true)
	})
}

func TestManySlowClientsLeaveRoom(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		hogs := []string{"a", "b", "c", "d"}
		var first []*ticket
		for _, name := range hogs {
			first = append(first, l.join(name, interactive))
		}
		for _, name := range hogs {
			l.joinMany(3, name)
		}
		time.Sleep(2 * slowJob)
		for _, t := range first {
			l.release(t)
		}
		l.expect("a quick client", l.join("other", interactive), true)
	})
}

func TestASlowClientIsRefusedEarlyOnlyWhenRoomIsShort(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		l.join("slow", interactive)
		time.Sleep(2 * slowJob)
		l.joinMany(3*slowClientMax, "slow")
		l.joinMany(DefaultSize/clientShare, "a")
		l.joinMany(DefaultSize/clientShare, "b")
		if _, err := l.admit("slow", interactive, false); !fault.Is(err, fault.RateLimited) {
			l.t.Errorf("with the queue half full: %v", err)
		}
		l.joinMany(3*slowClientMax, "quick")
	})
}

func TestClientsTakeTurns(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		a, b := l.joinMany(9, "a"), l.joinMany(9, "b")
		late := l.join("late", interactive)
		l.release(a[0])
		l.expect("the client that has had no turn", late, true)
		l.release(b[0])
		l.expect("the client whose turn was longest ago", a[2], true)
		l.expect("the other", b[2], false)
	})
}

func TestExclusiveJobsRunInOrder(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		first, _ := l.admit("a", interactive, true)
		second, _ := l.admit("a", interactive, true)
		l.expect("beside the first", second, false)
		l.expect("a run", l.join("a", interactive), true)
		l.release(first)
		l.expect("after the first", second, true)
	})
}

func TestLiveTestsUseOnlyFreeCores(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		typing := []*ticket{l.join("a", live), l.join("a", live), l.join("b", live), l.join("c", live)}
		for i, want := range []bool{true, false, true, false} {
			l.expect("one a client and one a core", typing[i], want)
		}
		for _, t := range append(l.joinMany(2, "d"), l.joinMany(2, "e")...) {
			l.expect("a submission", t, true)
		}
		l.release(typing[0])
		l.release(typing[2])
		l.expect("with the cores busy", typing[3], false)
	})
}

func TestBackgroundYieldsAndStillDrains(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		expectDelay := func(why string, c class, want time.Duration) {
			job := l.join(c.String(), c)
			if got := l.delay(job); got != want {
				l.t.Errorf("%s: %s work waited %v, want %v", why, c, got, want)
			}
			l.release(job)
		}
		expectDelay("idle", routine, 0)
		people := l.joinMany(2, "a")
		expectDelay("every core busy", urgent, maxBackgroundWait)
		l.release(people[0])
		expectDelay("a core free", urgent, 0)
		expectDelay("a core free", routine, maxBackgroundWait)
		l.release(people[1])
		expectDelay("just gone idle", routine, quietPeriod)

		l.join("urgent", urgent)
		expectDelay("behind a confirmation", routine, maxBackgroundWait)
		l.join("routine", routine)
		for _, t := range append(l.joinMany(2, "a"), l.joinMany(2, "b")...) {
			l.expect("a person beside background work", t, true)
		}
	})
}

func TestRefusalsSayWhenToRetry(t *testing.T) {
	onTwoCores(t, 4, func(l line) {
		refused := func(client string, want fault.Code) {
			_, err := l.admit(client, interactive, false)
			if f, ok := errors.AsType[*fault.Error](err); !ok || f.Code != want || f.RetryAfter <= 0 {
				l.t.Errorf("%s was told %#v, want %s with a time", client, err, want)
			}
		}
		l.joinMany(3, "a")
		refused("a", fault.RateLimited)
		l.joinMany(3, "b")
		l.join("c", interactive)
		leaving := l.join("d", interactive)
		refused("e", fault.Unavailable)
		l.release(leaving)
		l.join("e", interactive)
		if len(l.clients) != 4 {
			l.t.Errorf("%d clients are remembered, want only those with jobs", len(l.clients))
		}
	})
}

func TestShrinkingGivesWayAndIsBoundedForEachClient(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		run, search := l.join("other", interactive), l.join("ada", shrinking)
		l.expect("while someone waits for a run", search, false)
		l.release(run)
		if delay := l.delay(search); delay >= maxBackgroundWait {
			t.Errorf("on an idle site it waited %v", delay)
		}
		l.expect("a run beside it", l.join("ada", interactive), true)
		for range liveClientMax {
			l.expect("a further search", l.join("ada", shrinking), false)
		}
		if _, err := l.admit("ada", shrinking, false); !fault.Is(err, fault.RateLimited) {
			t.Errorf("one too many gives %v", err)
		}
	})
}
